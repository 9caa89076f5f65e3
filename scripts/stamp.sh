#!/bin/sh
# Prints the C that records how gridbench was built.
# Usage: stamp.sh COMPILER [FLAG]...
# Reads VERSION, COMMIT, CC, RECORDED_FLAGS, LINK_FLAGS, GIVEN_* and PKG_CONFIG from the environment.
set -eu

literal() { printf '"%s"' "$(printf %s "$1" | sed 's/[\\"?]/\\&/g')"; }
constant() { printf 'const char build_%s[] = %s;\n' "$1" "$(literal "$2")"; }

echo '#include "bench/base/machine.h"'
constant version "$VERSION"
constant commit "$COMMIT"
constant compiler "$($CC --version | sed 1q)"
constant flags "$RECORDED_FLAGS"
constant benchmark_version "$($PKG_CONFIG --modversion benchmark)"
printf 'const char *const build_command[] = {'
for word; do printf '%s, ' "$(literal "$word")"; done
echo '0};'
constant link_flags "$LINK_FLAGS"
printf 'const char *const build_variables[] = {'
for given in "$GIVEN_CC" "$GIVEN_CPPFLAGS" "$GIVEN_CFLAGS" "$GIVEN_LDFLAGS" "$GIVEN_LDLIBS"; do
  [ -z "$given" ] || printf '%s, ' "$(literal "$given")"
done
echo '0};'
