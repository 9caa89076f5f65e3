#!/bin/sh
# --against, in a checkout of its own with a short history.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

commit() { git add -A && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm "$1" && git tag "$1"; }
against() { build/gridbench run --quick --problem dice --family checker --pool 4 --out ../run --against "$@"; }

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
  # So much slower that no noise could hide it: this asserts the verdict, and not a speed.
  edit inputs/dice/die.h 's/^  while (!die_roll/  for (volatile int i = 0; game->moves == 1000 \&\& i < 300; i++) {} &/'
  exits 0 make -j2
  before=$(git status --short && cksum .git/index)

  exits 1 against first --fail-slower 50 --strategy cached-groups,cycle-skip,arrived --report
  matches out '^Slowdown: cached-groups is slower than at first in dice on checker'
  matches out 'cycle-skip +no change.*the same machine code'
  has out 'New in dice since first: arrived.'
  has out 'Removed from dice since first: gone.'
  equal "$(column ../run/summary.csv versus_verdict first)" 'faster same-code'
  has ../run/index.html 'cached-groups is slower than at first'
  recipe impl/README.md '# Did my change make it faster?' | sed 's/HEAD/first --quick --pool 2 --out ..\/run/' >../recipe
  exits 0 sh -e ../recipe
  matches out 'cached-groups +slower'
  exits 0 against first --strategy cached-groups --fail-slower 1000000

  exits 0 against broken --strategy lap-count
  equal "$(column ../run/summary.csv status)" 'ok wrong'
  has out 'is no finding'
  refuses 'inputs/dice/input.h differs at other-input' against other-input --strategy cached-groups,cycle-skip
  refuses 'no such revision' against '--output=x'
  refuses 'this needs git' env PATH=/nowhere build/gridbench run --against first
  equal "$(git status --short && cksum .git/index)" "$before"
}

test_the_release_is_a_revision() {
  git -C "$top" cat-file -e b961564 2>/dev/null || skip 'there is no history here'
  exits 0 gridbench run --quick --family random --pool 2 --rounds 1 --against b961564 --out run
  equal "$(column run/summary.csv status b961564 | tr ' ' '\n' | uniq -c | xargs)" '9 ok'
}

run_tests
