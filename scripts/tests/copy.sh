# shellcheck shell=sh
# For tests that change or install a copy of the project.
. scripts/tests/lib.sh

# Enters a copy of the project that is built with CFLAGS=-O0. The built files are cached between
# tests, so that make compiles only what has changed since the last copy.
unpack_a_copy() {
  [ -z "${SKIP_COPIES:-}" ] || skip 'SKIP_COPIES is set, and it needs a copy of the project'
  cache=$top/build/test-copy-$(echo "${CC:-cc}" | cksum | cut -d ' ' -f 1).tar
  exits 0 make -s -C "$top" dist BUILD="$PWD/packed"
  mkdir 'a copy'
  tar -xzf packed/gridbench-*.tar.gz -C 'a copy'
  cd 'a copy'/gridbench-*
  export BUILD=build CFLAGS=-O0
  [ ! -f "$cache" ] || tar -xf "$cache"
  exits 0 make -j2
  if grep -q link err; then
    mkdir -p "$top/build"
    tar -cf "$cache.$$" build
    mv -f "$cache.$$" "$cache"
  fi
  rm out err
}

# recipe README FIRST_LINE   prints the code block that starts with that line.
recipe() {
  awk -v first="$2" '/^```/ { taking = 0 } $0 == first { taking = found = 1 } taking; END { exit !found }' "$1"
}

# follow_recipes PAGE_OF_FILES PAGE_OF_THE_FAMILY
follow_recipes() {
  sed -n 's|^// \([a-z]*/[a-z/-]*\.[ch]\)$|\1|p' "$1" >new-files
  equal "$(wc -l <new-files | xargs)" 5
  while read -r file; do
    mkdir -p "${file%/*}"
    recipe "$1" "// $file" >"$file"
  done <new-files
  recipe "$2" '// In inputs/dice/families.c, above the table' >above
  recipe "$2" '// In the table, before its last line' >within
  awk '/^const struct family/ { system("cat above") } /^    \{0\}/ { system("cat within") } { print; fflush() }' \
    inputs/dice/families.c >edited
  mv edited inputs/dice/families.c
}
