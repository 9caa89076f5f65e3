// Which slices count, and which rows get more rounds.
#include "bench/measure/calm.h"
#include "bench/measure/open.h"
#include "bench/model/summary.h"
#include "bench/tests/made_up.h"
#include "inputs/tests/unit.h"

enum { ROWS = MADE_UP_STRATEGIES + 1, CALM_NS = 30000, DISTURBED_NS = 50000 };

static double noise(struct rng *rng, double scatter) {
  return 1 + scatter * ((double)rng_between(rng, 0, 2000) / 1000 - 1);
}

static void play(struct bench_case *at, const double *costs, double probe_ns) {
  const size_t round = at->rounds_played;
  for (size_t i = 0; i < ROWS; i++)
    record_slice(
        at,
        (struct slice){.row = &at->rows[i], .round = round, .ns = costs[i], .probe_ns = probe_ns});
}

static struct estimate a_over_b(const struct run *run) {
  return paired(run->cases, &run->cases->rows[0], &run->cases->rows[1]);
}

static const double calm_costs[ROWS] = {600, 100, 10, 1, 600};
static const double disturbed_costs[ROWS] = {1100, 150, 10, 1, 1100};

TEST(a_neighbour_does_not_move_a_ratio) {
  struct run run = made_up_run(NULL);
  for (size_t round = 0; round < 40; round++)
    if (round % 3 == 0)
      play(run.cases, calm_costs, CALM_NS);
    else
      play(run.cases, disturbed_costs, DISTURBED_NS);
  mark_disturbed_slices(&run);
  count_calmest_where_too_few(&run);
  assert_true(a_over_b(&run).low == 6 && a_over_b(&run).high == 6);
  assert_int_equal(count_slices(&run).disturbed, 26 * ROWS);
  assert_false(run.cases->seldom_calm);
}

// Row a is 5% slower on a calm core, where it scatters by 4%, and by `disturbed_a` on a shared one.
static struct estimate close_call(double disturbed_a) {
  struct run run = made_up_run(NULL);
  for (size_t round = 0; round < 100; round++)
    if (round % 5 == 0)
      play(run.cases, (double[ROWS]){round % 2 ? 101 : 109, 100, 10, 1, 100}, CALM_NS);
    else
      play(run.cases, (double[ROWS]){disturbed_a, 200, 10, 1, 100}, DISTURBED_NS);
  mark_disturbed_slices(&run);
  return a_over_b(&run);
}

TEST(disturbed_rounds_sharpen_a_close_call_only_if_the_calm_ones_agree) {
  const struct estimate agreeing = close_call(210);
  assert_true(agreeing.low == 1.05 && agreeing.high == 1.05);
  const struct estimate reversed = close_call(190);
  assert_true(reversed.low == 1.01 && reversed.high == 1.09);
}

// Row a answers from a memo in three rounds, which are among the few in which b was calm too.
TEST(a_few_lucky_rounds_do_not_make_a_far_slower_strategy_a_tie) {
  struct run run = made_up_run(NULL);
  struct bench_case *at = run.cases;
  for (size_t round = 0; round < 40; round++)
    for (size_t i = 0; i < ROWS; i++) {
      const bool is_lucky = i == 0 && round < 3;
      const bool is_calm = i != 1 || round < ENOUGH_CALM_ROUNDS;
      record_slice(at, (struct slice){.row = &at->rows[i],
                                      .round = round,
                                      .ns = is_lucky ? 50 : calm_costs[i],
                                      .probe_ns = is_calm ? CALM_NS : DISTURBED_NS});
    }
  mark_disturbed_slices(&run);
  summarise(&run);
  assert_int_equal(verdict_on(a_over_b(&run), usual_margin), UNDECIDED);
  assert_int_equal(at->rows[0].rank, 4);
  assert_int_equal(at->rows[1].rank, 3);
}

TEST(a_slow_slice_counts_if_its_probe_was_calm) {
  struct run run = made_up_run(NULL);
  for (size_t round = 0; round < 40; round++)
    play(run.cases, round % 3 == 0 ? calm_costs : disturbed_costs, CALM_NS);
  mark_disturbed_slices(&run);
  assert_int_equal(count_slices(&run).disturbed, 0);
  assert_true(a_over_b(&run).median > 7);
}

TEST(a_machine_that_is_seldom_calm_still_gets_a_verdict) {
  struct run run = made_up_run(NULL);
  play(run.cases, calm_costs, CALM_NS);
  play(run.cases, calm_costs, CALM_NS);
  for (size_t round = 2; round < 60; round++)
    play(run.cases, disturbed_costs, (double)(DISTURBED_NS + round));
  mark_disturbed_slices(&run);
  assert_int_equal(verdict_on(a_over_b(&run), usual_margin), UNDECIDED);
  count_calmest_where_too_few(&run);
  assert_int_equal(verdict_on(a_over_b(&run), usual_margin), FASTER);
  assert_int_equal(counted_rounds(run.cases, run.cases->rows), 15);
  assert_true(run.cases->seldom_calm);
}

// Plays as measure.c does, with slices that scatter evenly by that much.
static struct run played_until_settled(const double *costs, double scatter, uint64_t seed) {
  struct run run = made_up_run(NULL);
  struct bench_case *at = run.cases;
  struct rng rng = {seed};
  bool playing[ROWS];
  while (at->rounds_played < at->rounds && choose_extra_players(&run, at, playing)) {
    const size_t round = at->rounds_played;
    for (size_t i = 0; i < ROWS; i++)
      if (playing[i])
        record_slice(at, (struct slice){.row = &at->rows[i],
                                        .round = round,
                                        .ns = costs[i] * noise(&rng, scatter)});
  }
  return run;
}

TEST(only_close_comparisons_get_more_rounds) {
  const struct run run = played_until_settled((double[]){100, 101, 10000, 1, 100}, 0.08, 1);
  const struct row *rows = run.cases->rows;
  assert_true(counted_rounds(run.cases, &rows[0]) > 3 * (size_t)ENOUGH_CALM_ROUNDS);
  assert_int_equal(counted_rounds(run.cases, &rows[1]), counted_rounds(run.cases, &rows[0]));
  assert_int_equal(counted_rounds(run.cases, &rows[2]), ENOUGH_CALM_ROUNDS);
  assert_int_equal(counted_rounds(run.cases, &rows[3]), ENOUGH_CALM_ROUNDS);
}

static size_t times_in_300(double a_cost, double scatter, enum verdict wanted) {
  size_t times = 0;
  for (uint64_t seed = 0; seed < 300; seed++) {
    const struct run run =
        played_until_settled((double[]){a_cost, 100, 10000, 1, a_cost}, scatter, seed);
    times += verdict_on(a_over_b(&run), usual_margin) == wanted;
  }
  return times;
}

TEST(looking_after_every_round_raises_no_false_alarms) {
  assert_in_range(times_in_300(100, 0.05, THE_SAME), 297, 300);
  assert_in_range(times_in_300(102, 0.02, THE_SAME), 0, 45);
  assert_in_range(times_in_300(105, 0.05, FASTER), 291, 300);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_neighbour_does_not_move_a_ratio),
      cmocka_unit_test(disturbed_rounds_sharpen_a_close_call_only_if_the_calm_ones_agree),
      cmocka_unit_test(a_few_lucky_rounds_do_not_make_a_far_slower_strategy_a_tie),
      cmocka_unit_test(a_slow_slice_counts_if_its_probe_was_calm),
      cmocka_unit_test(a_machine_that_is_seldom_calm_still_gets_a_verdict),
      cmocka_unit_test(only_close_comparisons_get_more_rounds),
      cmocka_unit_test(looking_after_every_round_raises_no_false_alarms),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
