#!/bin/sh
# Builds one strategy, with the helpers beside it, as MODULE. MODULE.bare is a copy without
# debugging data. The Makefile, --add, --build and --against all come here, so that the same source
# and command give the same machine code.
# Usage: build.sh ROOT SOURCE MODULE COMPILER [FLAG]...   where ROOT has the headers
set -eu
unset CDPATH

fail() {
  printf 'gridbench: %s\n' "$1" >&2
  exit 2
}

absolute() { case $1 in /*) cd "$1" ;; *) cd "./$1" ;; esac && pwd; }
is_strategy() { grep -q '^[[:space:]]*STRATEGY[^_]' "$1"; }

here=$(absolute "$(dirname -- "$0")") root=$(absolute "$1") folder=$(absolute "$(dirname -- "$2")")
source=$folder/${2##*/} module=$3
shift 3
command -v -- "$1" >/dev/null || fail "there is no compiler \"$1\""
is_strategy "$source" || fail "${source##*/} is no strategy: no line starts with STRATEGY"

# The common flags go before the first of the command's own, which can then overrule them.
pending=$(cat "$here/flags")
for word; do
  shift
  # shellcheck disable=SC2086
  case $word in -*) set -- "$@" $pending && pending= ;; esac
  set -- "$@" "$word"
done
# shellcheck disable=SC2086 # valgrind 3.19 cannot read clang's DWARF 5
set -- "$@" $pending -fPIC -fvisibility=hidden -gdwarf-4 -fmacro-prefix-map="$root/="

parts=$module.parts
rm -rf "$parts" && mkdir -p "$parts"
trap 'rm -rf "$parts"' EXIT
"$@" -I"$root" -c "$source" -o "$parts/strategy.o" || fail "${source##*/} does not compile"
"$@" -I"$here/../.." -fno-builtin -fno-lto -c "$here/inside.c" -o "$parts/inside.o" || exit 2

# From an archive the linker takes only what is called. Outside impl/, a neighbour can be anything.
helpers=
for helper in "$folder"/*.c; do
  if [ "${helper##*/}" = problem.c ] || is_strategy "$helper" || grep -qE '(^|[ *])main *\(' "$helper"; then
    continue
  elif "$@" -I"$root" -c "$helper" -o "$parts/helper.o" 2>"$parts/errors"; then
    ar qcs "${helpers:=$parts/helpers.a}" "$parts/helper.o"
  elif [ -f "$folder/problem.c" ]; then
    cat "$parts/errors" >&2
    fail "${helper##*/} does not compile"
  fi
done

case $(uname) in Darwin) link=-Wl,-undefined,dynamic_lookup ;; *) link=-Wl,--build-id=none ;; esac
"$@" -shared $link "$parts/strategy.o" "$parts/inside.o" ${helpers:+"$helpers"} -lm -o "$module" ||
  fail "${source##*/} does not link"
strip -S -x -o "$module.bare" "$module" 2>/dev/null || cp "$module" "$module.bare"
