// Made-up samples with known answers.
#include "bench/base/text.h"
#include "bench/model/changes.h"
#include "bench/model/remarks.h"
#include "bench/model/summary.h"
#include "bench/model/wording.h"
#include "bench/tests/made_up.h"
#include "inputs/tests/unit.h"

#include <math.h>
#include <string.h>

static bool near(double value, double right) {
  return fabs(value - right) < 1e-9;
}

// Each pair is a count of samples, and the rank of the lower bound by the binomial distribution.
TEST(intervals_are_the_order_statistics_of_the_sign_test) {
  static const size_t ranks[][2] = {{6, 1},  {8, 1},   {9, 2},    {15, 4},
                                    {21, 6}, {41, 14}, {100, 40}, {2000, 956}};
  static double samples[2000];
  for (size_t i = 0; i < sizeof ranks / sizeof *ranks; i++) {
    const size_t count = ranks[i][0];
    for (size_t k = 0; k < count; k++)
      samples[k] = (double)(count - k);
    const struct estimate estimate = estimate_median(samples, count);
    assert_true(near(estimate.median, (double)(count + 1) / 2));
    assert_true(near(estimate.low, (double)ranks[i][1]));
    assert_true(near(estimate.high, (double)(count + 1 - ranks[i][1])));
  }
  assert_true(isnan(estimate_median(samples, FEWEST_FOR_INTERVAL - 1).low));
}

TEST(intervals_cover_the_median_of_a_heavy_tail) {
  struct rng rng = {1};
  size_t covered = 0;
  for (size_t trial = 0; trial < 4000; trial++) {
    double samples[21];
    for (size_t i = 0; i < 21; i++)
      samples[i] = 1e6 / (double)rng_between(&rng, 1, 1000000); // the median is 2
    const struct estimate estimate = estimate_median(samples, 21);
    covered += estimate.low <= 2 && 2 <= estimate.high;
  }
  assert_in_range(covered, 3850, 3935); // 97.3% in theory
}

TEST(a_ratio_uses_only_the_rounds_that_have_both) {
  const double none = (double)NAN;
  const double a[] = {4, none, 8, 100, 12}, b[] = {2, 1, 4, none, 6};
  assert_true(near(estimate_ratio(a, b, 5).median, 2));
  assert_true(isnan(estimate_ratio(a + 1, b + 1, 1).median));
}

static const char *in_words(double median, double low, double high, double margin) {
  return describe_speedup((struct estimate){.median = median, .low = low, .high = high}, margin);
}

TEST(a_verdict_says_what_is_known) {
  const double none = (double)NAN;
  assert_string_equal(in_words(1 / 111.0, 1 / 114.0, 1 / 108.0, 0.03), "111× slower (108 to 114)");
  assert_string_equal(in_words(1.05, 1.04, 1.06, 0.03), "5.0% faster (4.0 to 6.0)");
  assert_string_equal(in_words(1.02, 1.016, 1.024, 0.03), "only 2.0% faster (1.6 to 2.4)");
  assert_string_equal(in_words(1.02, 1.016, 1.024, 0.01), "2.0% faster (1.6 to 2.4)");
  assert_string_equal(in_words(1.003, 1.001, 1.005, 0.03), "the same within 3%");
  assert_string_equal(in_words(1.016, 1.002, 1.029, 0.03), "the same within 3%");
  assert_string_equal(in_words(1, 0.98, 1.02, 0.01), "undecided (2.0% slower to 2.0% faster)");
  assert_string_equal(in_words(0.25, 0.2, 12, 0.03), "undecided (5.00× slower to 12.0× faster)");
  assert_string_equal(in_words(1, none, none, 0.03), "undecided (too few rounds)");
  assert_string_equal(in_words(none, none, none, 0.03), "not compared");
}

TEST(exponents_are_slopes_on_logarithmic_axes) {
  assert_true(near(growth_exponent((double[]){2, 10, 30}, (double[]){12, 300, 2700}, 3), 2));
  assert_true(near(growth_exponent((double[]){1, 100}, (double[]){7, 70}, 2), 0.5));
  assert_true(isnan(growth_exponent((double[]){1}, (double[]){7}, 1)));
}

TEST(the_order_of_play_favours_none) {
  for (size_t players = 1; players <= 7; players++) {
    size_t order[2 * 7 * 7], turns[7][7] = {0}, follows[7][7] = {0};
    order_of_play(order, players, 2 * players, &(struct rng){players});
    for (size_t i = 0; i < 2 * players * players; i++) {
      turns[order[i]][i % players]++;
      if (i % players)
        follows[order[i]][order[i - 1]]++;
    }
    for (size_t a = 0; a < players; a++)
      for (size_t b = 0; b < players; b++)
        assert_true(turns[a][b] == 2 && follows[a][b] == (a == b ? 0 : 2));
  }
}

// The made-up run on a machine whose speed swings threefold. A row's slices are off by its
// `jitter`, upwards and downwards in turn.
static struct run summarised(const double *costs, const double *jitter, struct build *other) {
  struct run run = made_up_run(other);
  for (size_t round = 0; round < 21; round++)
    for (size_t i = 0; i < row_count(run.cases); i++) {
      const double drift = 1 + floor((double)round / 7);
      const double ns = costs[i] * drift * (1 + jitter[i] * ((double)(round % 3) - 1));
      record_slice(run.cases, (struct slice){.row = &run.cases->rows[i], .round = round, .ns = ns});
    }
  summarise(&run);
  judge_noise(&run);
  make_remarks(&run);
  return run;
}

static enum verdict against_base(const struct row *row) {
  return verdict_on(row->speedup, usual_margin);
}

static const double steady[9];

static bool says(struct words sentences, const char *words) {
  for (size_t i = 0; i < sentences.count; i++)
    if (strstr(sentences.items[i], words))
      return true;
  return false;
}

TEST(pairing_sees_through_drift_and_small_differences_tie) {
  const struct run run = summarised((double[]){110, 100, 102, 400, 110}, steady, NULL);
  const struct row *rows = run.cases->rows;
  assert_true(rows[0].rank == 3 && rows[1].rank == 1 && rows[2].rank == 1 && rows[3].rank == 4);
  assert_true(!rows[0].tied && rows[1].tied && rows[2].tied);
  assert_true(near(rows[0].time.median, 220) && near(rows[0].time.low, 110));
  assert_true(near(rows[3].ratio.median, 4) && near(rows[3].ratio.high, 4));
  assert_true(near(rows[1].speedup.low, 1.1));
  assert_int_equal(against_base(&rows[1]), FASTER);
  assert_int_equal(against_base(&rows[2]), SLIGHTLY_SLOWER);
  assert_true(near(run.noise_floor, 0) && !says(run.warnings, "toy on any"));
}

TEST(a_difference_within_the_noise_is_a_tie_and_is_named) {
  const struct run run = summarised((double[]){100, 110, 200, 400, 100}, (double[5]){0, 0.2}, NULL);
  assert_true(run.cases->rows[1].rank == 1 && run.cases->rows[2].rank == 3);
  assert_int_equal(against_base(&run.cases->rows[2]), SLOWER);
  assert_true(says(run.warnings, ": b takes 1.10× (0.88 to 1.32) the time of a."));
}

TEST(a_control_that_differs_puts_only_the_close_calls_in_doubt) {
  const struct run run = summarised((double[]){100, 200, 208, 400, 105}, steady, NULL);
  assert_true(near(run.noise_floor, 0.05) && run.false_alarms == 1);
  assert_true(says(run.warnings, "doubtful: c takes 1.04× (1.04 to 1.04) the time of b."));
  const struct run far_apart = summarised((double[]){100, 200, 300, 400, 105}, steady, NULL);
  assert_true(far_apart.false_alarms == 1 && !says(far_apart.warnings, "toy on any"));
}

TEST(builds_are_ranked_apart_and_compared_by_strategy) {
  static struct build old = {REVISION, .name = "old"};
  const struct run run =
      summarised((double[]){104, 212, 300, 400, 100, 200, 600, 400, 104}, steady, &old);
  const struct row *rows = run.cases->rows;
  assert_true(rows[0].rank == 1 && rows[4].rank == 1 && near(rows[5].ratio.median, 2));
  assert_true(isnan(rows[2].versus.median) && near(rows[6].versus.median, 2));
  const struct change a = change_of(&run, run.cases, &rows[0]);
  const struct change b = change_of(&run, run.cases, &rows[1]);
  assert_true(a.verdict == SLOWER && !a.fails_gate && b.verdict == SLOWER && b.fails_gate);
  assert_int_equal(change_of(&run, run.cases, &rows[2]).verdict, FASTER);
  assert_int_equal(change_of(&run, run.cases, &rows[3]).verdict, THE_SAME);
  assert_true(run.comparisons.count == 1 &&
              says(run.comparisons, "d is faster than c with \"old\", but slower with this build"));
}

static struct run against_revision(double cost_of_a, double jitter_of_a) {
  static struct build old = {.kind = REVISION, .name = "old"};
  return summarised((double[]){cost_of_a, 200, 300, 400, 100, 200, 300, 400, cost_of_a},
                    (double[9]){jitter_of_a}, &old);
}

TEST(a_gate_below_the_margin_means_what_it_says) {
  struct run run = against_revision(102, 0);
  assert_int_equal(gate_of(&run), GATE_PASSED);
  run.fail_slower = 0.01;
  assert_int_equal(gate_of(&run), GATE_FAILED);
}

TEST(a_gate_that_cannot_tell_has_not_passed) {
  struct run run = against_revision(110, 0.2);
  assert_int_equal(gate_of(&run), GATE_UNDECIDED);
  run = against_revision(100, 0);
  for (size_t i = MADE_UP_STRATEGIES; i < run.lineups->count; i++)
    run.lineups->contenders[i].fault.status = CRASHED;
  assert_int_equal(gate_of(&run), GATE_UNDECIDED);
  assert_int_equal(tally_changes(&run).not_compared, MADE_UP_STRATEGIES);
}

TEST(the_mean_and_an_unfinished_input_fail_the_gate_too) {
  struct run run = against_revision(100, 0);
  struct row *now = &run.cases->rows[0], *then = revision_row_of(run.cases, now);
  then->versus_mean = (struct estimate){.median = 0.5, .low = (double)NAN, .high = (double)NAN};
  assert_int_equal(gate_of(&run), GATE_PASSED);
  then->versus_mean = (struct estimate){.median = 0.5, .low = 0.4, .high = 0.6};
  assert_int_equal(gate_of(&run), GATE_FAILED);
  then->versus_mean = no_estimate;
  now->too_slow = true;
  assert_int_equal(gate_of(&run), GATE_FAILED);
  then->too_slow = true;
  assert_int_equal(tally_changes(&run).not_compared, 1);
}

TEST(an_exponent_shows_no_more_than_is_known) {
  const double none = (double)NAN;
  assert_string_equal(describe_growth((struct estimate){-0.1, -0.12, -0.08}), "flat");
  assert_string_equal(describe_growth((struct estimate){2.049, 2, 2.1}), "2.0");
  assert_string_equal(describe_growth((struct estimate){2.05, 1.8, 2.3}), "1.8 to 2.3");
  assert_string_equal(describe_growth((struct estimate){2.1, none, none}), "about 2");
  assert_null(describe_growth((struct estimate){none, none, none}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(intervals_are_the_order_statistics_of_the_sign_test),
      cmocka_unit_test(intervals_cover_the_median_of_a_heavy_tail),
      cmocka_unit_test(a_ratio_uses_only_the_rounds_that_have_both),
      cmocka_unit_test(a_verdict_says_what_is_known),
      cmocka_unit_test(exponents_are_slopes_on_logarithmic_axes),
      cmocka_unit_test(the_order_of_play_favours_none),
      cmocka_unit_test(pairing_sees_through_drift_and_small_differences_tie),
      cmocka_unit_test(a_difference_within_the_noise_is_a_tie_and_is_named),
      cmocka_unit_test(a_control_that_differs_puts_only_the_close_calls_in_doubt),
      cmocka_unit_test(builds_are_ranked_apart_and_compared_by_strategy),
      cmocka_unit_test(a_gate_below_the_margin_means_what_it_says),
      cmocka_unit_test(a_gate_that_cannot_tell_has_not_passed),
      cmocka_unit_test(the_mean_and_an_unfinished_input_fail_the_gate_too),
      cmocka_unit_test(an_exponent_shows_no_more_than_is_known),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
