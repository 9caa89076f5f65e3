# shellcheck shell=sh
# What the tests of `try` share.
. scripts/tests/lib.sh

here=$top/bench/try/tests

# build_solution PROBLEM   builds ./PROBLEM, which makes the slip whose number is its argument.
build_solution() { cc -o "$1" "$here/$1.c"; }

# Every kind of input is still tried, but only just.
try_briefly() { gridbench try --search 0.001 "$@"; }

# says FILE TEXT   is `has` for text that may have been wrapped.
says() {
  tr -s '\n ' ' ' <"$1" >unwrapped
  has unwrapped "$2"
}

# fails_with TEXT ARGUMENT...   tries a solution of dice, and saves its files in found/.
fails_with() {
  message=$1
  shift
  exits 1 try_briefly dice --out found "$@"
  says out "$message"
}
