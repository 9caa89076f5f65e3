#!/bin/sh
# Prints the C that records how gridbench was built.
# Reads VERSION, COMMIT, CC, RECORDED_FLAGS and PKG_CONFIG from the environment.
set -eu

constant() {
  printf 'const char build_%s[] = "%s";\n' "$1" "$(printf %s "$2" | sed 's/[\\"?]/\\&/g')"
}

echo '#include "bench/base/machine.h"'
constant version "$VERSION"
constant commit "$COMMIT"
constant compiler "$($CC --version | sed 1q)"
constant flags "$RECORDED_FLAGS"
constant benchmark_version "$($PKG_CONFIG --modversion benchmark)"
