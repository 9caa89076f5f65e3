# shellcheck shell=sh
# For tests that change or install a copy of the project.
. scripts/tests/lib.sh

# Enters a copy of the project that is already built, since it takes the built files along. After an
# edit to a strategy it needs no make; after any other, make compiles only what has changed.
unpack_a_copy() {
  built=${BUILD#"$top"/}
  mkdir -p 'a copy/gridbench/results'
  (
    cd "$top"
    set -- Makefile README.md .gitignore inputs impl bench scripts
    for file in gridbench prebuild modules flags files checksums bench impl inputs; do set -- "$@" "$built/$file"; done
    tar -cf - --exclude="$built/*/tests" "$@" "$built"/*.[cod]
  ) | tar -xf - -C 'a copy/gridbench'
  cd 'a copy/gridbench'
  sed -n 's/.*build_commit.*"\(.*\)";/\1/p' "$built/stamp.c" >.commit
  [ "$built" = build ] || ln -s "$PWD/$built/gridbench" build/gridbench
  export BUILD="$built" MAKEFLAGS="BUILD=$built"
}

# Makes the copy a git checkout. Tests leave the files `out` and `err` wherever they are.
start_history() {
  skip_without git
  git init -q .
  printf '/out\n/err\n' >>.gitignore
}

# commit TAG
commit() {
  git add -A
  git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm "$1"
  git tag "$1"
}

# recipe PAGE FIRST_LINE   prints the code block that starts with that line.
recipe() {
  awk -v first="$2" '/^```/ { taking = 0 } $0 == first { taking = found = 1 } taking; END { exit !found }' "$1"
}

# follow_recipes PAGE_OF_FILES PAGE_OF_THE_FAMILY
follow_recipes() {
  sed -n 's|^// \([a-z]*/[a-z/-]*\.[ch]\)$|\1|p' "$1" >new-files
  equal "$(wc -l <new-files | xargs)" 4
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
