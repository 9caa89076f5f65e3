#!/bin/sh
# Prints the C that lists the problems and strategies.
# Usage: registry.sh FILE...   where each is PROBLEM/problem.c or PROBLEM/STRATEGY.c
set -eu

declarations='' problems='' strategies=''
for file; do
  case $file in
    *[!A-Za-z0-9/_.-]* | *.*.c)
      echo "$file: name it with letters, digits, - and _ only" >&2
      exit 2
      ;;
  esac
  symbol=$(basename "$(dirname "$file")")_$(basename "$file" .c)
  symbol=$(echo "$symbol" | tr - _)
  case $file in
    */problem.c) kind=problem problems="$problems&$symbol, " ;;
    *) kind=strategy symbol=strategy_$symbol strategies="$strategies&$symbol, " ;;
  esac
  declarations="${declarations}extern const struct $kind $symbol;
"
done
cat <<EOF
#include "impl/problem.h"
$declarations
const struct problem *const all_problems[] = {${problems}NULL};
const struct strategy *const all_strategies[] = {${strategies}NULL};
// For the tests of inputs/, which know nothing of problems.
const struct format *nth_format(size_t n) { return all_problems[n] ? all_problems[n]->format : NULL; }
EOF
