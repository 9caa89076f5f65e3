// Chooses the trials: a format's own, or else every family at every small size.
#include "bench/measure/check/trials.h"

#include "bench/base/machine.h"
#include "bench/measure/check/inputs.h"
#include "bench/measure/worker/worker.h"
#include "inputs/trials.h"

// Vector code goes wrong in its tails, and this is past two whole vectors of 64 bytes.
enum { EVERY_SIZE_UP_TO = 130 };
enum { SPREAD_SIZES = 12, LEAST_TOP_OF_SPREAD = 1000, ENOUGH_BYTES = 64 << 20 };

// Some go past the judge's limits, and the problem's large inputs come last.
static void add_trials_of_format(struct pool *pool, uint64_t seed, size_t count) {
  const struct format *format = pool->problem->format;
  for (size_t n = 0; n < count; n++)
    pool_add(pool, task_of_block(pool->problem, nth_trial(format, seed, n, true)));
  for (size_t n = 0; format->large; n++) {
    void *input = format->large(n);
    if (!input)
      break;
    pool_add(pool, task_of_block(pool->problem, input));
  }
}

static void add_size(struct pool *pool, int64_t size, size_t repeats, struct rng *rng) {
  const struct format *format = pool->problem->format;
  if (size < format->size.least || size > format->size.most || (format->size.odd && size % 2 == 0))
    return;
  const double most_steps = fmin((double)format->steps.judge, EVERY_SIZE_UP_TO);
  for (size_t repeat = 0; repeat < repeats; repeat++)
    for (const struct family *family = format->families; family->name; family++) {
      const size_t steps = rng_between(rng, 1, (size_t)most_steps);
      const struct shape shape = {
          .size = size, .steps = (int64_t)fmax((double)steps, (double)format->steps.least)};
      const struct recipe recipe = {.family = family, .seed = rng_between(rng, 1, 999999)};
      pool_add(pool, (struct task){.recipe = recipe, .shape = shape});
    }
}

// By rising size, so that the first failure is the smallest.
static void add_sizes(struct pool *pool, uint64_t seed, size_t repeats) {
  const struct limit *limit = &pool->problem->format->size;
  struct rng rng = {seed};
  for (int64_t size = 1; size <= EVERY_SIZE_UP_TO; size++)
    add_size(pool, size, repeats, &rng);

  const double low = fmax(EVERY_SIZE_UP_TO + 1, (double)limit->least);
  const double high = fmin(fmax((double)limit->judge, LEAST_TOP_OF_SPREAD), (double)limit->most);
  const size_t count = SPREAD_SIZES * repeats;
  for (size_t i = 0; i < count && low <= high; i++) {
    const double place = ((double)i + (double)rng_between(&rng, 0, 999) / 1000) / (double)count;
    add_size(pool, (int64_t)(low * pow(high / low, place)) | limit->odd, 1, &rng);
  }
}

struct pool trial_inputs(const struct problem *problem, uint64_t seed, size_t thoroughness,
                         const char **mishap) {
  struct pool pool = new_pool(problem, 1);
  pool.check_flags = "";
  if (has_text_form(problem->format)) {
    add_trials_of_format(&pool, seed, thoroughness * USUAL_TRIALS);
    return pool;
  }
  // At a small size that is below the ranked one, a strategy which gives no answer is stuck.
  pool.patient_up_to = judge_shape(problem->format);
  pool.patient_up_to.size = (int64_t)fmin(EVERY_SIZE_UP_TO, (double)pool.patient_up_to.size - 1);
  pool.is_flexible = true;
  pool.is_guarded = true;
  add_sizes(&pool, seed, thoroughness);
  struct job *job = making_job(&pool, memory_limit() / 4, ENOUGH_BYTES * thoroughness);
  job->outcome = run_job(*job);
  *mishap = take_inputs(&pool, job);
  return pool;
}
