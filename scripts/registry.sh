#!/bin/sh
# For the unit tests of impl/ and inputs/, which link all the problems and strategies together:
# prints the C that lists them. The Makefile has their files in PROBLEMS and STRATEGIES.
# shellcheck disable=SC2086 # it allows no spaces in these names
set -eu

# list TYPE ARRAY PREFIX FILE...
list() {
  type=$1 array=$2 prefix=$3
  shift 3
  symbols=$(printf '%s\n' "$@" | sed "s|^impl/|$prefix|; s|\.c\$||" | tr /- __)
  for symbol in $symbols; do echo "extern const struct $type $symbol;"; done
  echo "const struct $type *const ${array}[] = {$(printf '&%s, ' $symbols)NULL};"
}

echo '#include "impl/problem.h"'
list problem all_problems '' $PROBLEMS
list strategy all_strategies strategy_ $STRATEGIES
echo 'const struct format *nth_format(size_t n) { return all_problems[n] ? all_problems[n]->format : NULL; }'
