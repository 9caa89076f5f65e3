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

// Four strategies and a control for the first, on a machine whose speed swings threefold.
// A strategy's slices are off by its `jitter`, upwards and downwards in turn.
static struct run summarised(const double costs[5], const double jitter[5]) {
  static const struct strategy strategies[] = {{.name = "a"},
                                               {.name = "b", .builds_on = "a"},
                                               {.name = "c", .builds_on = "b"},
                                               {.name = "d"}};
  struct lineup *lineup = allocate_forever(1, sizeof *lineup);
  *lineup =
      (struct lineup){.contenders = allocate_forever(4, sizeof(struct contender)), .count = 4};
  struct run run = {.lineups = lineup, .lineup_count = 1};
  struct bench_case *only = add_case(&run, (struct bench_case){.lineup = lineup, .rounds = 21}, 1);
  control_of(only)->contender = lineup->contenders;
  for (size_t i = 0; i < 5; i++) {
    only->rows[i].contender->strategy = &strategies[i % 4];
    for (size_t round = 0; round < 21; round++)
      only->rows[i].real_ns[round] = costs[i] * (1 + floor((double)round / 7)) *
                                     (1 + jitter[i] * (double)((int)(round % 3) - 1));
  }
  summarise(&run);
  return run;
}

static bool warns_of_noise(const struct run *run) {
  return run->warnings.count > 0 && strstr(run->warnings.items[0], "noisy");
}

TEST(pairing_sees_through_drift_and_small_differences_tie) {
  const struct run run = summarised((double[]){110, 100, 102, 400, 110}, (double[5]){0});
  const struct row *rows = run.cases->rows;
  assert_true(rows[0].rank == 3 && rows[1].rank == 1 && rows[2].rank == 1 && rows[3].rank == 4);
  assert_true(!rows[0].tied && rows[1].tied && rows[2].tied);
  assert_true(near(rows[0].time.median, 220) && near(rows[0].time.low, 110));
  assert_true(near(rows[3].ratio.median, 4) && near(rows[3].ratio.high, 4));
  assert_true(near(rows[1].speedup.low, 1.1));
  assert_string_equal(verdict_on(&rows[1]), "faster");
  assert_string_equal(verdict_on(&rows[2]), "tie");
  assert_true(near(run.noise_floor, 0) && !warns_of_noise(&run));
}

TEST(a_difference_within_the_noise_is_a_tie) {
  const struct run run = summarised((double[]){100, 110, 200, 400, 100}, (double[5]){0, 0.2});
  assert_true(run.cases->rows[1].rank == 1 && run.cases->rows[2].rank == 3);
  assert_string_equal(verdict_on(&run.cases->rows[2]), "slower");
}

TEST(a_control_that_differs_brings_a_warning) {
  const struct run biased = summarised((double[]){100, 200, 300, 400, 104}, (double[5]){0});
  assert_true(near(biased.noise_floor, 0.04) && biased.false_alarms == 1 &&
              warns_of_noise(&biased));
  const struct run shaky =
      summarised((double[]){100, 200, 300, 400, 100}, (double[]){0, 0, 0, 0, 0.2});
  assert_true(shaky.false_alarms == 0 && warns_of_noise(&shaky));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(intervals_are_the_order_statistics_of_the_sign_test),
      cmocka_unit_test(intervals_cover_the_median_of_a_heavy_tail),
      cmocka_unit_test(exponents_are_slopes_on_logarithmic_axes),
      cmocka_unit_test(the_order_of_play_favours_none),
      cmocka_unit_test(pairing_sees_through_drift_and_small_differences_tie),
      cmocka_unit_test(a_difference_within_the_noise_is_a_tie),
      cmocka_unit_test(a_control_that_differs_brings_a_warning),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
