#!/bin/sh
# Prints the C that says how gridbench was built; bench/base/machine.h declares it.
# Usage: stamp.sh COMPILER [FLAG]...   with the variables that the Makefile exports
set -eu

literal() { printf '"%s"' "$(printf %s "$1" | sed 's/[\\"?]/\\&/g')"; }
constant() { printf 'const char build_%s[] = %s;\n' "$1" "$(literal "$2")"; }

make_command=make was_given_cflags=false
[ "$BUILD" = build ] || make_command="make BUILD=$BUILD"
for name in $GIVEN; do
  make_command="$make_command $name='$(printenv "$name" | sed "s/'/'\\\\''/g")'"
  [ "$name" != CFLAGS ] || was_given_cflags=true
done

echo '#include "bench/base/machine.h"'
constant version "$VERSION"
constant commit "$COMMIT"
constant compiler "$($COMPILER --version | sed 1q)"
constant benchmark_version "$($PKG_CONFIG --modversion benchmark)"
constant folder "${BUILD#"$PWD"/}"
constant make_command "$make_command"
echo "const bool build_was_given_cflags = $was_given_cflags;"
printf 'const char *const build_command[] = {'
for word; do printf '%s, ' "$(literal "$word")"; done
echo '0};'
