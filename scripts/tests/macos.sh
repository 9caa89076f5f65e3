#!/bin/sh
# Compiles and links the C for macOS with `zig cc`, and checks that equal code gives equal modules
# there. Nothing is run. Usage: macos.sh BUILD   from the top folder, with zig on the PATH
set -eu

build=$1 compiler='zig cc -target aarch64-macos'
make objects BUILD="$build" CC="$compiler" CFLAGS='-O0 -Werror' -j2 -s

# There is no Google Benchmark for that target here, so empty functions stand in for the shim.
grep -o 'stopwatch_[a-z_]*(' bench/worker/stopwatch.h | sort -u | sed 's/.*/void &void) {}/' >"$build/shim.c"
# shellcheck disable=SC2046 # the Makefile allows no spaces in these names
$compiler $(make -s list-objects BUILD="$build") "$build/shim.c" -o "$build/gridbench"

# module ROOT SOURCE NAME
module() {
  # shellcheck disable=SC2086 # it is several words
  AR='zig ar' NM=true sh bench/modules/build.sh "$1" "$1/$2" "$build/$3" $compiler -O2
}
rm -rf "$build/elsewhere"
mkdir -p "$build/elsewhere/bench/modules"
cp -R impl inputs "$build/elsewhere"
cp bench/modules/flags "$build/elsewhere/bench/modules"
strategy=impl/dice/cached-groups.c
module . $strategy here.so
{ echo '// A comment moves every line.' && cat $strategy; } >"$build/elsewhere/$strategy"
module "$build/elsewhere" $strategy there.so
cmp "$build/here.so.bare" "$build/there.so.bare"
sed 's/return score;/return score + 1;/' $strategy >"$build/elsewhere/$strategy"
module "$build/elsewhere" $strategy there.so
if cmp -s "$build/here.so.bare" "$build/there.so.bare"; then
  echo 'Different code gave equal modules.' >&2
  exit 1
fi
echo 'It compiles and links for macOS, and equal code gives equal modules.'
