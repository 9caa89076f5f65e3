#!/bin/sh
# Which code runs: after edits, during a run, and on both sides of --against. Each version of a
# strategy shows itself by its answer or its bytes, so nothing here depends on a time.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

strategy=impl/dice/cached-groups.c
solve() { echo 2 3 7 1 2 3 6 5 4 | build/gridbench solve dice --strategy cached-groups "$@"; }
small() { build/gridbench run --quick --problem dice --family checker --size 4 --pool 2 --rounds 1 --out ../run "$@"; }
# answering EXPRESSION   prints the strategy with that answer. The right one is `score`, here 23.
answering() { sed "s/^  return score;/  return $1;/" "$top/$strategy"; }
# An older file, as `mv` leaves it.
move_in() { cat >../older && touch -t 200001010000 ../older && mv ../older "$1"; }

# verdict_against REVISION
verdict_against() {
  exits 0 small --strategy cached-groups --against "$1"
  equal "$(column ../run/summary.csv status)" 'ok ok'
  verdict=$(column ../run/summary.csv versus_verdict ",$1,")
}
is_same_code() { verdict_against "$1" && equal "$1 $verdict" "$1 same-code"; }
is_other_code() {
  verdict_against "$1"
  [ "$verdict" != same-code ] || complain "$1 was called the same"
}
# commit_apart TAG   commits the edits, and returns to the files of the first commit.
commit_apart() { commit "$1" && git reset -q --hard first; }

test_the_code_on_disk_runs_whatever_its_date() {
  unpack_a_copy
  answering score >impl/dice/mine.c
  exits 0 make
  rm impl/dice/mine.c
  exits 0 make
  equal "$(find "$BUILD/modules" -name '*mine*')" ''
  answering 'score + 1' | move_in impl/dice/mine.c
  exits 0 make
  exits 1 build/gridbench check dice --strategy mine

  # It needs no make, and is compiled only once.
  answering 'score + 2' | move_in "$strategy"
  equal "$(solve)" 25
  equal "$(TMPDIR=/nowhere solve)" 25
  answering 'score + 3' | move_in "$strategy"
  equal "$(solve)" 26
  answering 'not C' >"$strategy"
  refuses 'cannot build cached-groups' solve
  refuses 'cannot build cached-groups' make
}

test_an_edited_problem_needs_no_make() {
  unpack_a_copy
  edit inputs/dice/input.c 's/^  return game;/  game->moves = 4; return game;/'
  equal "$(solve)" "$(echo 2 3 4 1 2 3 6 5 4 | gridbench solve dice)"
}

test_a_revision_has_its_submodules_and_what_an_archive_would_leave_out() {
  unpack_a_copy
  mkdir ../tuning
  (cd ../tuning && start_history && echo '#define STEP 1' >step.h && commit one)
  start_history
  git -c protocol.file.allow=always submodule -q add "$PWD/../tuning" 'my tuning'
  echo "$strategy export-ignore" >.gitattributes
  { echo '#include "my tuning/step.h"' && answering 'score + STEP'; } >"$strategy"
  commit first
  (cd 'my tuning' && echo '#define STEP 2' >step.h && commit two)
  equal "$(solve) $(solve --against first)" '25 24'
}

test_a_wrong_default_strategy_gives_no_answers() {
  unpack_a_copy
  edit impl/dice/cycle-skip.c 's/return score == NO_LOOP_YET/return 1 ? score + 1 : score == NO_LOOP_YET/'
  exits 0 small --strategy lap-count --steps 1000000000
  equal "$(column ../run/summary.csv checked)" unchecked
}

test_each_side_of_a_gate_has_its_own_files_of_any_name() {
  unpack_a_copy
  start_history
  mkdir common
  echo '#define NEAR 0' >common/tuning.h
  echo '#define FAR 0' >impl/dice/tuning.inl
  { printf '#include "common/tuning.h"\n#include "tuning.inl"\n' && answering 'score + NEAR + FAR'; } >"$strategy"
  commit first
  equal "$(solve)" 23
  echo '#define NEAR (game->moves == -1)' | move_in common/tuning.h
  is_other_code first
  echo '#define NEAR 1' | move_in common/tuning.h
  equal "$(solve) $(solve --against first)" '24 23'
  echo '#define FAR 10' | move_in impl/dice/tuning.inl
  equal "$(solve) $(solve --against first)" '34 23'

  git reset -q --hard
  answering 'score + (game->moves == -1)' | move_in "$strategy"
  is_other_code first
  { echo "#include \"$PWD/common/tuning.h\"" && answering score; } >"$strategy"
  commit absolute
  refuses "would be built with today's" solve --against absolute
}

test_a_revision_has_its_own_heap_isa_and_flags() {
  unpack_a_copy
  start_history
  {
    printf '#include "impl/isa.h"\n#ifndef FLAG\n#define FLAG 0\n#endif\n'
    answering 'score + FLAG + (isa_in_use == ISA_COUNT ? 10 : 0) + (heap_allocate_array(0, 77) == (void *)77 ? 100 : 0)'
  } >"$strategy"
  commit first
  edit impl/isa.c 's/isa_in_use = best;/isa_in_use = ISA_COUNT;/'
  edit impl/heap.c 's/^void .heap_allocate_array.*/& if (count == 0 \&\& size == 77) return (void *)77;/'
  edit bench/module/flags 's/^COMMON_FLAGS =/& -DFLAG=1/'
  commit_apart all-three
  equal "$(solve --against all-three)" 134

  # CFLAGS that were given to make replace the default ones on both sides.
  edit bench/module/flags 's/^CFLAGS ?=/& -DFLAG=2/'
  commit_apart default-flags
  expected=25
  if grep -q 'cflags = true' "$BUILD/stamp.c"; then expected=23; fi
  equal "$(solve --against default-flags)" "$expected"
  git checkout -q default-flags -- bench/module/flags
  equal "$(solve) $(solve --against first)" "$expected 23"
  echo 'CFLAGS += -O1' >>bench/module/flags
  refuses 'cannot take flags from "CFLAGS += -O1"' solve
}

test_a_module_stands_alone() {
  unpack_a_copy
  skip_without git
  GIT_CEILING_DIRECTORIES=${PWD%/*} refuses 'is not a git checkout' solve --against HEAD
  start_history
  commit first
  grep -rl out_of_memory bench impl inputs | while read -r file; do edit "$file" 's/out_of_memory/no_room/g'; done
  { echo '// This moves every line.' && answering score; } >"$strategy"
  commit_apart renamed
  is_same_code renamed
  equal "$(column ../run/run.csv value ^merge_base,)" "$(git rev-parse --short first)"

  edit bench/module/flags 's/^COMMON_FLAGS =/& -falign-functions=64 -falign-loops=32/'
  commit_apart aligned
  is_same_code aligned

  edit impl/problem.h 's/^struct strategy {/& long added;/'
  commit_apart new-field
  verdict_against new-field

  git rm -rq bench/module
  commit_apart ancient
  refuses 'release 2.0.0 is the oldest' solve --against ancient
  refuses 'no such revision' solve --against nothing
}

test_release_2_0_0_is_built_with_todays_entry() {
  git -C "$top" cat-file -e 0af945c 2>/dev/null || skip 'there is no history here'
  exits 0 gridbench run --quick --problem dice --family checker --size 4 --pool 2 --strategy bfs-per-move \
    --rounds 1 --against 0af945c --out run
  equal "$(column run/summary.csv status) $(column run/summary.csv peak_bytes)" 'ok ok 80 80'
}

test_a_run_keeps_the_code_that_it_started_with() {
  unpack_a_copy
  # The very first solve stops the run, so nothing is waited for while its clock is going.
  {
    printf '#include <signal.h>\n#include <sys/stat.h>\n#include <unistd.h>\n'
    answering '!mkdir("..\/once", 0700) \&\& !kill(getppid(), SIGSTOP) ? mkdir("..\/stopped", 0700) + score : score'
  } >"$strategy"
  build/gridbench run --quick --problem dice --family checker --size 4 --pool 2 --rounds 1 \
    --strategy cached-groups,bfs-per-move --out ../run >../log 2>&1 &
  (await test -e ../stopped) || complain "$(cat ../log)"
  edit impl/dice/bfs-per-move.c 's/^  return score;/  return score + 12345;/'
  status=0
  make >../make.log 2>&1 || status=$?
  rm -rf "$XDG_CACHE_HOME"
  kill -CONT $!
  wait $! || complain "$(cat ../log)"
  equal "$status $(column ../run/summary.csv status)" '0 ok ok'
  has ../run/sources.csv impl/dice/bfs-per-move.c
  lacks ../run/sources.csv 12345
}

run_tests
