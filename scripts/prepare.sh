#!/bin/sh
# Gets BUILD ready for make's rules: writes the generated files, and removes the objects whose
# sources have other contents now. make goes by times, and would miss a file that `mv` replaced with
# an older one. Usage: prepare.sh COMPILER [FLAG]...   with the variables that the Makefile exports
set -eu
export LC_ALL=C

# update FILE COMMAND...   An unchanged file keeps its time, and so rebuilds nothing.
update() {
  file=$BUILD/$1
  shift
  "$@" >"$file.new"
  if cmp -s "$file.new" "$file"; then rm "$file.new"; else mv -f "$file.new" "$file"; fi
}

# The compiler's lists of what it read for each object. Another build may lie within this one.
with_lists() {
  find "$BUILD"/*.d "$BUILD/bench" "$BUILD/impl" "$BUILD/inputs" -name '*.d' -exec "$@" {} + 2>/dev/null || :
}

update flags echo "$COMPILER $CXX $PROGRAM_FLAGS $($COMPILER --version | sed 1q) $($PKG_CONFIG --modversion benchmark)"
update files echo bench/*/*.c bench/*/*/*.c impl/*.c impl/*/*.c inputs/*.c inputs/*/*.c
update stamp.c sh scripts/stamp.sh "$@"
update registry.c sh scripts/registry.sh

# Those lists name each header on a line of its own, followed by a colon.
{
  find bench impl inputs -name '*.[ch]' -o -name '*.cc'
  with_lists sed -n 's/^\([^ ]*\):$/\1/p'
} | sort -u | tr '\n' '\0' | xargs -0 cksum >"$BUILD/checksums.new" 2>/dev/null || :
touch "$BUILD/checksums"
grep -vxFf "$BUILD/checksums" "$BUILD/checksums.new" | cut -d ' ' -f 3- >"$BUILD/changed"
if [ -s "$BUILD/changed" ]; then
  with_lists grep -lwFf "$BUILD/changed" | while read -r list; do rm -f "${list%.d}.o"; done
fi
mv -f "$BUILD/checksums.new" "$BUILD/checksums"
