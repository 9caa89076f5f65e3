#!/bin/sh
# `gridbench compare`. The differences here are of known CPU time, and far beyond any noise.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

# version FILE MICROSECONDS   writes a copy of cached-groups that burns that long on a uniform board.
version() {
  burn="if (game->rows * game->columns == 400 \&\& !memcmp(game->cells, game->cells + 1, 399)) burn_ns($2 * 1000);"
  printf '#include "bench/tests/burn.h"\n#include <string.h>\n' >"$1"
  sed "s/^static int64_t solve.*/& $burn/" "$top/impl/dice/cached-groups.c" >>"$1"
}
compare() { XDG_CACHE_HOME=$PWD/cache gridbench compare "$@"; }

test_a_file_meets_its_base_and_its_last_right_and_different_version() {
  version mine.c 300
  exits 0 compare mine.c --family uniform
  has out bfs-per-move
  has err 'no previous version'
  sed 's/^  return score;/  return score + (game->rows > 6);/' "$top/impl/dice/cached-groups.c" >mine.c
  exits 1 compare mine.c
  matches out '^dice mine: wrong. It answered [0-9]+, but the answer is [0-9]+'
  has out '    7 2 1'
  version mine.c 900
  for _ in first 'unchanged since'; do
    exits 0 compare mine.c --family uniform
    matches out 'uniform .*[23][.][0-9]+× slower'
    has out 'previous version'
  done
  [ ! -e results/latest ]
}

test_old_and_new_are_files_or_names_smoke() {
  mkdir elsewhere
  version elsewhere/cached-groups.c 300
  exits 0 compare cached-groups elsewhere/cached-groups.c --family uniform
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
  refuses 'no dice family "cascade"' compare cached-groups --family cascade
}

run_tests
