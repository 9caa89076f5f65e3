#!/bin/sh
# Prints the C that says how gridbench was built; bench/base/machine.h declares it.
# Usage: stamp.sh COMPILER [FLAG]...   with the variables that the Makefile exports
set -eu

literal() { printf '"%s"' "$(printf %s "$1" | sed 's/[\\"?]/\\&/g')"; }
constant() { printf 'const char build_%s[] = %s;\n' "$1" "$(literal "$2")"; }

echo '#include "bench/base/machine.h"'
constant version "$VERSION"
constant commit "$COMMIT"
constant benchmark_version "$($PKG_CONFIG --modversion benchmark)"
constant folder "${BUILD#"$PWD"/}"
echo "const bool build_was_given_cflags = $WAS_GIVEN_CFLAGS;"
printf 'const char *const build_command[] = {'
for word; do printf '%s, ' "$(literal "$word")"; done
echo '0};'
