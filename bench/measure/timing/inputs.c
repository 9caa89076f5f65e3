// Finds each row's mean and its slowest input. Timing the inputs one by one tells only how they
// compare with each other, since the machine may have drifted since the rounds. So the inputs of
// the median slices are among them, and all are scaled until those take the median time.
#include "bench/measure/check/faults.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "inputs/memory.h"

enum { MEDIAN_SLICES = 5, FEWEST_PASSES = 3, MOST_PASSES = 200 };
// A slow strategy gets a sample of its pool that takes about this long in all.
static const double sample_seconds = 0.12, quick_sample_seconds = 0.01;
// A fast one gets more passes, since its solves are short beside an interrupt or a clock's tick.
static const double least_seconds = 0.02;

static int by_time(const void *first, const void *second) {
  const double a = (*(const struct sample *const *)first)->ns;
  const double b = (*(const struct sample *const *)second)->ns;
  return (a > b) - (a < b);
}

static struct samples counted_slices(const struct row *row) {
  struct samples counted = {0};
  FOR_EACH (sample, row->samples)
    if (sample_counts(sample))
      APPEND(counted, sample);
  return counted;
}

// Those that count and lie nearest to the median, in order of time.
static struct samples median_slices(const struct row *row) {
  struct samples counted = counted_slices(row);
  SORT(counted, by_time);
  if (counted.count <= MEDIAN_SLICES)
    return counted;
  return (struct samples){.items = counted.items + counted.count / 2 - MEDIAN_SLICES / 2,
                          .count = MEDIAN_SLICES};
}

static size_t inputs_in(const struct sample *slice, size_t pool_size) {
  return slice->iterations < pool_size ? slice->iterations : pool_size;
}

// By input of the pool: whether any of the slices has solved it.
static const bool *inputs_of(struct samples slices, size_t pool_size) {
  bool *is_solved = allocate_forever(pool_size, sizeof *is_solved);
  FOR_EACH (slice, slices)
    for (size_t n = 0; n < inputs_in(slice, pool_size); n++)
      is_solved[(slice->first_input + n) % pool_size] = true;
  return is_solved;
}

// A slice's inputs are neighbours in the pool. In the pool's order, a slow spell of the machine
// could fall on those alone, or on all but those.
struct job *job_for_inputs(const struct row *row, size_t wanted) {
  const struct bench_case *at = row->at;
  const bool *is_chosen = inputs_of(median_slices(row), pool_size_of(at));
  size_t *order = allocate_forever(pool_size_of(at), sizeof *order);
  shuffle(order, pool_size_of(at), &(struct rng){0});
  LIST(size_t) chosen = {0};
  for (size_t i = 0; i < pool_size_of(at); i++)
    if (order[i] < wanted || is_chosen[order[i]])
      APPEND(chosen, order[i]);

  const double clock_ns = 1000; // what the readings around a solve take, about
  const double pass_seconds = (double)chosen.count * (row->time.median + clock_ns) / 1e9;
  struct job *job = allocate_forever(1, sizeof *job);
  *job = job_for_row(row, TIME_EACH);
  job->chosen = chosen.items;
  job->count = chosen.count;
  job->passes = (size_t)fmin(fmax(least_seconds / pass_seconds, FEWEST_PASSES), MOST_PASSES);
  job->times = allocate_forever(chosen.count, sizeof *job->times);
  return job;
}

static double mean_over(const struct sample *slice, const double *input_ns, size_t pool_size) {
  const size_t count = inputs_in(slice, pool_size);
  double total = 0;
  for (size_t n = 0; n < count; n++)
    total += input_ns[(slice->first_input + n) % pool_size];
  return total / (double)count;
}

void summarise_inputs(struct row *row) {
  const size_t pool_size = pool_size_of(row->at);
  double *input_ns = row->pace->input_ns;
  const struct samples slices = median_slices(row);
  if (slices.count == 0)
    return;
  double usual[MEDIAN_SLICES];
  for (size_t i = 0; i < slices.count; i++)
    usual[i] = mean_over(slices.items[i], input_ns, pool_size);
  const double median_ns = slices.items[slices.count / 2]->ns;
  const double scale = median_ns / estimate_median(usual, slices.count, usual_risk).median;

  double total = 0;
  row->worst_ns = 0;
  for (size_t input = 0; input < pool_size; input++) {
    if (isnan(input_ns[input]))
      continue;
    input_ns[input] *= scale;
    total += input_ns[input];
    if (input_ns[input] > row->worst_ns) {
      row->worst_ns = input_ns[input];
      row->worst_input = (double)input;
    }
  }
  row->timed_inputs = (double)count_values(input_ns, pool_size);
  row->mean_ns = total / row->timed_inputs;
}

static void take_times(struct row *row, const struct job *job) {
  if (!note_row_outcome(row, job))
    return;
  const size_t pool_size = job->pool->count;
  row->pace->input_ns = allocate_forever(pool_size, sizeof *row->pace->input_ns);
  for (size_t input = 0; input < pool_size; input++)
    row->pace->input_ns[input] = NO_FIGURE;
  for (size_t i = 0; i < job->count; i++)
    row->pace->input_ns[job->chosen[i]] = job->times[i];
  summarise_inputs(row);
}

static void find_worst_loss(struct comparison *comparison, const double *now, const double *then) {
  size_t worst = 0;
  for (size_t input = 1; input < pool_size_of(comparison->subject->at); input++)
    if (now[input] - then[input] > now[worst] - then[worst])
      worst = input;
  comparison->worst_input = (double)worst;
  comparison->worst_subject_ns = now[worst];
  comparison->worst_baseline_ns = then[worst];
}

// The speed-up of the totals over the median speed-up of an input, give or take two standard
// errors. It does not depend on the scale of either side's times.
static struct estimate mean_factor_of(const double *now, const double *then, size_t inputs) {
  double *speedups = allocate(inputs, sizeof *speedups);
  double total_now = 0, total_then = 0;
  for (size_t input = 0; input < inputs; input++) {
    speedups[input] = then[input] / now[input];
    total_now += now[input];
    total_then += then[input];
  }
  const double factor = total_then / total_now / quantile(speedups, inputs, 0.5);
  free(speedups);
  double squares = 0;
  for (size_t input = 0; input < inputs; input++)
    squares += pow(then[input] / total_then - now[input] / total_now, 2);
  const double error = exp(2 * sqrt(squares));
  return (struct estimate){.median = factor, .low = factor / error, .high = factor * error};
}

static bool solves_whole_pool(const struct row *row) {
  return row->pace->iterations % pool_size_of(row->at) == 0;
}

// Single inputs are timed in one placement of the code, whose luck may look like a small factor. So
// such a factor only widens the mean's interval.
void compare_inputs(struct comparison *comparison) {
  const double *now = comparison->subject->pace->input_ns;
  const double *then = comparison->baseline->pace->input_ns;
  if (!now || !then || comparison->subject->status != OK || comparison->baseline->status != OK)
    return;
  find_worst_loss(comparison, now, then);
  const struct estimate factor = mean_factor_of(now, then, pool_size_of(comparison->subject->at));
  if (solves_whole_pool(comparison->subject) && solves_whole_pool(comparison->baseline))
    comparison->mean_factor = (struct estimate){.median = 1, .low = 1, .high = 1};
  else if (verdict_on(factor, usual_margin) == THE_SAME)
    comparison->mean_factor =
        (struct estimate){.median = 1, .low = fmin(1, factor.low), .high = fmax(1, factor.high)};
}

struct wish {
  struct row *row;
  size_t inputs;
};
struct wishes {
  LIST_OF(struct wish *);
};

static void time_wishes(struct wishes wishes) {
  struct jobs jobs = {0};
  FOR_EACH (wish, wishes)
    APPEND(jobs, job_for_inputs(wish->row, wish->inputs));
  run_jobs(jobs);
  for (size_t i = 0; i < jobs.count; i++)
    take_times(wishes.items[i]->row, jobs.items[i]);
}

// It is the whole pool or nothing, since the question is about rare inputs. A slow spell of the
// machine can look like such inputs, and a second attempt costs far less than the passes.
void time_pairs_singly(const struct plan *plan, struct comparisons comparisons) {
  enum { ATTEMPTS = 2 };
  for (size_t attempt = 0; attempt < ATTEMPTS; attempt++) {
    struct wishes wishes = {0};
    FOR_EACH (pair, comparisons) {
      if (!isnan(pair->mean_factor.median) || !can_time_whole_pool(plan, pair))
        continue;
      const size_t inputs = pool_size_of(pair->subject->at);
      APPEND(wishes, NEW(struct wish, .row = pair->subject, .inputs = inputs));
      APPEND(wishes, NEW(struct wish, .row = pair->baseline, .inputs = inputs));
    }
    time_wishes(wishes);
    FOR_EACH (pair, comparisons)
      compare_inputs(pair);
  }
}

void time_single_inputs(const struct plan *plan) {
  const double seconds = plan->options->quick ? quick_sample_seconds : sample_seconds;
  struct wishes wishes = {0};
  FOR_EACH (at, plan->main_suite)
    FOR_EACH (row, at->rows) {
      if (row->status != OK || row_of(at, row->strategy, revision_of(plan->run)))
        continue;
      const double inputs = ceil(seconds * 1e9 / (double)FEWEST_PASSES / row->time.median);
      APPEND(wishes, NEW(struct wish, .row = row, .inputs = (size_t)inputs));
    }
  time_wishes(wishes);
}
