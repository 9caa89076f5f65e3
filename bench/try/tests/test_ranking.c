// Ranks come from the work alone, and are withheld where the rounds cannot support them.
#include "inputs/tests/unit.h"

#include "bench/try/ranking.h"

#include <string.h>

enum { ROUNDS = 21 };

// A program whose work in each round is `work`, give or take up to `noise`.
static struct ranked program(const char *name, size_t work, size_t noise, struct rng *rng) {
  double *series = allocate_forever(ROUNDS, sizeof *series);
  for (size_t round = 0; round < ROUNDS; round++)
    series[round] = (double)(work + rng_between(rng, 0, 2 * noise)) - (double)noise;
  const struct program_result result = {.name = name,
                                        .rounds = ROUNDS,
                                        .work_ns = estimate_median(series, ROUNDS),
                                        .saving_ns = no_estimate,
                                        .next_ratio = no_estimate};
  return (struct ranked){.result = result, .work_ns = series};
}

static void assert_rank(const struct ranked *ranked, const char *name, const char *rank) {
  assert_string_equal(ranked->result.name, name);
  assert_string_equal(describe_rank(&ranked->result), rank);
}

static void only_clear_differences_give_ranks(void **state) {
  (void)state;
  struct rng rng = {1};
  struct ranked programs[] = {program("slow", 9000, 0, &rng), program("close", 3060, 0, &rng),
                              program("idle", 0, 500, &rng), program("quick", 3000, 0, &rng)};
  rank_by_work(programs, 4, ROUNDS);
  assert_rank(&programs[0], "idle", "");     // in the noise
  assert_rank(&programs[1], "quick", "2-3"); // 2% apart, which is within the margin
  assert_rank(&programs[2], "close", "2-3");
  assert_rank(&programs[3], "slow", "4");
  assert_true(programs[0].result.beats_next);
  assert_true(isnan(programs[0].result.next_ratio.median));
  assert_false(programs[1].result.beats_next);
  assert_string_equal(three_digits(programs[2].result.next_ratio.median), "2.94");
}

static void two_that_cannot_be_told_apart_have_no_rank(void **state) {
  (void)state;
  struct rng rng = {1};
  struct ranked programs[] = {program("a", 5000, 2000, &rng), program("b", 5000, 2000, &rng)};
  rank_by_work(programs, 2, ROUNDS);
  struct program_result results[] = {programs[0].result, programs[1].result};
  const struct program_results both = {.items = results, .count = 2};
  assert_int_equal(results[0].best_rank + results[1].best_rank, 0);
  assert_non_null(strstr(compare_programs(both).items[0], "cannot be told apart"));
  assert_non_null(strstr(describe_doubts(both), "--rounds"));
}

static void thirty_equal_programs_seldom_show_a_difference(void **state) {
  (void)state;
  enum { PROGRAMS = 30, RUNS = 40 };
  struct rng rng = {1};
  size_t runs_with_a_rank = 0;
  for (size_t run = 0; run < RUNS; run++) {
    struct ranked programs[PROGRAMS];
    for (size_t i = 0; i < PROGRAMS; i++)
      programs[i] = program("copy", 5000, 2000, &rng);
    rank_by_work(programs, PROGRAMS, ROUNDS);
    bool has_rank = false;
    for (size_t i = 0; i < PROGRAMS; i++)
      has_rank |= programs[i].result.best_rank > 0;
    runs_with_a_rank += has_rank;
  }
  assert_in_range(runs_with_a_rank, 0, RUNS / 20);
  assert_int_equal(fewest_rounds_to_rank(2), 6);
  assert_int_equal(fewest_rounds_to_rank(PROGRAMS), 15);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_clear_differences_give_ranks),
      cmocka_unit_test(two_that_cannot_be_told_apart_have_no_rank),
      cmocka_unit_test(thirty_equal_programs_seldom_show_a_difference),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
