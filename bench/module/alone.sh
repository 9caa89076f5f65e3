#!/bin/sh
# Builds programs/alone.c for one problem, from the top folder.
# Usage: alone.sh PROBLEM PROGRAM COMPILER [FLAG]...
set -eu

problem=$1 program=$2
shift 2
sh scripts/registry.sh "impl/$problem/problem.c" >"$program.c"
for file in inputs/*.c "inputs/$problem"/*.c impl/*.c "impl/$problem"/*.c; do
  if [ -f "$file" ] && ! grep -q '^[[:space:]]*STRATEGY[^_]' "$file"; then set -- "$@" "$file"; fi
done
"$@" bench/module/programs/alone.c "$program.c" -lm -ldl -o "$program"
