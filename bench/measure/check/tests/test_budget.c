// How long the check may take.
#include "bench/measure/check/check.h"
#include "bench/measure/choices.h"
#include "inputs/tests/unit.h"

#include <unistd.h>

static int64_t slow_reference(const void *input, FILE *trace) {
  usleep(20000);
  return all_problems[0]->reference(input, trace);
}

TEST(a_slow_reference_keeps_to_its_budget) {
  enum { TRIALS = 100 };
  struct problem slow = *all_problems[0];
  slow.reference = slow_reference;
  struct problem_plan problem = {.problem = &slow};
  struct pool pool = trial_pool(&problem, 1, TRIALS, 0.2);
  assert_in_range(pool.count, 1, TRIALS - 1);
  assert_true(pool.count + problem.unanswered_trials >= TRIALS);
  for (size_t i = 0; i < pool.count; i++)
    assert_int_equal(pool.tasks[i].answer, all_problems[0]->reference(pool.tasks[i].input, NULL));
  pool_free(&pool);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_slow_reference_keeps_to_its_budget)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
