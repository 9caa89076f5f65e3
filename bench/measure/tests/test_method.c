// The method on a made-up machine, whose paired ratios scatter by 8% from round to round.
#include "bench/measure/tests/simulated.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/warnings.h"
#include "inputs/tests/unit.h"

static const double usual_ns = 4e6;

static void reset_machine(void) {
  machine.rng = (struct rng){1};
  machine.scatter = 0.08 / sqrt(2);
  machine.disturbed = 0;
  machine.rare_input_ns = 0;
}

static struct plan *two_strategies(double speedup, size_t rounds) {
  struct plan *plan = simulated_plan();
  simulated_strategy(plan, "a");
  simulated_strategy(plan, "b");
  simulated_case(plan, (const double[]){usual_ns, usual_ns / speedup}, rounds);
  time_main_suite(plan);
  return plan;
}

// Each pair is a case of its own.
static struct plan *gate_on_pairs(size_t pairs, double slowdown, double threshold, size_t rounds) {
  struct plan *plan = simulated_plan();
  simulated_revision(plan, simulated_strategy(plan, "a"));
  set_gate(plan->run, threshold);
  for (size_t i = 0; i < pairs; i++)
    simulated_case(plan, (const double[]){usual_ns * slowdown, usual_ns}, rounds);
  time_main_suite(plan);
  compare_with_revision(plan);
  return plan;
}

static const struct comparison *first_comparison(const struct plan *plan) {
  return plan->main_suite.items[0]->comparisons.items[0];
}

static bool holds(struct estimate estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

TEST(intervals_hold_for_no_difference_at_the_margin_and_for_a_large_speedup) {
  static const double speedups[] = {1, 1.03, 7};
  reset_machine();
  for (size_t i = 0; i < sizeof speedups / sizeof *speedups; i++) {
    size_t held = 0;
    for (size_t trial = 0; trial < 1000; trial++)
      held += holds(first_comparison(two_strategies(speedups[i], 0))->usual.speedup, speedups[i]);
    assert_in_range(held, 940, 990);
  }
}

TEST(intervals_hold_at_a_gate) {
  reset_machine();
  size_t held = 0;
  size_t passed = 0;
  for (size_t trial = 0; trial < 1000; trial++) {
    const struct plan *plan = gate_on_pairs(1, 1.05, 0.05, 0);
    held += holds(first_comparison(plan)->usual.speedup, 1 / 1.05);
    passed += plan->run->gate == GATE_PASSED;
  }
  assert_in_range(held, 940, 990);
  assert_in_range(passed, 0, 25);
}

static size_t count_gates(size_t trials, enum gate counted, size_t pairs, double slowdown,
                          double threshold, size_t rounds) {
  size_t count = 0;
  for (size_t trial = 0; trial < trials; trial++)
    count += gate_on_pairs(pairs, slowdown, threshold, rounds)->run->gate == counted;
  return count;
}

TEST(many_unchanged_pairs_seldom_fail_a_gate) {
  enum { QUICK_ROUNDS = 9 };
  reset_machine();
  assert_in_range(count_gates(40, GATE_FAILED, 62, 1, 0.05, 0), 0, 2);
  assert_in_range(count_gates(40, GATE_FAILED, 62, 1, 0.05, QUICK_ROUNDS), 0, 2);
  assert_in_range(count_gates(40, GATE_FAILED, 62, 1, 0.01, 0), 0, 2);
  assert_in_range(count_gates(40, GATE_FAILED, 62, 1, 0.01, QUICK_ROUNDS), 0, 2);
}

TEST(a_gate_tells_a_slowdown_from_none) {
  reset_machine();
  assert_int_equal(count_gates(100, GATE_PASSED, 1, 1.08, 0.05, 0), 0);
  assert_int_equal(count_gates(100, GATE_FAILED, 1, 1.2, 0.05, 0), 100);
  assert_in_range(count_gates(100, GATE_PASSED, 1, 1, 0.05, 0), 90, 100);
}

static size_t count_samples(const struct row *row, enum stage stage) {
  size_t count = 0;
  FOR_EACH (sample, row->samples)
    count += sample->stage == stage && !sample->is_pass;
  return count;
}

TEST(a_failure_is_confirmed_on_top_of_a_fixed_count) {
  reset_machine();
  const struct comparison *change = first_comparison(gate_on_pairs(1, 2, 0.05, 7));
  assert_int_equal(change->gate, GATE_FAILED);
  assert_int_equal(change->usual.stage, CONFIRM_STAGE);
  assert_int_equal(count_samples(change->subject, PILOT_STAGE), 0);
  assert_int_equal(count_samples(change->subject, MAIN_STAGE), 7);
  assert_int_equal(count_samples(change->subject, CONFIRM_STAGE), (size_t)change->usual.rounds);
}

TEST(the_pilot_gives_no_figure) {
  reset_machine();
  const struct comparison *step = first_comparison(two_strategies(1, 0));
  assert_int_equal(count_samples(step->subject, PILOT_STAGE), PILOT_ROUNDS);
  assert_int_equal(count_samples(step->subject, MAIN_STAGE), (size_t)step->usual.rounds);
}

TEST(a_rare_cost_is_slower_although_the_usual_input_is_faster) {
  reset_machine();
  machine.rare_input_ns = 32 * usual_ns;
  const struct plan *plan = gate_on_pairs(1, 0.8, 0.05, 0);
  const struct comparison *change = first_comparison(plan);
  assert_int_equal(change->usual.verdict, FASTER);
  assert_int_equal(change->mean.stage, CONFIRM_STAGE);
  assert_true(holds(change->mean.speedup, 1 / 2.8));
  assert_true(fabs(change->subject->mean_ns / change->baseline->mean_ns - 2.8) < 0.2);
  assert_int_equal(change->verdict, SLOWER);
  assert_int_equal(plan->run->gate, GATE_FAILED);
}

// Today's code takes `slowdown` times as long, and `rare_ns` more on input 0. Timed one by one, its
// inputs all seem 30% slower than that, as if the machine had drifted.
static const struct comparison *gate_after_single_inputs(double slowdown, double rare_ns) {
  reset_machine();
  machine.rare_input_ns = rare_ns;
  struct plan *plan = simulated_plan();
  simulated_revision(plan, simulated_strategy(plan, "a"));
  set_gate(plan->run, 0.05);
  const struct bench_case *at =
      simulated_case(plan, (const double[]){usual_ns * slowdown, usual_ns}, 0);
  time_main_suite(plan);
  double now[16], then[16];
  for (size_t input = 0; input < 16; input++) {
    then[input] = usual_ns;
    now[input] = 1.3 * (usual_ns * slowdown + (input == 0 ? rare_ns : 0));
  }
  struct comparison *change = at->comparisons.items[0];
  change->subject->pace->input_ns = now;
  change->baseline->pace->input_ns = then;
  compare_inputs(change);
  compare_with_revision(plan);
  return change;
}

static bool has_passes(const struct comparison *change) {
  FOR_EACH (sample, change->subject->samples)
    if (sample->is_pass)
      return true;
  return false;
}

TEST(passes_are_spared_unless_single_inputs_lose_unequally) {
  const struct comparison *change = gate_after_single_inputs(0.8, 0);
  assert_int_equal(change->gate, GATE_PASSED);
  assert_true(holds(change->mean.speedup, 1 / 0.8));
  assert_false(has_passes(change));
  change = gate_after_single_inputs(2, 0);
  assert_int_equal(change->gate, GATE_FAILED);
  assert_false(has_passes(change));
  change = gate_after_single_inputs(1, 3 * usual_ns);
  assert_int_equal(change->gate, GATE_FAILED);
  assert_true(has_passes(change));
}

static struct plan *unchanged_but(const double *true_ns, void (*spoil)(struct plan *plan)) {
  reset_machine();
  machine.scatter = 0.001;
  struct plan *plan = simulated_plan();
  simulated_revision(plan, simulated_strategy(plan, "a"));
  set_gate(plan->run, 0.05);
  spoil(plan);
  simulated_case(plan, true_ns, 0);
  time_main_suite(plan);
  compare_with_revision(plan);
  return plan;
}

static void leave_alone(struct plan *plan) {
  (void)plan;
}

static void add_new_strategy(struct plan *plan) {
  simulated_strategy(plan, "new");
}

static void rename_a_strategy(struct plan *plan) {
  add_new_strategy(plan);
  add_word(&plan->run->problems.items[0]->removed, "gone");
}

static void break_the_revision(struct plan *plan) {
  plan->contenders.items[1]->fault.status = WRONG;
}

static void skip_a_large_input(struct plan *plan) {
  plan->contenders.items[0]->skipped_inputs = 1;
}

TEST(what_was_not_ruled_out_has_not_passed) {
  const double usual[] = {usual_ns, usual_ns, usual_ns};
  const double too_slow_for_a_mean[] = {1e10, 1e10};
  assert_int_equal(unchanged_but(usual, leave_alone)->run->gate, GATE_PASSED);
  assert_int_equal(unchanged_but(usual, add_new_strategy)->run->gate, GATE_PASSED);
  assert_int_equal(unchanged_but(usual, rename_a_strategy)->run->gate, GATE_UNDECIDED);
  assert_int_equal(unchanged_but(usual, break_the_revision)->run->gate, GATE_UNDECIDED);
  assert_int_equal(unchanged_but(too_slow_for_a_mean, leave_alone)->run->gate, GATE_UNDECIDED);
  assert_int_equal(unchanged_but(usual, skip_a_large_input)->run->gate, GATE_FAILED);
}

TEST(disturbed_rounds_do_not_count_between_strategies) {
  reset_machine();
  machine.disturbed = 0.4;
  const struct comparison *step = first_comparison(two_strategies(1.09, 400));
  assert_true(holds(step->usual.speedup, 1.09));
  assert_in_range((size_t)step->usual.rounds, 110, 180);
  assert_true(holds(step->baseline->time, usual_ns));
  assert_true(step->subject->rank == 1 && step->baseline->rank == 2);
}

TEST(disturbed_rounds_count_between_versions_and_where_too_few_were_calm) {
  reset_machine();
  machine.disturbed = 0.4;
  const struct comparison *change = first_comparison(gate_on_pairs(1, 1, 10, 400));
  assert_int_equal((size_t)change->usual.rounds, 400);
  machine.disturbed = 0.9;
  assert_in_range((size_t)first_comparison(two_strategies(1, 12))->usual.rounds, 10, 12);
}

TEST(the_first_family_gets_its_rounds_before_near_ties_elsewhere) {
  enum { OTHER_FAMILIES = 20 };
  reset_machine();
  struct plan *plan = simulated_plan();
  simulated_strategy(plan, "a");
  simulated_strategy(plan, "b");
  simulated_case(plan, (const double[]){usual_ns, usual_ns / 7}, 0);
  for (size_t i = 0; i < OTHER_FAMILIES; i++)
    simulated_case(plan, (const double[]){usual_ns, usual_ns}, 0);
  const struct bench_case *far_apart =
      simulated_case(plan, (const double[]){usual_ns, usual_ns / 7}, 0);
  time_main_suite(plan);
  const struct estimate headline = first_comparison(plan)->usual.speedup;
  assert_true(headline.high / headline.low < 1.07);
  assert_in_range(count_samples(far_apart->rows.items[0], MAIN_STAGE), FEWEST_FOR_INTERVAL, 12);
}

TEST(the_mean_and_the_slowest_input_carry_no_drift) {
  const double drift = 1.6; // since the rounds
  reset_machine();
  machine.scatter = 0;
  machine.rare_input_ns = 16 * usual_ns;
  struct row *row = two_strategies(1, 21)->main_suite.items[0]->rows.items[1];
  double input_ns[16];
  for (size_t input = 0; input < 16; input++)
    input_ns[input] = drift * usual_ns * (input == 0 ? 17 : 1);
  row->pace->input_ns = input_ns;
  summarise_inputs(row);
  assert_true(fabs(row->mean_ns - 2 * usual_ns) < 1);
  assert_true(fabs(row->worst_ns - 17 * usual_ns) < 1);
  assert_true(row->worst_input == 0 && row->timed_inputs == 16);
}

TEST(a_slow_spell_among_the_single_inputs_leaves_the_mean_alone) {
  enum { POOL = 1000, SLICE = 200, SLOW_SPELL = 300 };
  reset_machine();
  machine.scatter = 0;
  struct bench_case *at = two_strategies(1, 21)->main_suite.items[0];
  struct row *row = at->rows.items[1];
  at->pool = POOL;
  FOR_EACH (sample, row->samples) {
    sample->first_input = 0;
    sample->iterations = SLICE;
  }
  const struct job *job = job_for_inputs(row, POOL);
  double input_ns[POOL];
  for (size_t turn = 0; turn < POOL; turn++)
    input_ns[job->chosen[turn]] = turn < SLOW_SPELL ? 1.7 * usual_ns : usual_ns;
  row->pace->input_ns = input_ns;
  summarise_inputs(row);
  assert_true(fabs(row->mean_ns / usual_ns - 1) < 0.05);
}

TEST(only_a_shown_verdict_in_doubt_gets_a_warning) {
  reset_machine();
  machine.disturbed = 0.9;
  struct plan *plan = two_strategies(7, 0);
  plan->run->flags = "";
  add_warnings(plan);
  assert_int_equal(plan->run->warnings.count, 0);
  machine.scatter = 0.5;
  machine.disturbed = 0;
  plan = two_strategies(1, 9);
  plan->run->flags = "";
  add_warnings(plan);
  assert_int_equal(plan->run->warnings.count, 1);
  assert_non_null(strstr(plan->run->warnings.items[0], "b over a"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(intervals_hold_for_no_difference_at_the_margin_and_for_a_large_speedup),
      cmocka_unit_test(intervals_hold_at_a_gate),
      cmocka_unit_test(many_unchanged_pairs_seldom_fail_a_gate),
      cmocka_unit_test(a_gate_tells_a_slowdown_from_none),
      cmocka_unit_test(a_failure_is_confirmed_on_top_of_a_fixed_count),
      cmocka_unit_test(the_pilot_gives_no_figure),
      cmocka_unit_test(a_rare_cost_is_slower_although_the_usual_input_is_faster),
      cmocka_unit_test(passes_are_spared_unless_single_inputs_lose_unequally),
      cmocka_unit_test(what_was_not_ruled_out_has_not_passed),
      cmocka_unit_test(disturbed_rounds_do_not_count_between_strategies),
      cmocka_unit_test(disturbed_rounds_count_between_versions_and_where_too_few_were_calm),
      cmocka_unit_test(the_first_family_gets_its_rounds_before_near_ties_elsewhere),
      cmocka_unit_test(the_mean_and_the_slowest_input_carry_no_drift),
      cmocka_unit_test(a_slow_spell_among_the_single_inputs_leaves_the_mean_alone),
      cmocka_unit_test(only_a_shown_verdict_in_doubt_gets_a_warning),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
