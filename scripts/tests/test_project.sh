#!/bin/sh
# The manual's recipes and the installation, in a copy under a path with spaces; and the Makefile.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

test_the_recipes_work() {
  unpack_a_copy
  follow_recipes bench/manual/judge-problem.md bench/manual/strategies.md
  cp impl/dice/cached-groups.c impl/dice/my-copy.c
  exits 0 make bench ARGS='--quick --strategy my-copy,running-sum --family stripes,digits --pool 2'
  lacks err warning
  equal "$(column results/latest/summary.csv status ^main)" 'ok ok'
  has out "results/latest/index.html"
  has results/latest/dice-inputs.svg stripes
  has results/latest/index.html running-sum
  exits 0 build/gridbench check total
  equal "$(build/gridbench gen total digits --size 3 | wc -w | xargs) $(echo 2 10 4 5 | build/gridbench solve total)" '5 90'

  edit inputs/total/input.c 's/(int)game->shape.size, (int)game->shape.steps/(int)game->shape.steps, (int)game->shape.size/'
  exits 0 make
  exits 1 build/gridbench check total
  has out writer
  rm results/latest/index.html
  exits 0 make plots
  has results/latest/index.html my-copy
}

test_an_installation_outlives_its_source() {
  here=$PWD
  unpack_a_copy
  left_behind="$here/my prefix/share/gridbench/inputs/older.c"
  mkdir -p "${left_behind%/*}"
  echo 'not C' >"$left_behind"
  exits 0 make install PREFIX="$here/my prefix"
  [ ! -e "$left_behind" ]
  # One that fails, as on a full disk, leaves the last as it was.
  find "$here/my prefix" | sort >"$here/before"
  mkdir "$here/broken"
  printf '#!/bin/sh\nexit 1\n' >"$here/broken/chmod"
  chmod +x "$here/broken/chmod"
  exits 1 env PATH="$here/broken:$PATH" PREFIX="$here/my prefix" sh scripts/install.sh install
  find "$here/my prefix" | sort | cmp - "$here/before"
  exits 0 make install DESTDIR="$here/stage" PREFIX=/opt/x
  [ -x "$here/stage/opt/x/bin/gridbench" ]
  exits 0 make uninstall DESTDIR="$here/stage" PREFIX=/opt/x
  equal "$(find "$here/stage" -type f -o -name gridbench)" ''
  PATH="$here/my prefix/bin:$PATH"
  # It has its own copy of the strategies, so it must not pass a verdict on this checkout's.
  refuses 'an installed gridbench' gridbench run --quick --against HEAD --fail-slower 5
  cd "$here"
  rm -rf 'a copy'
  sh "$top/scripts/tests/links.sh" 'my prefix/share/gridbench/bench/manual/'*.md

  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random
  equal "$(find "$XDG_CACHE_HOME" -name '*.note' 2>/dev/null)" '' # so nothing was compiled again
  has results/latest/sources.csv impl/dice/cached-groups.c
  exits 0 gridbench report results/latest
  if command -v valgrind >/dev/null; then
    exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random --strategy cached-groups --explain
    has results/latest/profile.csv search,impl/dice/cached-groups.c
  fi
  cp "$top/impl/dice/cached-groups.c" mine.c
  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random --add mine.c --strategy lap-count --build 'cc -O1'
  equal "$(column results/latest/summary.csv status)" 'ok ok ok ok'
  equal "$(echo 2 3 7 1 2 3 6 5 4 | gridbench solve dice --add mine.c --sanitize)" 23
  echo 'int main(void) { return 0; }' >nothing.c
  exits 1 gridbench try dice nothing.c
}

test_a_dry_run_in_a_fresh_clone_shows_the_commands() {
  cp -R "$top/Makefile" "$top/inputs" "$top/impl" "$top/bench" "$top/scripts" .
  printf '#!/bin/sh\necho /its/own/libstdc++.so\n' >cxx
  exits 0 env -u BUILD make -n CXX='sh cxx'
  has out '-c bench/cli/main.c'
  matches out '-o build/gridbench.new .* /its/own/libstdc\+\+.so'
  [ ! -e build ]
}

test_autocrlf_changes_no_file() {
  skip_without git
  git init -q first
  cp "$top/.gitattributes" "$top/Makefile" "$top/scripts/setup.sh" "$top/results/reference/run.csv" first
  (cd first && commit one)
  git clone -q -c core.autocrlf=true first second
  diff -r -x .git first second
}

test_only_the_cores_that_are_allowed_count() {
  skip_without taskset
  core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
  exits 0 taskset -c "$core" gridbench run --quick --problem dice --size 3 --pool 2 --family random --strategy lap-count --out run
  matches run/run.csv '^cpu,.*\(1 core\)'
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

test_only_the_command_line_chooses_the_build_folder() {
  unpack_a_copy
  mkdir ../theirs
  exits 0 env MAKEFLAGS= BUILD="$PWD/../theirs" make clean
  [ -d ../theirs ]
  [ ! -e build ]
}

test_the_archive_has_every_source() {
  exits 0 make -s -C "$top" dist BUILD="$PWD/packed"
  tar -xzf packed/gridbench-*.tar.gz
  for part in Makefile inputs impl bench scripts; do diff -r "$top/$part" gridbench-*/"$part"; done
}

test_a_build_is_one_line_and_goes_by_flags_and_contents() {
  unpack_a_copy
  object=$BUILD/bench/base/clock.o
  exits 0 make
  equal "$(cat out err)" ''
  # A header that is replaced by an older file.
  { cat bench/base/clock.h && echo '#error replaced'; } >../older.h
  touch -t 200001010000 ../older.h
  mv bench/base/clock.h ..
  mv ../older.h bench/base/clock.h
  refuses replaced make "$object"
  mv ../clock.h bench/base
  exits 0 make "$object"
  equal "$(cat out err)" "Building gridbench in $BUILD/"

  for flags in CFLAGS=-Ofast LDFLAGS=-L. CXXFLAGS=-O1; do
    exits 0 make "$object" V=1 CFLAGS=-Ofast "$flags"
    matches out '-Ofast -fno-fast-math .*clock.c' # the statistics need NAN
  done
  touch 'impl/dice/cached-groups(1).c'
  refuses 'cached-groups(1).c: name it with letters' make
}

# includes FILE HEADER
includes() { mkdir -p "${1%/*}" && echo "#include \"$2\"" >"$1"; }
layers() { awk -f "$top/scripts/tests/layers.awk" "$@"; }

test_an_include_that_goes_up_sideways_or_round_fails_the_lint() {
  for pair in bench/cli:bench/calibrate bench/measure/check:bench/plots bench/base:bench/run impl/dice:bench/base \
    inputs:impl bench/run:bench/tests; do
    includes "${pair%:*}/b.c" "${pair#*:}/a.h"
    exits 1 layers "${pair%:*}/b.c"
    has out 'may not include'
  done
  includes bench/measure/a.h bench/measure/check/b.h
  includes bench/measure/check/b.h c.h
  includes bench/measure/check/c.h bench/run/a.h
  exits 0 layers bench/measure/a.h bench/measure/check/*.h
  includes bench/measure/check/c.h bench/measure/a.h
  exits 1 layers bench/measure/a.h bench/measure/check/*.h
  has out 'circle: bench/measure/a.h bench/measure/check/b.h'
  includes bench/measure/check/c.h bench/measure/d.h
  exits 1 layers bench/measure/a.h bench/measure/check/*.h
  has out 'circle: bench/measure/ bench/measure/check/ bench/measure/'
}

run_tests
