// Made-up samples with known answers.
#include "bench/run/judge.h"
#include "inputs/tests/unit.h"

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
    const struct estimate estimate = estimate_median(samples, count, usual_risk);
    assert_true(near(estimate.median, (double)(count + 1) / 2));
    assert_true(near(estimate.low, (double)ranks[i][1]));
    assert_true(near(estimate.high, (double)(count + 1 - ranks[i][1])));
  }
  assert_true(isnan(estimate_median(samples, FEWEST_FOR_INTERVAL - 1, usual_risk).low));
}

TEST(intervals_cover_the_median_of_a_heavy_tail) {
  struct rng rng = {1};
  size_t covered = 0;
  for (size_t trial = 0; trial < 4000; trial++) {
    double samples[21];
    for (size_t i = 0; i < 21; i++)
      samples[i] = 1e6 / (double)rng_between(&rng, 1, 1000000); // the median is 2
    const struct estimate estimate = estimate_median(samples, 21, usual_risk);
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

TEST(a_lower_risk_needs_more_samples) {
  assert_int_equal(fewest_samples_for(usual_risk), FEWEST_FOR_INTERVAL);
  assert_int_equal(fewest_samples_for(usual_risk / 62), 12); // 2 / 2^12 < 0.05 / 62 < 2 / 2^11
}

static enum verdict verdict_for(double median, double low, double high, double margin) {
  return verdict_on((struct estimate){.median = median, .low = low, .high = high}, margin);
}

TEST(a_verdict_claims_only_what_is_known) {
  assert_int_equal(verdict_for(1 / 111.0, 1 / 114.0, 1 / 108.0, 0.03), SLOWER);
  assert_int_equal(verdict_for(1.05, 1.04, 1.06, 0.03), FASTER);
  assert_int_equal(verdict_for(1.02, 1.016, 1.024, 0.03), SLIGHTLY_FASTER);
  assert_int_equal(verdict_for(1.02, 1.016, 1.024, 0.01), FASTER);
  assert_int_equal(verdict_for(1.003, 1.001, 1.005, 0.03), THE_SAME);
  assert_int_equal(verdict_for(1.016, 1.002, 1.029, 0.03), THE_SAME);
  assert_int_equal(verdict_for(1, 0.98, 1.02, 0.01), UNDECIDED);
  assert_int_equal(verdict_for(0.25, 0.2, 12, 0.03), UNDECIDED);
  assert_int_equal(verdict_for(1, NO_FIGURE, NO_FIGURE, 0.03), UNDECIDED);
  assert_int_equal(verdict_for(NO_FIGURE, NO_FIGURE, NO_FIGURE, 0.03), NOT_COMPARED);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(intervals_are_the_order_statistics_of_the_sign_test),
      cmocka_unit_test(intervals_cover_the_median_of_a_heavy_tail),
      cmocka_unit_test(exponents_are_slopes_on_logarithmic_axes),
      cmocka_unit_test(the_order_of_play_favours_none),
      cmocka_unit_test(a_lower_risk_needs_more_samples),
      cmocka_unit_test(a_verdict_claims_only_what_is_known),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
