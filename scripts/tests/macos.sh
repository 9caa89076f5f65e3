#!/bin/sh
# Compiles and links the program and a module for macOS with `zig cc`. Nothing is run.
# Usage: macos.sh BUILD   from the top folder, after make, with zig on the PATH
# shellcheck disable=SC2046,SC2086 # these are lists of words
set -eu

build=$1 compiler='zig cc -target aarch64-macos'
make
make objects BUILD="$build" CC="$compiler" CFLAGS='-O0 -Werror'

# There is no Google Benchmark or libiconv for that target here, so empty functions stand in.
grep -oh 'stopwatch_[a-z_]*(' $(find bench -name stopwatch.h) | sort -u | sed 's/.*/void &void) {}/' >"$build/shim.c"
printf 'void %s(void) {}\n' iconv iconv_open iconv_close >>"$build/shim.c"
$compiler $(make -s list-objects BUILD="$build") "$build/shim.c" -o "$build/gridbench"

# gridbench itself links the module, which this system then cannot load.
echo 2 2 1 1 1 1 1 | build/gridbench solve dice --strategy cached-groups --build "$compiler" 2>"$build/said" || :
grep -q 'cannot be loaded: invalid ELF header' "$build/said" || { cat "$build/said" && exit 1; }
echo 'It compiles and links for macOS.'
