#!/bin/sh
# --against and its gate, in a checkout of its own with a short history. Every slowdown here is so
# large that no noise could hide it: these assert a verdict, and not a speed.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

commit() { git add -A && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm "$1" && git tag "$1"; }
against() { build/gridbench run --quick --problem dice --family checker --pool 4 --out ../run --against "$@"; }
gate() { against first --fail-slower 50 --strategy cached-groups "$@"; }
last_line() { tail -n 1 out; }

start_history() {
  skip_without git
  unpack_a_copy
  cp bench/tests/burn.h impl
  git init -q .
  commit first
}

# at_the_start CODE   puts it at the start of cached-groups, in place of any earlier edit.
at_the_start() {
  git checkout -q first -- impl
  edit impl/dice/cached-groups.c "1s|^|#include \"impl/burn.h\"\\
|; s|^static int64_t solve.*|& $1|"
  exits 0 make -j2
}

test_against_a_revision() {
  skip_without git
  unpack_a_copy
  git init -q .
  echo 'long twice(long score) { return 2 * score; }' >impl/dice/helper.c
  edit impl/dice/lap-count.c 's/^  return score;/  long twice(long); return twice(score) \/ 2;/'
  cp impl/dice/cached-groups.c impl/dice/gone.c
  commit first
  edit impl/dice/helper.c 's/2 \*/4 */'
  commit broken
  edit inputs/dice/input.h 's/size_t rows/size_t spare[99], rows/'
  commit other-input
  git checkout -q first -- .
  mv impl/dice/gone.c impl/dice/arrived.c
  edit impl/dice/cycle-skip.c '1s/$/\
\/\/ A comment moves every line./'
  edit inputs/dice/die.h 's/^  while (!die_roll/  for (volatile int i = 0; game->moves == 1000 \&\& i < 300; i++) {} &/'
  exits 0 make -j2
  before=$(git status --short && cksum .git/index)

  exits 1 against first --fail-slower 50 --strategy cached-groups,cycle-skip,arrived --report
  matches out '^Slowdown: cached-groups is slower than at first in dice on checker'
  matches out 'cycle-skip +the same machine code'
  equal "$(last_line)" 'The gate of 50% against first failed. 2 compared (1 slower), 1 not compared.'
  has out 'New in dice since first: arrived.'
  has out 'Removed from dice since first: gone.'
  equal "$(column ../run/summary.csv versus_verdict first)" 'faster same-code'
  equal "$(sed 1q ../run/comparison.md)" '**The gate of 50% against first failed.** 2 compared (1 slower), 1 not compared.'
  equal "$(grep -c cached-groups ../run/comparison.md)" 1
  matches ../run/comparison.md '^- ..dice cached-groups... On checker: [0-9.]+× slower'
  has ../run/comparison.md 'The same machine code: dice cycle-skip.'
  has ../run/index.html 'cached-groups is slower than at first'
  recipe impl/README.md '# Did my change make it faster?' | sed 's/HEAD/first --quick --pool 2 --out ..\/run/' >../recipe
  exits 0 sh -e ../recipe
  matches out 'cached-groups +[0-9.]+× slower'
  exits 0 against first --strategy cached-groups --fail-slower 1000000

  exits 0 against broken --strategy lap-count
  equal "$(column ../run/summary.csv status)" 'ok wrong'
  has out "not compared: the revision's copy is wrong"
  exits 2 against broken --strategy lap-count --fail-slower 5
  equal "$(last_line)" 'Nothing could be compared with broken. 0 compared, 1 not compared.'
  exits 2 against first --strategy arrived --fail-slower 5
  refuses 'could never fail' against first --fail-slower 5 --rounds 5
  exits 0 against broken --against first --strategy cycle-skip --fail-slower 5
  has err '"first" is used and "broken" is not'
  equal "$(last_line)" 'The gate of 5% against first passed. 1 compared, 0 not compared.'
  refuses 'inputs/dice/input.h differs at other-input' against other-input --strategy cached-groups,cycle-skip
  refuses 'no such revision' against '--output=x'
  refuses 'this needs git' env PATH=/nowhere build/gridbench run --against first
  equal "$(git status --short && cksum .git/index)" "$before"
}

test_the_mean_fails_the_gate_where_the_median_sees_nothing() {
  start_history
  # Each slice then holds one input, and only that of seed 30 is slow.
  at_the_start 'if (game->moves == 777) burn_ns(2000000);'
  commit burning
  slow=$(build/gridbench gen dice random --seed 30 | sed -n 2p | cut -d ' ' -f 1-4 | tr -d ' ')
  at_the_start "const uint8_t *c = game->cells; if (game->moves == 777) burn_ns(c[0] * 1000 + c[1] * 100 + c[2] * 10 + c[3] == $slow ? 80000000 : 2000000);"
  exits 1 gate --against burning --family random --pool 30 --seed 7 --steps 777
  matches out 'cached-groups +[0-9.]+× slower .* in the mean over all inputs'
  has out 'gen dice random --size 20 --steps 777 --seed 30'
  has ../run/comparison.md '--seed 30'
  equal "$(column ../run/summary.csv worst_input ,random, | cut -d ' ' -f 1)" 23
}

test_what_only_the_revision_finishes_is_a_regression() {
  start_history
  at_the_start 'while (game->rows > 20) burn_ns(1);'
  exits 1 gate
  matches out '^Slowdown: .*now too-slow at size [0-9]+, steps [0-9]+, where the revision finished'
  at_the_start 'while (game->moves == 77777) burn_ns(1);'
  exits 1 gate --steps 77777 --pool 1
  has out 'now too-slow here, where the revision finished'
}

test_the_release_is_a_revision() {
  git -C "$top" cat-file -e b961564 2>/dev/null || skip 'there is no history here'
  exits 0 gridbench run --quick --family random --pool 2 --rounds 1 --against b961564 --out run
  equal "$(column run/summary.csv status b961564 | tr ' ' '\n' | uniq -c | xargs)" '9 ok'
}

run_tests
