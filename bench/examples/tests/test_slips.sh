#!/bin/sh
# The slips of a first problem file. Each must be right, or be named with its cause.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

# problem FIELDS [MORE_OF_THE_FAMILY] <REST   writes p.c, whose family makes n digits at in->a.
problem() {
  cat >p.c <<END
#include <gridbench.h>
#include <math.h>
#include <stdio.h>
struct in { size_t n; int *a; double *d; const void *extra; };
static int table[9];
static inline long sum(const struct in *in) { long s = 0; for (size_t i = 0; i < in->n; i++) s += in->a[i]; return s; }
static void *digits(struct shape shape, struct rng *rng) {
  struct in *in = calloc(1, sizeof *in);
  in->n = (size_t)shape.size;
  in->a = malloc(in->n * sizeof *in->a);
  for (size_t i = 0; i < in->n; i++) in->a[i] = (int)rng_between(rng, 1, 8) + 0 * table[0];
  ${2:-}
  return in;
}
static inline bool is_odd(const void *in) { return (long)*((const struct in *)in)->d % 2; }
PROBLEM(.size = 200, $1);
FAMILY(digits, "Digits.");
$(cat)
END
}
summing() { echo 'STRATEGY(sum);' | problem "$@"; }
run() { gridbench run p.c --rounds 1 --no-scaling --pool 3 --out run "$@"; }
cell() { column run/summary.csv "$1" ",[0-9]+,$2,"; }

# fails NAME STATUS CAUSE   the run names the fault, and so does the command that it gives.
fails() {
  equal "$(cell status "$1")" "$2"
  matches run/failures.txt "^p $1: $2. It .*$3"
  exits 1 eval "$(grep -e "--strategy $1 " run/failures.txt | sed 1q)"
  tr -s '\n ' '  ' <out >said
  matches said "p $1: $2. It .*$3"
}

test_smoke_wrong_outputs_are_named_at_their_smallest_size() {
  problem '' 'OUTPUT(in->a, in->n);' <<'END'
static void twice(const struct in *in) { for (size_t i = 0; i < in->n; i++) in->a[i] *= 2; }
static void tail(const struct in *in) { twice(in); if (in->n % 64 == 17) in->a[16] = 99; }
static void beyond(const struct in *in) { twice(in); in->a[in->n] = 0; }
static void shortens(struct in *in) { twice(in); in->n--; }
STRATEGY(twice); STRATEGY(tail); STRATEGY(beyond); STRATEGY(shortens);
END
  exits 1 run
  equal "$(cell status twice)" ok
  fails tail wrong 'in->a\[16\] is 99, and twice has [0-9]+'
  has run/failures.txt '--strategy tail --family digits --size 17 '
  fails beyond wrong 'wrote past the end of in->a'
  fails shortens wrong 'left its input changed; .*OUTPUT'
}

test_floating_point_answers_have_a_tolerance_and_nan_agrees_only_with_nan() {
  strategies='
static double exact(const struct in *in) { return (double)sum(in) / 3; }
static float single(const struct in *in) { return (float)sum(in) / 3; }
static double never(const struct in *in) { return in->n == 5 ? NAN : exact(in); }
static double endless(const struct in *in) { return in->n == 5 ? INFINITY : exact(in); }
STRATEGY(exact); STRATEGY(single); STRATEGY(never); STRATEGY(endless);'
  echo "$strategies" | problem ''
  exits 1 run
  fails single wrong 'give the PROBLEM a .tolerance'
  echo "$strategies" | problem '.tolerance = 1e-6'
  exits 1 run
  equal "$(cell status single) $(cell status endless)" 'ok wrong'
  fails never wrong 'answered nan, where exact answered'
  summing '.tolerance = 1e-6' 'struct { double x; } *points = malloc(8); OUTPUT(points, 1);'
  refuses 'the .tolerance could not apply' run
}

test_verify_judges_where_several_answers_are_right() {
  problem '.verify = is_odd' 'in->d = malloc(8); SCRATCH(in->a, 1); OUTPUT(in->d, 1);' <<'END'
static void one(const struct in *in) { *in->d = 1; }
static void three(const struct in *in) { *in->d = 3; *in->a = 0; }
static void two(const struct in *in) { *in->d = 2; }
STRATEGY(one); STRATEGY(three); STRATEGY(two);
END
  exits 1 run
  equal "$(cell status one) $(cell status three)" 'ok ok'
  fails two wrong '.verify refuses'
}

test_a_reference_that_fails_gives_way_to_the_next() {
  problem '' <<'END'
static long crashes(const struct in *in) { if (in->n == 3) abort(); return sum(in); }
static long sorts(const struct in *in) { const long s = sum(in); in->a[0] = 0; return s; }
STRATEGY(crashes); STRATEGY(sorts); STRATEGY(sum);
END
  exits 1 run
  equal "$(cell status sum)" ok
  fails crashes crashed 'signal 6'
  fails sorts wrong OUTPUT
}

test_too_slow_at_the_ranked_size_is_no_failure_but_stuck_at_a_small_one_is() {
  export GRIDBENCH_PATIENCE=0.03
  problem '' <<'END'
static long slow(const struct in *in) { for (volatile size_t n = in->n; n >= 200;) {} return sum(in); }
static long again(const struct in *in) { return sum(in); }
STRATEGY(slow); STRATEGY(sum); STRATEGY(again);
END
  exits 0 gridbench run p.c --quick --pool 2 --out run
  equal "$(column run/summary.csv status ^main) $(column run/summary.csv checked ^main)" 'too-slow ok ok  peers peers'
  has out 'over 300 ms'
  has out GRIDBENCH_PATIENCE
  edit p.c 's/n >= 200/n == 7/'
  exits 1 run
  equal "$(cell status slow) $(cell status sum)" 'hung ok'
}

test_a_sweep_goes_on_where_all_were_stopped_and_takes_its_pool() {
  problem '.largest = 2000' <<'END'
#include "bench/tests/burn.h"
static long late(const struct in *in) { burn_ns(in->n == 2000 ? 90000000 : 0); return sum(in); }
static long stuck(const struct in *in) { for (volatile size_t n = in->n; n == 2000;) {} return sum(in); }
STRATEGY(late); STRATEGY(stuck);
END
  exits 0 gridbench run p.c --quick --pool 3 --rounds 1 --out run
  equal "$(column run/summary.csv status digits,2000,) $(column run/summary.csv pool digits,20,)" 'ok too-slow 3 3'
  equal "$(column run/summary.csv exponent_to digits,20,)" '2000 200'
  [ "$(column run/summary.csv bound_ns digits,2000,1,stuck | cut -d. -f1)" -ge 1000000000 ]
}

test_checking_an_answer_is_no_part_of_the_time_limit() {
  problem '.largest = 2000, .verify = is_odd' 'in->d = malloc(8); OUTPUT(in->d, 1);' <<'END'
static void one(const struct in *in) { *in->d = 1; }
STRATEGY(one);
END
  edit p.c 's/^static inline bool is_odd(const void .in) {/#include <unistd.h>\
& if (((const struct in *)in)->n == 1500) usleep(80000);/'
  GRIDBENCH_PATIENCE=0.03 exits 0 gridbench run p.c --sweep size=1500 --pool 2 --rounds 1 --out run
  equal "$(column run/summary.csv status)" 'ok ok'
}

test_a_family_that_fails_is_named() {
  summing '' 'if (in->n == 4) abort();'
  refuses 'the family digits ended with signal 6' run
  has err 'with size 4 and seed'
  summing '' 'for (volatile size_t n = in->n; n == 4;) {}'
  GRIDBENCH_PATIENCE=0.03 refuses 'the family digits gave no input' run
  summing '' 'in = NULL;'
  refuses 'returned NULL' run
  summing '' 'in->a[in->n] = 1;'
  refuses 'wrote past the end of a block of 4 bytes' run
  summing '' 'OUTPUT(in->a, in->n * sizeof *in->a);'
  refuses 'the count is of elements' run
  summing '' 'getchar();'
  refuses 'read the standard input' run
  summing '' 'in->extra = malloc((size_t)1 << 50);'
  refuses 'more memory' run
  echo 'static void idle(const struct in *in) { (void)in; } STRATEGY(idle);' | problem ''
  refuses 'no answer could be checked' run
}

test_a_family_that_refills_static_data_is_refused() {
  skip_unless_linux 'watching static data'
  summing '' 'table[1] = (int)in->n; in->extra = table;'
  refuses 'changes static data from one input to the next' run
}

test_a_fixed_seed_in_a_family_still_gives_other_inputs() {
  summing '' 'srand(42); srand48(42); in->a[0] = rand() % 999999 * 1000; in->a[1] = (int)lrand48() % 900; in->n = 2;'
  answers=$(for seed in 1 2 2; do gridbench solve p.c --family digits --seed "$seed"; done)
  equal "$(echo "$answers" | sed 's/...$//' | uniq | wc -l | xargs)" 2
  equal "$(echo "$answers" | sed 's/.*\(...\)$/\1/' | uniq | wc -l | xargs)" 2
}

test_a_verifier_sees_only_the_returned_length_and_its_crash_is_named() {
  problem '.verify = is_odd' 'in->d = calloc(1, sizeof *in->d); OUTPUT(in->d, 1, .length_returned = true);' <<'END'
static size_t whole(const struct in *in) { *in->d = 3; return 1; }
static size_t cut(const struct in *in) { return whole(in) - 1; }
STRATEGY(whole); STRATEGY(cut);
END
  exits 1 run
  equal "$(cell status whole)" ok
  fails cut wrong 'verify refuses'
  edit p.c 's/bool is_odd(const void .in) {/& if (((const struct in *)in)->n == 5) abort();/'
  exits 1 run
  fails whole wrong '.verify ended with'
  has run/failures.txt '--strategy whole --family digits --size 5 '
}

test_a_check_that_sees_one_answer_says_so() {
  summing ''
  exits 0 run
  lacks run/run.csv 'has the same answer'
  summing '' 'in->n = 0;'
  exits 0 run
  has run/run.csv 'has the same answer'
}

test_an_answer_that_the_input_does_not_fix_is_named() {
  problem '' 'in->a = malloc(in->n * sizeof *in->a); OUTPUT(in->a, in->n);' <<'END'
static void idle(const struct in *in) { (void)in; }
static void clears(const struct in *in) { memset(in->a, 0, in->n * sizeof *in->a); }
STRATEGY(idle); STRATEGY(clears);
END
  exits 1 run
  fails clears wrong 'neither the family nor idle set it'
  problem '' <<'END'
#include <unistd.h>
static long unsteady(const struct in *in) { return sum(in) + getpid(); }
STRATEGY(unsteady);
END
  exits 1 run
  has run/failures.txt 'its answer is not fixed by the input'
}

test_smoke_a_family_may_use_tables_pointers_rand_and_getline() {
  printf 'a line that is longer than the first block\n' >words.txt
  problem '' '
  static int *shared; if (!shared) { shared = malloc(4); *shared = 5; }
  table[8] = 7; in->extra = shared; in->a[0] = rand() % 9;
  long (**function)(const struct in *) = malloc(sizeof *function); *function = sum; in->d = (void *)function;
  FILE *file = fopen("words.txt", "r"); size_t room = 2; char *line = malloc(room);
  in->a[0] += (int)getline(&line, &room, file); fclose(file); free(line);' <<'END'
static long known(const struct in *in) { return sum(in) + 12; }
static long looks_up(const struct in *in) { return (*(long (**)(const struct in *))(void *)in->d)(in) + table[8] + *(const int *)in->extra; }
STRATEGY(known); STRATEGY(looks_up);
int main(void) { return 1; }
END
  exits 0 gridbench run p.c --quick --pool 4 --out run
  equal "$(column run/summary.csv status | tr ' ' '\n' | sort -u)" ok
  equal "$(gridbench solve p.c --size 1 --seed 3)" "$(gridbench solve p.c --size 1 --seed 3 --strategy looks_up)"
  [ "$(gridbench solve p.c --size 1 --seed 3)" != "$(gridbench solve p.c --size 1 --seed 4)" ]
}

test_a_time_near_the_cost_of_the_call_is_marked() {
  skip_if_sanitized 'the loop is slow under the sanitizers'
  echo 'static long first(const struct in *in) { return (long)in->n; } STRATEGY(first);' | problem ''
  exits 0 run --rounds 9
  has run/summary.csv near-call-cost
  has err 'its own reference'
}

test_what_a_file_lacks_is_named() {
  problem '' </dev/null
  refuses 'needs a STRATEGY' run
  summing '.largest = 100'
  refuses '.size is 200, but it must lie' run
  edit p.c 's/.size = 200,//'
  refuses 'needs a .size' run
  summing ''
  edit p.c '/^FAMILY/d'
  refuses 'needs a FAMILY' run
  edit p.c '/^PROBLEM/d'
  refuses 'no line that starts with PROBLEM' run
  echo 'static double half(const struct in *in) { return sum(in) / 2.0; } STRATEGY(sum); STRATEGY(half);' | problem ''
  refuses 'sum returns an integer, but half returns a floating-point number' run
  echo 'STRATEGY(sum); STRATEGY(sum);' | problem ''
  refuses 'gridbench_strategy_sum' run
  echo 'static const void *self(const struct in *in) { return in; } STRATEGY(self);' | problem ''
  refuses 'a strategy returns nothing, an integer' run
  awk 'BEGIN { for (i = 0; i < 64; i++) print "static long s" i "(const struct in *in) { return sum(in); } STRATEGY(s" i ");" }' | problem ''
  refuses 'at most 64 families and strategies' run
}

run_tests
