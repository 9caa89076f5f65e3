#!/bin/sh
# Compiles and links the program and a module for macOS with `zig cc`. Nothing is run.
# Usage: macos.sh BUILD   from the top folder, with zig on the PATH
# shellcheck disable=SC2046,SC2086 # these are lists of words
set -eu

build=$1 compiler='zig cc -target aarch64-macos'
make objects BUILD="$build" CC="$compiler" CFLAGS='-O0 -Werror'

# There is no Google Benchmark or libiconv for that target here, so empty functions stand in.
grep -oh 'stopwatch_[a-z_]*(' $(find bench -name stopwatch.h) | sort -u | sed 's/.*/void &void) {}/' >"$build/shim.c"
printf 'void %s(void) {}\n' iconv iconv_open iconv_close >>"$build/shim.c"
$compiler $(make -s list-objects BUILD="$build") "$build/shim.c" -o "$build/gridbench"

rm -rf "$build/module"
mkdir "$build/module"
AR='zig ar' NM=true sh bench/module/build.sh impl/dice/cached-groups.c "$build/module" \
  $compiler -O2 -I. -fPIC -fvisibility=hidden
echo 'It compiles and links for macOS.'
