#!/bin/sh
# Builds one strategy in FOLDER, from the top of its source tree. FOLDER/helpers names the C files
# beside it that it may call, one on each line. FOLDER then has these files:
#   module.so         the module
#   strategy.d, *.d   the compiler's lists of what it read for the strategy, and for the rest
# Usage: build.sh SOURCE ENTRY_OBJECT FOLDER COMPILER [FLAG]...
set -eu

source=$1 entry=$2 folder=$3
shift 3

# The linker's flags: for a module, whose unused code is dropped and whose bytes must not depend on
# its name; to refuse undefined symbols, and to allow them; and for a part that is never loaded.
case $("$@" -dumpmachine 2>/dev/null) in
  *-apple-* | *-macos*)
    module='-shared -Wl,-dead_strip -Wl,-install_name,module'
    strict='' loose=-Wl,-undefined,dynamic_lookup part='-r -nostdlib'
    ;;
  *)
    module='-shared -Wl,--gc-sections -Wl,--build-id=none'
    strict=-Wl,-z,defs loose='' part=-shared
    ;;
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
    if [ -n "$file" ] && "$@" -MMD -MT object -c "$file" -o "$folder/$count.o" 2>>"$folder/errors"; then
      ${AR:-ar} qcs "$folder/optional.a" "$folder/$count.o"
    fi
  done
}

# link_with COMPILER [FLAG]... [OBJECT]
link_with() {
  set -- "$@" "$folder/strategy.o"
  [ ! -f "$folder/optional.a" ] || set -- "$@" "$folder/optional.a"
  "$@" -lm
}

"$@" -MMD -MT object -c "$source" -o "$folder/strategy.o"
archive "$@" <"$folder/helpers"
# Few strategies call into inputs/, so it is compiled only if something is missing without it.
# shellcheck disable=SC2086 # these are lists of flags
if ! link_with "$@" $module $strict "$entry" -o "$folder/module.so" 2>/dev/null; then
  printf '%s\n' inputs/*.c inputs/*/*.c | grep -v /tests/ >"$folder/inputs"
  archive "$@" -ffunction-sections -fdata-sections <"$folder/inputs"
  cat "$folder/errors" >&2
  link_with "$@" $module $loose "$entry" -o "$folder/module.so"
fi

# Whether the strategy takes memory that the heap cannot count. It is linked without the entry, whose
# heap calls malloc too. `allocate` is that of inputs/memory.h.
allocators='(m|c|re|v|pv|aligned_)alloc|reallocarray|(posix_)?memalign|strn?dup|v?asprintf(_chk)?|mmap(64)?|s?brk|allocate'
# shellcheck disable=SC2086
link_with "$@" $part -o "$folder/without-entry"
${NM:-nm} -u "$folder/without-entry" >"$folder/imports"
if grep -qE "(^| )_*($allocators)(@|\$)" "$folder/imports"; then
  echo 'extern _Bool calls_an_allocator; _Bool calls_an_allocator = 1;' >"$folder/uncounted.c"
  # shellcheck disable=SC2086
  link_with "$@" $module $loose "$folder/uncounted.c" "$entry" -o "$folder/module.so"
fi
