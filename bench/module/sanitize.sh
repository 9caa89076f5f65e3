#!/bin/sh
# Builds programs/alone.c with the sanitizers, from the top folder, and has it solve one input.
# The exit status is 1 if the solve fails, and 2 if the build does.
# Usage: sanitize.sh PROBLEM MODULE ISA INPUT COMPILER [FLAG]...
set -eu

problem=$1 module=$2 isa=$3 input=$4 program=${2%/*}/alone
shift 4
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
"$program" "$problem" "$module" "$isa" "$input" || exit 1
