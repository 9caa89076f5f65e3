#!/bin/sh
# Builds a strategy of TREE and programs/alone.c with the sanitizers, and solves FOLDER/input.
# The exit status is 1 if the solve fails, and 2 if the build does.
# Usage: sanitize.sh PROBLEM ISA TREE SOURCE FOLDER COMPILER [FLAG]...   from the top folder
set -eu

problem=$1 isa=$2 tree=$3 source=$4 folder=$5 program=$5/alone top=$PWD
shift 5
set -- "$@" -w -O0 -fsanitize=address,undefined -fno-sanitize-recover=all
(cd "$tree" && sh "$top/bench/module/build.sh" "$source" "$folder" "$@") || exit 2

# The input is read with today's code, whichever tree the strategy is from.
sh scripts/registry.sh "impl/$problem/problem.c" >"$program.c" || exit 2
for file in inputs/*.c "inputs/$problem"/*.c impl/*.c "impl/$problem"/*.c; do
  if [ -f "$file" ] && ! grep -q '^[[:space:]]*STRATEGY[^_]' "$file"; then set -- "$@" "$file"; fi
done
"$@" bench/module/programs/alone.c "$program.c" -lm -ldl -o "$program" || exit 2

# Debian packages clang's symbolizer apart, so another may have to be named. On macOS the sanitizers
# find atos by themselves.
if [ "$(uname)" != Darwin ] && symbolizer=$(command -v llvm-symbolizer || command -v addr2line); then
  export ASAN_OPTIONS="external_symbolizer_path='$symbolizer':${ASAN_OPTIONS:-}"
fi
"$program" "$problem" "$folder/module.so" "$isa" "$folder/input" || exit 1
