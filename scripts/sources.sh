#!/bin/sh
# Prints a checksum for each file that the build is made from, and then the folders that could gain one.
# Usage: sources.sh ROOT
set -eu
unset CDPATH
export LC_ALL=C

cd "$1"
cksum Makefile bench/modules/flags bench/modules/build.sh scripts/registry.sh scripts/stamp.sh
find bench/ impl/ inputs/ \( -name tests -o -name '.*' \) -prune -o ! -type d \
  \( -name '*.[ch]' -o -name '*.cc' -o -name '*.inc' -o -name '*.def' \) -exec cksum {} + | tr -s / | sort -k 3
find bench/ impl/ inputs/ \( -name tests -o -name '.*' \) -prune -o -type d -print | tr -s / | sort | sed 's/^/0 0 /'
