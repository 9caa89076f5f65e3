#!/bin/sh
# Builds one strategy in FOLDER, from the top of its source tree. FOLDER/helpers names the C files
# beside it that it may call, one on each line. FOLDER then has these files:
#   module.so         the module
#   strategy.d, *.d   the compiler's lists of what it read for the strategy, and for the rest
#   imports           what the strategy's code needs from outside itself, as nm lists it
# Usage: build.sh SOURCE ENTRY_OBJECT FOLDER COMPILER [FLAG]...
set -eu

source=$1 entry=$2 folder=$3
shift 3

# `link` drops unused code, and keeps the file's name and date out of it.
case $("$@" -dumpmachine 2>/dev/null) in
  *-apple-* | *-macos*)
    link='-Wl,-dead_strip -Wl,-install_name,module' strict='' loose=-Wl,-undefined,dynamic_lookup
    ;;
  *) link='-Wl,--gc-sections -Wl,--build-id=none' strict=-Wl,-z,defs loose='' ;;
esac

# gcc's marks for a debugger can give an inlined function an empty range at address 0. That ends its
# list of ranges, and the line that called it is lost. The code is the same without them.
if "$@" -gno-statement-frontiers -E -x c /dev/null >/dev/null 2>&1; then
  set -- "$@" -gno-statement-frontiers
fi

# archive COMPILER [FLAG]...   compiles the files named on standard input into optional.a, from which
# the linker takes only what is called. A neighbour of a file given to --add can be anything, so
# what the compiler says of it is shown only if it turns out to be needed.
count=0
archive() {
  while IFS= read -r file; do
    count=$((count + 1))
    if "$@" -MMD -MT object -c "$file" -o "$folder/$count.o" 2>>"$folder/errors"; then
      ${AR:-ar} qcs "$folder/optional.a" "$folder/$count.o"
    fi
  done
}

# link_with COMPILER [FLAG]... [OBJECT]
link_with() {
  set -- "$@" -shared "$folder/strategy.o"
  [ ! -f "$folder/optional.a" ] || set -- "$@" "$folder/optional.a"
  "$@" -lm
}

"$@" -MMD -MT object -c "$source" -o "$folder/strategy.o"
archive "$@" <"$folder/helpers"
# Few strategies call into inputs/, so it is compiled only if something is missing without it.
# shellcheck disable=SC2086 # these are lists of flags
if ! link_with "$@" $link $strict "$entry" -o "$folder/module.so" 2>/dev/null; then
  printf '%s\n' inputs/*.c inputs/*/*.c | grep -v /tests/ >"$folder/inputs"
  archive "$@" -ffunction-sections -fdata-sections <"$folder/inputs"
  cat "$folder/errors" >&2
  link_with "$@" $link $loose "$entry" -o "$folder/module.so"
fi

# Without the entry, whose heap calls malloc too.
# shellcheck disable=SC2086
link_with "$@" $loose -o "$folder/without-entry.so"
${NM:-nm} -u "$folder/without-entry.so" >"$folder/imports"
