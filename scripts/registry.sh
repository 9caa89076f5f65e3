#!/bin/sh
# Prints the C that lists the problems. For the unit tests, it lists the strategies too.
# Usage: registry.sh FILE...   where each is impl/PROBLEM/problem.c or impl/PROBLEM/STRATEGY.c
set -eu

echo '#include "impl/problem.h"'
problems='' strategies=''
for symbol in $(printf '%s\n' "$@" | sed 's|^impl/||; s|\.c$||' | tr - _); do
  name=${symbol%/*}_${symbol#*/}
  if [ "${symbol#*/}" = problem ]; then
    echo "extern const struct problem $name;"
    problems="$problems&$name, "
  else
    echo "extern const struct strategy strategy_$name;"
    strategies="$strategies&strategy_$name, "
  fi
done
echo "const struct problem *const all_problems[] = {${problems}NULL};"
[ -z "$strategies" ] || cat <<EOF
const struct strategy *const all_strategies[] = {${strategies}NULL};
// For the tests of inputs/, which know nothing of problems.
const struct format *nth_format(size_t n) { return all_problems[n] ? all_problems[n]->format : NULL; }
EOF
