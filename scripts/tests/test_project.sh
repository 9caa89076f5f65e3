#!/bin/sh
# The READMEs' recipes and the installation, in a copy from `make dist` under a path with spaces.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

unpack_a_copy() {
  exits 0 make -s -C "$top" dist BUILD="$PWD/packed"
  mkdir 'a copy'
  tar -xzf packed/gridbench-*.tar.gz -C 'a copy'
  cd 'a copy'/gridbench-*
  export BUILD=build CFLAGS=-O0
}

# recipe README FIRST_LINE   prints the code block that starts with that line.
recipe() {
  awk -v first="$2" '/^```/ { taking = 0 } $0 == first { taking = found = 1 } taking; END { exit !found }' "$1"
}

test_the_recipes_work() {
  unpack_a_copy
  sed -n 's|^// \([a-z]*/[a-z/-]*\.[ch]\)$|\1|p' impl/README.md >new-files
  equal "$(wc -l <new-files | xargs)" 5
  while read -r file; do
    mkdir -p "${file%/*}"
    recipe impl/README.md "// $file" >"$file"
  done <new-files
  recipe inputs/README.md '// In inputs/dice/families.c, above the table' >above
  recipe inputs/README.md '// In the table, before its last line' >within
  awk '/^const struct family/ { system("cat above") } /^    \{0\}/ { system("cat within") } { print; fflush() }' \
    inputs/dice/families.c >edited
  mv edited inputs/dice/families.c

  exits 0 make -j2 bench ARGS='--quick --strategy memo-cells,running-sum --family stripes,digits --pool 2'
  lacks err warning
  has out 'unoptimised'
  equal "$(column results/latest/summary.csv status ^main)" 'ok ok'
  equal "$(tail -n 1 out)" "Report: results/$(readlink results/latest)/index.html"
  has results/latest/dice-heatmap.svg stripes
  has results/latest/total-size-digits.svg running-sum
  exits 0 build/gridbench check total
  equal "$(build/gridbench gen total digits --size 3 | wc -w | xargs) $(echo 2 10 4 5 | build/gridbench solve total)" '5 90'

  recipe impl/README.md '# Did my change make it faster?' | sed 's/--no-scaling/& --quick --pool 2/' >compare
  exits 0 sh -e compare
  equal "$(column results/latest/summary.csv strategy ,random,)" 'cached-groups mine'
  rm results/latest/index.html
  exits 0 make plots
  has results/latest/index.html mine
}

test_an_installation_outlives_its_source() {
  here=$PWD
  unpack_a_copy
  exits 0 make -j2 install PREFIX="$here/my prefix"
  exits 0 make install DESTDIR="$here/stage" PREFIX=/opt/x
  [ -x "$here/stage/opt/x/bin/gridbench" ]
  exits 0 make uninstall DESTDIR="$here/stage" PREFIX=/opt/x
  equal "$(find "$here/stage" -type f -o -name gridbench)" ''
  cd "$here"
  rm -rf 'a copy'

  PATH="$here/my prefix/bin:$PATH"
  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random
  exits 0 gridbench report results/latest
  echo 'int main(void) { return 0; }' >nothing.c
  exits 1 gridbench try dice nothing.c
  has out 'wrong answer'
}

run_tests
