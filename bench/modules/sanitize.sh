#!/bin/sh
# Builds a module and a program to hold it, both with the sanitizers, and solves one input.
# Usage: sanitize.sh ROOT SOURCE WORK PROBLEM ISA COMPILER [FLAG]...   with the input in WORK/input
set -eu

root=$1 source=$2 work=$3 problem=$4 isa=$5
here=$(dirname "$0") ours=$(dirname "$0")/../..
shift 5
set -- "$@" -w -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all
sh "$here/build.sh" "$root" "$source" "$work/module" "$@"
for file in "$ours"/inputs/*.c "$ours/inputs/$problem"/*.c "$ours"/impl/*.c "$ours/impl/$problem"/*.c; do
  grep -q '^[[:space:]]*STRATEGY[^_]' "$file" || set -- "$@" "$file"
done
# shellcheck disable=SC2046 # the file holds several words
"$@" $(cat "$here/flags") -I"$ours" -rdynamic "$here/alone.c" "$here/module.c" -lm -ldl -o "$work/alone" || exit 2
# Without its own symbolizer, which is a package apart, clang would name no lines.
symbolizer=$(command -v llvm-symbolizer || command -v addr2line || :)
export ASAN_OPTIONS="external_symbolizer_path='$symbolizer':${ASAN_OPTIONS:-}"
"$work/alone" "$problem" "$work/module" "$isa" "$work/input" || exit 1
