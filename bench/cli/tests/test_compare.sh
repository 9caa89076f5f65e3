#!/bin/sh
# `gridbench compare`. The differences here are of known CPU time, and far beyond any noise.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

# version FILE CODE   writes a copy of cached-groups that starts with that code.
version() {
  printf '#include "bench/tests/burn.h"\n#include <assert.h>\n#include <string.h>\n' >"$1"
  sed "s/^static int64_t solve.*/& assert(game->rows); $2/" "$top/impl/dice/cached-groups.c" >>"$1"
}
# burning MICROSECONDS   prints code that takes that long on a uniform board of the largest size.
burning() {
  printf '%s' "if (game->rows * game->columns == 400 \&\& !memcmp(game->cells, game->cells + 1, 399)) burn_ns($1 * 1000);"
}
compare() { XDG_CACHE_HOME=$PWD/cache gridbench compare "$@"; }
briefly() { compare --family uniform --pool 4 --rounds 12 "$@"; }
says() {
  tr -s '\n ' ' ' <"$1" >unwrapped
  has unwrapped "$2"
}

test_a_file_meets_its_base_and_then_its_last_right_version() {
  version mine.c "$(burning 300)"
  exits 0 briefly mine.c
  has out 'mine against bfs-per-move'
  has err 'no previous version'
  sed 's/^  return score;/  return score + (game->rows > 6);/' "$top/impl/dice/cached-groups.c" >mine.c
  exits 1 briefly mine.c
  matches out '^dice mine: wrong. It answered [0-9]+, but the answer is [0-9]+'
  has out '    7 2 1'
  version mine.c "$(burning 900) void *volatile p = heap_alloc(1000000, 1); heap_free(p);"
  exits 0 briefly mine.c
  matches out 'uniform .*[23][.][0-9]+× slower'
  has out 'mine against its previous version'
  says out 'The heap of mine peaks at 1.00 MB in 4 allocations'
  lacks out bfs-per-move

  # The comment moves the assert, and so changes the module's bytes.
  edit mine.c '1s|$|\
// A comment.|'
  exits 0 briefly mine.c
  has out 'mine is unchanged since the last time'
  matches out '^uniform +[0-9.]+ (µs|ms)$'
  exits 0 briefly mine.c --seed 2
  matches out 'uniform .*[23][.][0-9]+× slower'
  [ ! -e results/latest ]
}

test_a_loss_on_one_input_is_seen_unless_there_is_no_time() {
  slow=$(gridbench gen dice random --seed 30 | sed -n 2p | cut -d ' ' -f 1-5 | tr -d ' ')
  cells='const uint8_t *c = game->cells; if (game->moves == 777)'
  version old.c "$cells burn_ns(200000);"
  version new.c "$cells burn_ns(c[0] * 10000 + c[1] * 1000 + c[2] * 100 + c[3] * 10 + c[4] == $slow ? 40000000 : 200000);"
  exits 0 compare old.c new.c --family random --steps 777 --pool 64 --rounds 15
  tr -s '\n ' ' ' <out >unwrapped
  matches unwrapped '[2-5][.][0-9]+× slower \([^)]*\) in the mean'
  lacks out 'no time'
  exits 0 compare old.c new.c --family random --steps 777 --pool 3000 --rounds 6
  says out 'There was no time to solve every input of random'
}

test_an_unedited_copy_is_called_so_and_gets_its_times() {
  cp "$top/impl/blizzard/linked-queue.c" mine.c
  exits 0 compare mine.c --family empty --size 9 --pool 2
  has out 'mine is the same machine code as linked-queue.'
  has out 'at board side 9 and'
  matches out '^empty +[0-9.]+ (n|µ|m)s$'
}

test_each_file_and_problem_has_one_history() {
  version mine.c "$(burning 300)"
  exits 0 briefly mine.c
  cp "$top/impl/blizzard/simd-regroup.c" mine.c
  exits 0 compare mine.c --family empty --pool 2
  has err 'no previous version'

  mkdir folder
  ln -s ../mine.c folder/link.c
  version mine.c "$(burning 900)"
  exits 0 briefly folder/../folder/link.c
  matches out 'uniform .*[23][.][0-9]+× slower'

  for module in cache/gridbench/versions/*/last/module.2; do echo damage >>"$module"; done
  exits 0 briefly mine.c
  has err 'is dropped'
  exits 0 briefly mine.c
  has out unchanged
}

test_old_and_new_are_files_or_names_smoke() {
  mkdir elsewhere
  version elsewhere/cached-groups.c "$(burning 300)"
  exits 0 briefly cached-groups elsewhere/cached-groups.c
  matches out 'uniform .*× slower'
}

test_a_copy_under_another_name_is_the_same_code() {
  skip_if_sanitized 'a sanitizer compiles the name of the file into the code'
  cp "$top/impl/dice/cached-groups.c" same.c
  exits 0 compare same.c "$top/impl/dice/cached-groups.c" --family checker
  has out 'the same machine code'
}

test_two_runs_of_any_release_stand_side_by_side() {
  exits 0 compare "$top/bench/run/tests/saved/1.0.0" "$top/results/reference"
  has out flat-array
  lacks out ' ms'
}

test_what_cannot_be_compared_is_refused() {
  refuses 'choose from: ' compare cached
  refuses 'nowhere.c' compare nowhere.c
  refuses 'two folders' compare . cached-groups
  refuses 'no dice strategy "flat-array"' compare flat-array cached-groups
  refuses 'is a whole problem' compare "$top/bench/examples/sort.c" cached-groups
  refuses 'no dice family "cascade"' compare cached-groups --family cascade
}

run_tests
