#!/bin/sh
# Which code runs: stale builds, `make` during a run, and both sides of --against.
# shellcheck disable=SC2317,SC2016 # run_tests calls them; make expands its own variables
. scripts/tests/copy.sh

solve() { echo 2 3 7 1 2 3 6 5 4 | "${program:-build/gridbench}" solve dice --strategy cached-groups "$@"; }
small() { build/gridbench run --quick --problem dice --family checker --size 4 --pool 2 --out ../run "$@"; }
commit() { git add -A && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm "$1" && git tag "$1"; }
answer_with() { edit impl/dice/cached-groups.c "s/^  return score;/  return $1;/"; }
# is_same_code REVISION   for cached-groups
is_same_code() {
  exits 0 small --strategy cached-groups --against "$1"
  [ "$(column ../run/summary.csv versus_verdict ",$1,")" = same-code ]
}
is_not_same_code() { if is_same_code "$1"; then complain "$1 was called the same"; fi; }

start_history() {
  skip_without git
  unpack_a_copy
  git init -q .
  printf '/out\n/err\n' >>.gitignore
}

test_a_stale_build_is_refused() {
  unpack_a_copy
  touch impl/dice/cached-groups.c
  echo more >>README.md
  echo more >>impl/dice/README.md
  exits 0 solve
  equal "$(cat out err)" 23

  cp -p impl/dice/cached-groups.c ../original.c
  answer_with 'score + 1'
  refuses 'impl/dice/cached-groups.c has changed; run `make' solve
  refuses 'out of date' small
  refuses 'out of date' build/gridbench check
  exits 0 build/gridbench list
  has err 'out of date'
  cp build/gridbench build/without-modules
  program=build/without-modules
  equal "$(solve)" 23
  exits 0 "$program" run --quick --problem dice --family checker --size 4 --pool 2 --out ../run
  program=
  exits 0 make -j2
  equal "$(solve)" 24

  # The file that comes back is older than the build.
  mv ../original.c impl/dice/cached-groups.c
  refuses 'has changed' solve
  exits 0 make -j2
  equal "$(solve)" 23

  echo 'not C' >impl/dice/new.c
  refuses 'impl/dice/new.c has changed' solve
  exits 2 make
  rm impl/dice/new.c
  refuses 'the last make did not finish' solve
}

test_another_build_folder_has_its_own_record() {
  unpack_a_copy
  cp -Rp build ../other
  mv ../other build/x
  program=build/x/gridbench
  exits 0 solve
  mv impl/dice/lap-count.c ..
  refuses 'lap-count.c has been removed; run `make BUILD=build/x' solve
}

test_a_run_keeps_the_code_that_it_started_with() {
  unpack_a_copy
  # After the check, the first solve waits until the test has edited and rebuilt the other strategy.
  answer_with 'game->moves == 777 \&\& system("cd ..; touch waiting; until [ -e go ]; do sleep 0.1; done") ? 0 : score'
  exits 0 make -j2
  explain=
  if command -v valgrind >/dev/null; then explain=--explain; fi
  build/gridbench run --quick --problem dice --family checker --size 4 --steps 777 --pool 2 --rounds 1 \
    --strategy cached-groups,bfs-per-move --out ../run ${explain:+"$explain"} >../log 2>&1 &
  await test -e ../waiting
  kill -STOP $! # so that a slow make is not taken for a hang
  edit impl/dice/bfs-per-move.c 's/^  return score;/  return score + 12345;/'
  make -j2 >../make.log 2>&1 || :
  touch ../go
  kill -CONT $!
  wait $! || complain "$(cat ../log)"
  has ../make.log 'module dice/bfs-per-move'
  equal "$(column ../run/summary.csv status)" 'ok ok'
  has ../run/sources.csv impl/dice/bfs-per-move.c
  lacks ../run/sources.csv 12345
  [ -z "$explain" ] || has ../run/profile.csv bfs-per-move
}

# Each side shows what it was built with by its answer, so nothing here depends on a time.
test_a_revision_has_its_own_heap_isa_and_flags() {
  start_history
  answer_with 'score + FLAG + (isa_in_use == ISA_COUNT ? 10 : 0) + (heap_allocate_array(0, 77) == (void *)77 ? 100 : 0)'
  printf '#include "impl/isa.h"\n#ifndef FLAG\n#define FLAG 0\n#endif\n' | cat - impl/dice/cached-groups.c >edited
  mv edited impl/dice/cached-groups.c
  commit plain
  edit impl/isa.c 's/isa_in_use = best;/isa_in_use = ISA_COUNT;/'
  commit isa
  git checkout -q plain -- .
  edit impl/heap.c 's/^void .heap_allocate_array.*/& if (count == 0 \&\& size == 77) return (void *)77;/'
  commit heap
  git checkout -q plain -- .
  edit Makefile 's/^CFLAGS ?= -O2/CFLAGS ?= -DFLAG=1000/'
  commit default-flags
  git checkout -q plain -- .
  echo 'CPPFLAGS += -DFLAG=1' >>Makefile
  commit added-flags
  git checkout -q plain -- .
  echo '$(BUILD)/gridbench.modules/dice/cached-groups.so: CFLAGS += -DFLAG=2' >>Makefile
  commit one-target
  git checkout -q plain -- .
  edit bench/modules/flags 's/$/ -DFLAG=3/'
  commit common-flags
  git checkout -q plain -- .
  exits 0 make -j2

  for pair in plain:23 isa:33 heap:123 added-flags:24 one-target:25 common-flags:26; do
    equal "${pair%:*}:$(solve --against "${pair%:*}")" "$pair"
  done
  # The CFLAGS that were given to make, and not those of this moment, replace the default on both sides.
  unset CFLAGS
  equal "$(solve --against default-flags)" 23
}

test_code_is_the_same_only_if_all_that_it_runs_on_is() {
  start_history
  commit first
  edit impl/heap.c 's/^void heap_start_counting.*/& heap_filler = 0x5a;/'
  edit impl/isa.c 's/isa_in_use = best;/isa_in_use = ISA_PORTABLE;/'
  echo '// A comment.' >>impl/dice/cached-groups.c
  echo '# A comment.' >>Makefile
  commit harmless
  git checkout -q first -- .
  edit impl/heap.c 's/^void .heap_allocate_array.*/& for (volatile int i = 0; i < 9; i++) {}/'
  commit heap
  git checkout -q first -- .
  echo 'LDLIBS += -lm' >>Makefile
  commit libraries
  git checkout -q first -- .
  exits 0 make -j2
  is_same_code harmless
  is_not_same_code heap
  is_not_same_code libraries
  has out 'Makefile (LDFLAGS or LDLIBS)'

  # What has the same sources is not built again, so it needs no archiver.
  AR=false && export AR
  is_same_code first
  refuses 'cannot build cached-groups at heap' small --strategy cached-groups --against heap
  unset AR

  edit impl/dice/cached-groups.c 's/^  return score;/  free(allocate(1, 1)); &/'
  commit calls-the-program
  echo '// A comment.' >>inputs/memory.c
  exits 0 make -j2
  is_not_same_code calls-the-program
  has out inputs/memory.c
}

test_both_releases_are_revisions() {
  git -C "$top" cat-file -e 6721ed6 2>/dev/null || skip 'there is no history here'
  for release in b961564 6721ed6; do
    exits 0 gridbench run --quick --family random --pool 2 --rounds 1 --strategy simd-regroup,cached-groups \
      --against "$release" --out run
    equal "$(column run/summary.csv status "$release")" 'ok ok'
  done
}

run_tests
