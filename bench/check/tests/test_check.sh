#!/bin/sh
# How far the check reaches, and how long it may take.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

test_counts_that_overflow_16_bits_are_caught() {
  sed 's/^  return size;/  return (uint16_t)size;/' "$top/impl/dice/cached-groups.c" >narrow.c
  exits 1 gridbench run --quick --problem dice --family checker --pool 2 --add narrow.c --strategy narrow --out run
  equal "$(column run/summary.csv status ^main)" wrong
}

test_a_slow_reference_is_named_and_keeps_to_the_budget() {
  unpack_a_copy
  edit impl/dice/problem.c '1s/^/#include <unistd.h>\
/; s/^  const struct dice \*game = input;/& if (game->rows == 20 \&\& game->moves == 1000) sleep(2);/'
  exits 0 make -j2
  exits 0 build/gridbench run --quick --problem dice --family checker --size 4 --pool 2 --out ../run
  matches err 'dice: waiting for reference, which is at input [0-9]+ of [0-9]+ \(size 20, steps 1000\)'
  matches out 'The reference of dice is slow, so the check ran out of time'
  [ "$(column ../run/run.csv value ^checked_inputs)" -lt 110 ]
}

run_tests
