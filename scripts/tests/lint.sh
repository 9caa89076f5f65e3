#!/bin/sh
# The linters and the strict warnings of `make lint`, for one file on each core.
# Usage: lint.sh FILE...   with C_FLAGS, CXX_FLAGS and COMPILERS in the environment
# shellcheck disable=SC2086 # the flags are lists
set -eu

if [ $# -gt 1 ]; then
  printf '%s\n' "$@" | xargs -n 1 -P "$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)" sh "$0"
  exit
fi

file=$1 flags=$C_FLAGS checks=
case $file in
  # The analyser cannot see that Google Benchmark frees what is registered with it.
  *.cc) flags=$CXX_FLAGS checks=-clang-analyzer-cplusplus.NewDeleteLeaks ;;
  # The analyser takes most of the time, and the sanitizers see every path that a test takes.
  */tests/*.c) checks='-clang-analyzer-*' ;;
  *.c) ;;
  *) exec shellcheck -x "$file" ;;
esac

# Some of gcc's warnings come from its optimiser. clang has given all of its own before that.
for compiler in $COMPILERS; do
  case $compiler in
    *clang*) $compiler $flags -fsyntax-only "$file" ;;
    *) $compiler $flags -O2 -S -o /dev/null "$file" ;;
  esac
done
# Left alone, the analyser follows 225,000 steps in each function that has loops.
clang-tidy --quiet --checks="$checks" "$file" -- $flags -w -fno-caret-diagnostics \
  -Xclang -analyzer-config -Xclang max-nodes=40000
