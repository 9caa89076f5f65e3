#!/bin/sh
# Builds WORK/module and WORK/alone, a program to hold it, both with the sanitizers.
# Usage: sanitize.sh ROOT SOURCE WORK PROBLEM COMPILER [FLAG]...
set -eu

root=$1 source=$2 work=$3 problem=$4
here=$(dirname "$0") ours=$(dirname "$0")/../..
shift 4
set -- "$@" -w -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all
sh "$here/build.sh" "$root" "$source" "$work/module" "$@"
for file in "$ours"/inputs/*.c "$ours/inputs/$problem"/*.c "$ours"/impl/*.c "$ours/impl/$problem"/*.c; do
  sh "$here/strategies.sh" "$file" >/dev/null || set -- "$@" "$file"
done
# shellcheck disable=SC2046 # the file holds several words
"$@" $(cat "$here/flags") -I"$ours" -rdynamic "$here/alone.c" "$here/module.c" -lm -ldl -o "$work/alone"

# Debian packages clang's symbolizer apart, so another may have to be named. On macOS the
# sanitizers find atos by themselves.
symbolizer=
[ "$(uname)" = Darwin ] || symbolizer=$(command -v llvm-symbolizer || command -v addr2line || :)
options=${ASAN_OPTIONS:-}
[ -z "$symbolizer" ] || options="external_symbolizer_path='$symbolizer':$options"
printf %s "$options" >"$work/asan-options"
