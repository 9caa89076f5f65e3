// How long the check may take.
#include "bench/measure/check/check.h"
#include "bench/measure/plan/choices.h"
#include "inputs/tests/unit.h"

#include <unistd.h>

static int64_t slow_reference(const void *input, FILE *trace) {
  usleep(20000);
  return find_problem("blizzard")->reference(input, trace);
}

TEST(a_slow_reference_keeps_to_its_budget) {
  enum { TRIALS = 100 };
  struct problem slow = *find_problem("blizzard");
  slow.reference = slow_reference;
  struct pool pool = trial_pool(&slow, 1, TRIALS, 0.2);
  assert_in_range(pool.count, 1, TRIALS - 1);
  assert_true(pool.count + pool.left_out >= TRIALS);
  for (size_t i = 0; i < pool.count; i++)
    assert_int_equal(pool.tasks[i].answer,
                     find_problem("blizzard")->reference(pool.tasks[i].input, NULL));
  pool_free(&pool);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_slow_reference_keeps_to_its_budget)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
