#!/bin/sh
# Keeps the record of the sources that a build was made from, which bench/modules/stale.c checks.
# Usage: record.sh start|finish BUILD   from the top folder; `start` reads the flags on standard input
set -eu

build=$2
record=$build/gridbench.modules/made-from
if [ "$1" = finish ]; then
  # It keeps the time at which make started, since a file may have been edited after that.
  cp -p "$build/sources.now" "$record.new"
  exec mv -f "$record.new" "$record"
fi

# Returns whether FILE had to be replaced. An unchanged one keeps its time, and so rebuilds nothing.
replace() { ! cmp -s "$1.now" "$1" && cp "$1.now" "$1"; }

cat >"$build/flags.now"
sh scripts/sources.sh . >"$build/sources.now"
# make goes by times, and would miss a file that was replaced by an older one, as mv can do.
if [ -f "$build/sources" ]; then
  grep -vxFf "$build/sources" "$build/sources.now" | while read -r _ _ file; do
    if [ -f "$file" ] && grep -qF " $file" "$build/sources" && [ -z "$(find "$file" -newer "$build/sources")" ]; then
      touch "$build/flags"
    fi
  done
fi
# There is no record from the first change until the build is whole again.
if replace "$build/sources"; then rm -f "$record"; fi
if replace "$build/flags"; then rm -f "$record"; fi
