// Made-up samples with known answers.
#include "bench/base/text.h"
#include "bench/model/summary.h"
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

TEST(an_interval_reaches_the_ratio_of_a_disturbed_spell) {
  double a[40], b[40], twin[40];
  for (size_t i = 0; i < 40; i++) {
    const bool disturbed = i % 4 == 1;
    a[i] = disturbed ? 600 : 400;
    b[i] = disturbed ? 200 : 100;
    twin[i] = 1.05 * b[i];
  }
  const struct estimate unlike = estimate_ratio(a, b, 40), alike = estimate_ratio(twin, b, 40);
  assert_true(near(unlike.median, 4) && near(unlike.low, 3) && near(unlike.high, 4));
  assert_true(near(alike.low, 1.05) && near(alike.high, 1.05));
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

// Four strategies in one or two builds, and a control for the first, on a machine whose speed
// swings threefold. A row's slices are off by its `jitter`, upwards and downwards in turn.
static struct run summarised(const double *costs, const double *jitter, struct build *other) {
  static const struct strategy strategies[] = {{.name = "a"},
                                               {.name = "b", .builds_on = "a"},
                                               {.name = "c", .builds_on = "b"},
                                               {.name = "d"}};
  static const struct problem problem = {.name = "toy"};
  static const struct options options = {.fail_slower = "5"};
  const size_t count = other ? 8 : 4;
  struct lineup *lineup = allocate_forever(1, sizeof *lineup);
  *lineup = (struct lineup){&problem, allocate_forever(count, sizeof(struct contender)), count, 4};
  for (size_t i = 0; i < count; i++)
    lineup->contenders[i] =
        (struct contender){&strategies[i % 4], .build = i < 4 ? &own_build : other};
  struct run run = {&options, .builds = other, lineup, other != NULL, 1, .fail_slower = 0.05};
  struct bench_case *only =
      add_case(&run, (struct bench_case){.lineup = lineup, .family.name = "any", .rounds = 21}, 1);
  control_of(only)->contender = lineup->contenders;
  for (size_t i = 0; i <= count; i++)
    for (size_t round = 0; round < 21; round++)
      only->rows[i].ns[round] = costs[i] * (1 + floor((double)round / 7)) *
                                (1 + jitter[i] * (double)((int)(round % 3) - 1));
  summarise(&run);
  make_remarks(&run);
  return run;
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
  assert_string_equal(verdict_on(&rows[1]), "faster");
  assert_string_equal(verdict_on(&rows[2]), "tie");
  assert_true(near(run.noise_floor, 0) && !says(run.warnings, "toy on any"));
}

TEST(a_difference_within_the_noise_is_a_tie_and_is_named) {
  const struct run run = summarised((double[]){100, 110, 200, 400, 100}, (double[5]){0, 0.2}, NULL);
  assert_true(run.cases->rows[1].rank == 1 && run.cases->rows[2].rank == 3);
  assert_string_equal(verdict_on(&run.cases->rows[2]), "slower");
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
  assert_string_equal(versus_verdict_on(&rows[4]), "faster");
  assert_string_equal(versus_verdict_on(&rows[6]), "slower");
  assert_string_equal(versus_verdict_on(&rows[7]), "tie");
  assert_true(run.slowdowns.count == 1 &&
              says(run.slowdowns, "b is slower than at old in toy on any"));
  assert_true(run.comparisons.count == 1 &&
              says(run.comparisons, "d is faster than c with \"old\", but slower with this build"));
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
      cmocka_unit_test(an_interval_reaches_the_ratio_of_a_disturbed_spell),
      cmocka_unit_test(exponents_are_slopes_on_logarithmic_axes),
      cmocka_unit_test(the_order_of_play_favours_none),
      cmocka_unit_test(pairing_sees_through_drift_and_small_differences_tie),
      cmocka_unit_test(a_difference_within_the_noise_is_a_tie_and_is_named),
      cmocka_unit_test(a_control_that_differs_puts_only_the_close_calls_in_doubt),
      cmocka_unit_test(builds_are_ranked_apart_and_compared_by_strategy),
      cmocka_unit_test(an_exponent_shows_no_more_than_is_known),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
