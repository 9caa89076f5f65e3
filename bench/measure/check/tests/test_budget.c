// How long the check may take.
#include "bench/measure/check/answers.h"
#include "bench/measure/check/trials.h"
#include "bench/measure/worker/worker.h"
#include "bench/module/problems.h"
#include "inputs/tests/unit.h"

#include <unistd.h>

static const struct problem *original;

static int64_t slow_reference(const void *input, FILE *trace) {
  usleep(20000);
  return original->reference(input, trace);
}

TEST(a_slow_reference_keeps_to_its_budget) {
  original = find_problem("blizzard");
  struct problem slow = *original;
  slow.reference = slow_reference;
  struct pool pool = trial_inputs(&slow, 1, 1, NULL);
  struct job *job = answering_job(NULL, &pool, 0.2);
  job->outcome = run_job(*job);
  const size_t answered = count_answers(NULL, job);
  assert_in_range(answered, 1, pool.count - 1);
  for (size_t i = 0; i < answered; i++)
    assert_int_equal(pool.tasks[i].answer, original->reference(pool.tasks[i].input, NULL));
  pool_keep(&pool, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_slow_reference_keeps_to_its_budget)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
