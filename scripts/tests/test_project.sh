#!/bin/sh
# The READMEs' recipes and the installation, in a copy from `make dist` under a path with spaces.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

test_the_recipes_work() {
  unpack_a_copy
  follow_recipes impl/README.md inputs/README.md
  sed 's/, .sweep_size = true//' inputs/total/input.c | cc -I. -Wall -Wextra -Werror -fsyntax-only -x c -
  exits 0 make -j2 bench ARGS='--quick --strategy memo-cells,running-sum --family stripes,digits --pool 2'
  lacks err warning
  has out 'unoptimised'
  equal "$(column results/latest/summary.csv status ^main)" 'ok ok'
  equal "$(tail -n 1 out)" "Report: results/$(readlink results/latest)/index.html"
  has results/latest/dice-inputs.svg stripes
  has results/latest/total-size-digits.svg running-sum
  exits 0 build/gridbench check total
  equal "$(build/gridbench gen total digits --size 3 | wc -w | xargs) $(echo 2 10 4 5 | build/gridbench solve total)" '5 90'

  edit inputs/total/input.c 's/(int)game->shape.size, (int)game->shape.steps/(int)game->shape.steps, (int)game->shape.size/'
  exits 0 make -j2
  exits 1 build/gridbench check total
  matches out 'writer +wrong'
  rm results/latest/index.html
  exits 0 make plots
  has results/latest/index.html memo-cells
}

test_an_installation_outlives_its_source() {
  here=$PWD
  unpack_a_copy
  left_behind="$here/my prefix/share/gridbench/inputs/older.c"
  mkdir -p "${left_behind%/*}"
  echo 'not C' >"$left_behind"
  exits 0 make -j2 install PREFIX="$here/my prefix"
  [ ! -e "$left_behind" ]
  exits 0 make install DESTDIR="$here/stage" PREFIX=/opt/x
  [ -x "$here/stage/opt/x/bin/gridbench" ]
  exits 0 make uninstall DESTDIR="$here/stage" PREFIX=/opt/x
  equal "$(find "$here/stage" -type f -o -name gridbench)" ''
  cd "$here"
  rm -rf 'a copy'

  PATH="$here/my prefix/bin:$PATH"
  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random
  lacks err 'out of date'
  has results/latest/sources.csv impl/dice/cached-groups.c
  exits 0 gridbench report results/latest
  if command -v valgrind >/dev/null; then
    exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random --strategy cached-groups --explain
    has results/latest/profile.csv search,impl/dice/cached-groups.c
  fi
  cp "$top/impl/dice/cycle-skip.c" mine.c
  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random --add mine.c --strategy lap-count --build 'cc -O1'
  equal "$(column results/latest/summary.csv status)" 'ok ok ok ok'
  equal "$(echo 2 3 7 1 2 3 6 5 4 | gridbench solve dice --add mine.c --sanitize)" 23
  echo 'int main(void) { return 0; }' >nothing.c
  exits 1 gridbench try dice nothing.c
  has out 'wrong answer'
}

test_a_read_only_checkout_is_named() {
  skip_if_root
  unpack_a_copy
  chmod a-w build
  status=0
  make >../said 2>&1 || status=$?
  chmod u+w build
  equal "$status" 2
  has ../said 'read-only'
}

test_flags_rebuild_and_do_not_bend_the_statistics() {
  unpack_a_copy
  exits 0 make -j2 CFLAGS=-Ofast
  exits 0 make bench CFLAGS=-Ofast ARGS='--quick --problem dice --family random --pool 2 --rounds 3'
  lacks err compile
  lacks results/latest/summary.csv nan
  for flags in LDFLAGS=-L. CXXFLAGS=-O1; do
    cp build/flags before
    exits 0 make build/flags CFLAGS=-Ofast "$flags"
    if cmp -s before build/flags; then complain "$flags rebuilds nothing"; fi
    exits 0 make build/flags CFLAGS=-Ofast
  done
  exits 0 make clean build/registry.c
  equal "$(ls build)" registry.c
  touch 'impl/dice/cached-groups(1).c'
  refuses 'cached-groups(1).c: name it with letters' make
}

test_an_include_that_goes_up_or_sideways_fails_the_lint() {
  for pair in bench/check:bench/output bench/base:bench/model impl/dice:bench/base inputs:impl bench/model:bench/tests; do
    mkdir -p "${pair%:*}"
    echo "#include \"${pair#*:}/a.h\"" >"${pair%:*}/b.c"
    exits 1 awk -f "$top/scripts/tests/layers.awk" "${pair%:*}/b.c"
    has out 'may not include'
  done
  mkdir -p bench/measure
  echo '#include "bench/model/a.h"' >bench/measure/b.c
  exits 0 awk -f "$top/scripts/tests/layers.awk" bench/measure/b.c
}

run_tests
