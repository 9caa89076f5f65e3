#!/bin/sh
# `compare` and the gate on a user's library, in its own repository. Every difference here is of
# known CPU time, and far beyond any noise.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

briefly='--pool 4 --rounds 8'
# shellcheck disable=SC2086 # it is several words
gate() { gridbench run perf/sums.c $briefly --fail-slower 50 --out ../run --against "$@"; }
# shellcheck disable=SC2086
compare() { XDG_CACHE_HOME=$PWD/../cache gridbench compare $briefly "$@"; }
fact() { column ../run/run.csv value "^$1,"; }
says() {
  tr -s '\n ' ' ' <"$1" >../unwrapped
  has ../unwrapped "$2"
}

enter_a_library() {
  mkdir -p library/src library/perf
  cd library
  cp "$top/bench/tests/burn.h" src
  cat >src/list.h <<'END'
#include <stddef.h>
struct list { size_t count; int *items; };
long sum_forwards(const struct list *list);
long sum_backwards(const struct list *list);
END
  cat >src/list.c <<'END'
#include "list.h"
#include "burn.h"
#include <assert.h>
long sum_forwards(const struct list *list) {
  long sum = 0;
  burn_ns(FORWARDS_NS);
  for (size_t i = 0; i < list->count; i++) sum += list->items[i];
  return sum;
}
long sum_backwards(const struct list *list) {
  assert(list->items);
  long sum = 0;
  burn_ns(60000);
  for (size_t i = list->count; i > 0; i--) sum += list->items[i - 1];
  return sum;
}
END
  cat >perf/sums.c <<'END'
// gridbench: -I../src -DFORWARDS_NS=60000
#include <gridbench.h>
#include "list.h"
static void *digits(struct shape shape, struct rng *rng) {
  struct list *list = malloc(sizeof *list);
  list->count = shape.size;
  list->items = malloc(list->count * sizeof *list->items);
  for (size_t i = 0; i < list->count; i++) list->items[i] = rng_between(rng, 0, 9);
  return list;
}
static long forwards(const struct list *list) { return sum_forwards(list); }
static long backwards(const struct list *list) { return sum_backwards(list); }
PROBLEM(.size = 100, .largest = 100);
FAMILY(digits, "From 0 to 9.");
STRATEGY(forwards);
STRATEGY(backwards);
END
  start_history
  commit first
}

test_the_gate_on_a_gain_a_loss_and_a_refactoring() {
  enter_a_library
  edit perf/sums.c 's/_NS=60000/_NS=15000/'
  edit src/list.c '1s|$|\
// This moves the assert.|'
  exits 0 gate first
  equal "$(fact gate) $(column ../run/summary.csv versus_verdict '^main.*first')" 'passed slower same-code'
  commit gain

  edit src/list.c 's/burn_ns(60000)/burn_ns(240000)/'
  exits 1 gate gain
  equal "$(column ../run/summary.csv fails_gate '^main.*gain')" '0 1'
  command=$(sed -n 's/^    \(.*gridbench run .*\)/\1/p' out)
  exits 0 eval "$command --rounds 8 --out ../run"
  matches out 'backwards .*× slower'

  git checkout -q gain -- .
  edit src/list.h 's/size_t count; int \*items;/char name[40]; short *items; size_t count;/'
  exits 0 gate gain
  equal "$(fact gate) $(fact not_compared)" 'passed 0'
}

test_a_renaming_hides_nothing() {
  enter_a_library
  for file in src/list.h src/list.c perf/sums.c; do edit "$file" 's/sum_backwards/list_total/g'; done
  exits 0 gate first
  equal "$(fact gate)" passed
  git checkout -q first -- .
  edit perf/sums.c 's/\([ (]\)backwards/\1reversed/'
  exits 0 gate first
  equal "$(fact gate)" undecided
  says out 'never compared: backwards.'

  git checkout -q first -- .
  printf 'static void *more(struct shape s, struct rng *r) { return digits(s, r); }\nFAMILY(more, "");\n' >>perf/sums.c
  commit two
  edit perf/sums.c 's/more/others/; s/_NS=60000/_NS=15000/'
  exits 0 gate two
  equal "$(fact gate)" undecided
  says out 'never compared: the family more.'
}

test_other_answers_are_a_finding_unless_the_family_has_changed() {
  enter_a_library
  edit src/list.c 's/long sum = 0/long sum = 1/'
  exits 1 gate first
  equal "$(fact gate)" failed
  git checkout -q first -- .
  edit perf/sums.c 's/rng, 0, 9/rng, 0, 8/'
  exits 0 gate first
  equal "$(fact gate)" undecided
  tail -n 1 out >../last
  has ../last 'families and answers both differ'
}

test_compare_times_each_strategy_that_the_last_edit_changed() {
  enter_a_library
  exits 0 compare perf/sums.c
  matches out '^family +forwards +backwards$'
  cp -R . ../old
  edit src/list.c 's/  burn_ns(FORWARDS_NS);/&\
  burn_ns(180000);/'
  printf 'static long again(const struct list *list) { return sum_backwards(list); }\nSTRATEGY(again);\n' >>perf/sums.c
  exits 0 compare perf/sums.c
  has out 'forwards against its previous version'
  matches out 'digits .*× slower'
  has out 'again against forwards'
  lacks out backwards
  exits 0 compare perf/sums.c
  has out unchanged
  exits 0 compare ../old/perf/sums.c perf/sums.c
  has out 'forwards against ../old/perf/sums.c'
  lacks out backwards

  edit src/list.c 's/long sum = 0/long sum = 1/'
  exits 1 compare perf/sums.c
  eval "$(tail -n 1 out)"
  exits 0 compare perf/sums.c
  has err 'no previous version'
}

test_compare_gives_no_figure_for_a_family_that_the_older_version_lacks() {
  enter_a_library
  exits 0 compare perf/sums.c
  edit perf/sums.c 's/^FAMILY/static void *more(struct shape s, struct rng *r) { return digits(s, r); }\
FAMILY(more, "");\
&/'
  exits 0 compare perf/sums.c
  matches out '^more .*not compared: new'
  matches out '^digits .*×'
  lacks out Overall
  edit perf/sums.c 's/rng, 0, 9/rng, 0, 8/'
  exits 0 compare perf/sums.c
  says out 'the families and the answers both differ'
  lacks out ×
}

# The branch changes only the README, while main gets faster. GitHub then tests their merge.
test_the_ci_recipe_compares_a_merge_with_its_base() {
  enter_a_library
  edit perf/sums.c 's/_NS=60000/_NS=15000/'
  commit faster
  git checkout -q -b branch first
  echo >README.md
  commit readme
  exits 1 gate faster
  has out "--against $(git rev-parse --short first)"
  git clone -q --depth 1 --no-single-branch "file://$PWD" ../shallow
  (
    cd ../shallow
    git fetch -q --depth 1 origin tag faster
    exits 1 gate faster
    says out 'too shallow to tell whether faster is an ancestor'
  )

  git checkout -q faster
  git -c user.name=test -c user.email= -c commit.gpgsign=false merge -q --no-ff -m merge branch
  git branch merged
  git clone -q --depth 2 --branch merged "file://$PWD" ../runner
  cd ../runner
  sed -n 's/^ *-* run: \(gridbench run .*\)/\1/p; s/^ *run: \(cat .*\)/\1/p' "$top/bench/manual/gate.md" |
    sed 's/sort[.]c/sums.c/' >../steps
  exits 0 env GITHUB_STEP_SUMMARY=../summary sh -e ../steps
  has ../summary 'passed'
  has ../summary 'The same machine code: forwards and backwards.'
  lacks out shallow
}

run_tests
