#!/bin/sh
# --against and its gate, in a checkout of its own with a short history. Every slowdown here is so
# large that no noise could hide it: these assert a verdict, and not a speed.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

against() { build/gridbench run --quick --problem dice --family checker --pool 4 --out ../run --against "$@"; }
gate() { against first --fail-slower 50 --strategy cached-groups "$@"; }
fact() { column ../run/run.csv value "^$1,"; }

enter_a_checkout() {
  unpack_a_copy
  start_history
  cp bench/tests/burn.h impl
  commit first
}

# at_the_start CODE   puts it at the start of cached-groups, in place of any earlier edit.
at_the_start() {
  git checkout -q first -- impl/dice/cached-groups.c
  edit impl/dice/cached-groups.c "1s|^|#include \"impl/burn.h\"\\
|; s|^static int64_t solve.*|& $1|"
}

test_against_a_revision() {
  enter_a_checkout
  edit impl/dice/lap-count.c 's/^  return score;/  return score + 1;/'
  commit broken
  git checkout -q first -- .
  at_the_start 'if (game->moves == 1000 \&\& game->rows == 20) burn_ns(300000);'
  edit impl/dice/eager-groups.c '1s/$/\
\/\/ A comment moves every line./'
  before=$(git status --short --untracked-files=no && cksum .git/index)

  exits 1 against first --fail-slower 50 --strategy cached-groups,eager-groups --report
  equal "$(fact gate) $(fact compared) $(fact not_compared)" 'failed 4 0'
  equal "$(column ../run/summary.csv versus_verdict '^main.*first')/$(column ../run/summary.csv fails_gate '^main.*first')" 'faster same-code/1 0'
  has ../run/samples.csv ,confirm
  for said in out ../run/comparison.md ../run/index.html; do matches "$said" 'cached-groups.*× slower'; done
  recipe bench/manual/strategies.md '# Did my change make it faster?' | sed 's/HEAD/first --quick --pool 2 --out ..\/run/' >../recipe
  exits 0 sh -e ../recipe
  matches out 'cached-groups.*× slower'
  exits 0 gate --fail-slower 1000000
  equal "$(fact gate)" passed

  exits 2 against broken --strategy lap-count --fail-slower 5
  equal "$(column ../run/summary.csv status ^main) $(fact gate) $(fact compared)" 'ok wrong undecided 0'
  refuses 'could never' against first --fail-slower 5 --rounds 5
  refuses 'no such revision' against '--output=x'
  equal "$(git status --short --untracked-files=no && cksum .git/index)" "$before"

  git checkout -q first -- .
  git mv impl/dice/eager-groups.c impl/dice/renamed.c
  exits 0 against first --fail-slower 5 --strategy cached-groups,renamed
  equal "$(fact gate)" undecided
  has out eager-groups
}

test_the_mean_fails_the_gate_where_the_median_sees_nothing() {
  enter_a_checkout
  # Each slice then holds one input, and only that of seed 10 is slow.
  at_the_start 'if (game->moves == 777) burn_ns(1000000);'
  commit burning
  slow=$(build/gridbench gen dice random --seed 10 | sed -n 2p | cut -d ' ' -f 1-4 | tr -d ' ')
  at_the_start "const uint8_t *c = game->cells; if (game->moves == 777) burn_ns(c[0] * 1000 + c[1] * 100 + c[2] * 10 + c[3] == $slow ? 30000000 : 1000000);"
  exits 1 build/gridbench run --problem dice --strategy cached-groups --family random --pool 12 --seed 7 --steps 777 \
    --rounds 15 --against burning --fail-slower 50 --out ../run
  equal "$(column ../run/summary.csv versus_mean_verdict burning)" faster
  equal "$(column ../run/summary.csv worst_input ,random, | cut -d ' ' -f 1)/$(column ../run/summary.csv timed_inputs)" '3/12 12'
  has out 'gen dice random --size 20 --steps 777 --seed 10'
  has ../run/comparison.md '--seed 10'
}

test_what_only_the_revision_finishes_is_a_regression() {
  enter_a_checkout
  export GRIDBENCH_PATIENCE=0.05
  at_the_start 'while (game->rows > 20) burn_ns(1);'
  exits 1 gate
  equal "$(fact gate)" failed
  at_the_start 'while (game->moves == 77777) burn_ns(1);'
  exits 1 gate --steps 77777 --pool 1
  equal "$(fact gate) $(column ../run/summary.csv status)" 'failed too-slow ok'
}

test_a_loss_on_all_but_the_largest_inputs_fails_the_gate() {
  enter_a_checkout
  at_the_start 'if (game->rows < 20) burn_ns(100000);'
  exits 1 gate --strategy eager-groups
  equal "$(column ../run/summary.csv size ^small)/$(column ../run/summary.csv steps ^small)" '2 2 20 20/1000 1000 1 1'
  equal "$(column ../run/summary.csv strategy ^small | tr ' ' '\n' | sort -u)" cached-groups
  matches out 'checker at board side 2 .*× slower'
  exits 0 build/gridbench report ../run
  has ../run/dice-builds.svg 'board side 2'
  exits 0 gate --size 20 --fail-slower 1000
  lacks ../run/summary.csv small,
}

run_tests
