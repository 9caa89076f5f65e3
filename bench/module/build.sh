#!/bin/sh
# Builds FOLDER/module.so from one strategy, from the top of its source tree. FOLDER/strategy.d and
# the other *.d there are the compiler's lists of what it read for the strategy, and for the rest.
# Usage: build.sh SOURCE FOLDER COMPILER [FLAG]...
# shellcheck disable=SC2086 # these are lists of flags
set -eu

source=$1 folder=$2 entry=$2/entry.o
shift 2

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

# archive COMPILER [FLAG]...   compiles $file into optional.a, from which the linker takes only what
# is called. A neighbour of a file given to --add can be anything, so what the compiler says of it is
# shown only if it turns out to be needed.
count=0
archive() {
  count=$((count + 1))
  if "$@" -MMD -MT object -c "$file" -o "$folder/$count.o" 2>>"$folder/errors"; then
    ${AR:-ar} qcs "$folder/optional.a" "$folder/$count.o"
  fi
}

# link_with COMPILER [FLAG]... [OBJECT]
link_with() {
  set -- "$@" "$folder/strategy.o"
  [ ! -f "$folder/optional.a" ] || set -- "$@" "$folder/optional.a"
  "$@" -lm
}

"$@" -MMD -MT object -c "$source" -o "$folder/strategy.o"
# With a section for each function, the linker drops the parts that nothing calls.
sections='-ffunction-sections -fdata-sections'
"$@" -w -fno-lto $sections -MMD -MT object -c bench/module/inside/entry.c -o "$entry"
# It may call the C files beside it that are no descriptor, strategy or whole program.
for file in "${source%/*}"/*.c; do
  [ "${file##*/}" = problem.c ] || grep -qsE '^[[:blank:]]*STRATEGY[^_]|(^|[ *])main *\(' "$file" || archive "$@"
done
# Few strategies call into inputs/, so it is compiled only if something is missing without it.
if ! link_with "$@" $module $strict "$entry" -o "$folder/module.so" 2>/dev/null; then
  for file in inputs/*.c inputs/*/*.c; do
    case $file in */tests/*) ;; *) archive "$@" $sections ;; esac
  done
  cat "$folder/errors" >&2
  link_with "$@" $module $loose "$entry" -o "$folder/module.so"
fi

# Whether the strategy takes memory that the heap cannot count. It is linked without the entry, whose
# heap calls malloc too. `allocate` is that of inputs/memory.h.
allocators='(m|c|re|v|pv|aligned_)alloc|reallocarray|(posix_)?memalign|strn?dup|v?asprintf(_chk)?|mmap(64)?|s?brk|allocate'
link_with "$@" $part -o "$folder/without-entry"
${NM:-nm} -u "$folder/without-entry" >"$folder/imports"
if grep -qE "(^| )_*($allocators)(@|\$)" "$folder/imports"; then
  echo 'extern _Bool calls_an_allocator; _Bool calls_an_allocator = 1;' >"$folder/uncounted.c"
  link_with "$@" $module $loose "$folder/uncounted.c" "$entry" -o "$folder/module.so"
fi
