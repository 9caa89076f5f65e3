// Gets cases ready to be timed.
#include "bench/measure/check/faults.h"
#include "bench/measure/check/pools.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

// Nothing is too slow until it has been tried and stopped, here or at a smaller point of the sweep.
static void add_rows(const struct plan *plan, struct bench_case *at,
                     const struct bench_case *smaller) {
  const struct contenders contenders = contenders_of(plan, at->problem);
  FOR_EACH (contender, contenders) {
    const struct pool *pool = pool_for(at, contender);
    if (!pool || (at->suite == SMALL_SUITE && !contender->has_changed))
      continue;
    struct row *row = add_row(at, contender->strategy, contender->build);
    row->pace = NEW(struct pace, .rounds = 0);
    const struct row *before = smaller ? row_of(smaller, row->strategy, row->build) : NULL;
    const struct stop *stop = stop_of(at->workload, contender);
    if (before && before->status == TOO_SLOW)
      stop_row(row, before->bound_ns);
    if (stop || (pool->count == 0 && row->status == OK))
      stop_row(row, stop ? stop->bound_ns : NO_FIGURE);
    give_row_to(contender, row);
  }
}

struct job job_for_row(const struct row *row, enum job_kind kind) {
  struct job job = job_for(row->contender, kind, pool_for(row->at, row->contender));
  // Rivals must go by one clock, or a busy machine would slow only some of them.
  FOR_EACH (rival, row->at->rows)
    job.is_among_threads |= rival->pace && rival->pace->has_threads;
  return job;
}

// Has each row that is still playing do a job of that kind, and returns the jobs by row.
static struct job *run_for_each_row(const struct bench_case *at, enum job_kind kind) {
  struct job *by_row = allocate_forever(at->rows.count, sizeof *by_row);
  struct jobs jobs = {0};
  for (size_t i = 0; i < at->rows.count; i++)
    if (at->rows.items[i]->status == OK) {
      by_row[i] = job_for_row(at->rows.items[i], kind);
      by_row[i].count = 1;
      if (kind == INSPECT) // it is slow, and the row's speed has been judged already
        by_row[i].time_limit = hang_seconds();
      by_row[i].seconds = at->workload->slice_seconds;
      APPEND(jobs, &by_row[i]);
    }
  run_jobs(jobs);
  for (size_t i = 0; i < at->rows.count; i++)
    if (by_row[i].pool)
      note_row_outcome(at->rows.items[i], &by_row[i]);
  return by_row;
}

static bool is_near(const struct row *row, const struct row *other, double factor) {
  const double ratio = row->pace->rough_ns / other->pace->rough_ns;
  return other->status == OK && other->pace->iterations && fmax(ratio, 1 / ratio) < factor;
}

// Rivals of about one speed get the same counts, and so the very same inputs in each round. That
// matters most between the builds of a strategy, and to its base, so those may be further apart.
static const struct row *model_for(const struct row *row) {
  const double near = 1.35, near_for_related = 3;
  const struct strategy_entry *related =
      row->contender->own ? row->strategy
                          : strategy_named(row->at->problem, row->strategy->builds_on);
  FOR_EACH (earlier, row->at->rows)
    if (earlier->strategy == related && is_near(row, earlier, near_for_related))
      return earlier;
  FOR_EACH (earlier, row->at->rows)
    if (is_near(row, earlier, near))
      return earlier;
  return NULL;
}

// A cold start is a negligible part of a long solve, which a warm-up would double. Between the
// builds of one strategy it cancels out, so there a shorter solve does without.
static double longest_warmed_ns(const struct run *run) {
  return run->builds.count > 1 ? 1e6 : 5e6;
}

static void choose_counts(const struct row *row) {
  const struct bench_case *at = row->at;
  struct pace *pace = row->pace;
  const struct row *model = model_for(row);
  if (model) {
    pace->iterations = model->pace->iterations;
    pace->warm_up = model->pace->warm_up;
    return;
  }
  const double wanted = round(at->workload->slice_seconds * 1e9 / pace->rough_ns);
  const double fitting = fmin(fmax(1, wanted), MOST_SOLVES_IN_SLICE);
  // Going through the pool a whole number of times gives every input the same weight.
  pace->iterations = (size_t)(fitting > at->pool ? round(fitting / at->pool) * at->pool : fitting);
  if (pace->rough_ns <= longest_warmed_ns(at->problem->run))
    pace->warm_up = (pace->iterations + 2) / 3;
}

static enum checker checker_of(const struct row *row) {
  const struct pool *pool = pool_for(row->at, row->contender);
  const char *answerer = pool->answered_by;
  if (!pool->is_by_peer || pool->problem->verify)
    return BY_REFERENCE;
  FOR_EACH (other, row->at->rows)
    if (other->status == OK && strcmp(other->strategy->name, answerer) != 0)
      return BY_PEERS;
  return UNCHECKED;
}

static void prepare_rows(const struct bench_case *at) {
  const struct job *paced = run_for_each_row(at, PACE);
  const struct job *inspected = run_for_each_row(at, INSPECT);
  for (size_t i = 0; i < at->rows.count; i++) {
    struct row *row = at->rows.items[i];
    if (row->status != OK)
      continue;
    const struct heap_usage heap = inspected[i].outcome.heap;
    row->pace->rough_ns = paced[i].outcome.ns;
    row->pace->has_threads = paced[i].outcome.has_threads;
    choose_counts(row);
    row->pace->heap_bytes = heap.peak_bytes;
    row->checker = checker_of(row);
    row->leaked_bytes = (double)(heap.live_bytes ? heap.live_bytes : row->contender->leaked_bytes);
    if (!row->marks.uncounted) {
      row->allocations = (double)heap.allocations;
      row->peak_bytes = (double)heap.peak_bytes;
    }
  }
}

// The control is a copy of the last strategy that can be timed, which is usually the fastest.
static void add_control_row(const struct bench_case *at) {
  const struct row *original = NULL;
  FOR_EACH (row, at->rows)
    if (row->status == OK && !row->contender->own)
      original = row;
  if (!original)
    return;
  struct row *control = add_control(original);
  control->pace = allocate_forever(1, sizeof *control->pace);
  *control->pace = *original->pace;
  give_row_to(original->contender, control);
}

static void enter_comparisons(struct bench_case *at, double risk) {
  list_comparisons(at);
  FOR_EACH (comparison, at->comparisons) {
    comparison->usual.risk = risk;
    const bool is_of_builds = comparison->kind == BUILDS || comparison->kind == VERSIONS;
    const struct row *other =
        comparison->kind == BUILDS ? comparison->subject : comparison->baseline;
    if (is_of_builds && other->contender->same_code)
      comparison->verdict = SAME_CODE;
    comparison->other_inputs = is_of_builds && pool_for(at, other->contender)->has_other_answers;
  }
}

struct cases prepare_cases(const struct plan *plan, struct cases cases) {
  cases.count = make_pools(plan, cases);
  const struct bench_case *smaller = NULL;
  FOR_EACH (at, cases) {
    add_rows(plan, at, smaller);
    prepare_rows(at);
    if (at->workload->has_control)
      add_control_row(at);
    enter_comparisons(at, plan->risk);
    smaller = at->suite == MAIN_SUITE || at->suite == SMALL_SUITE ? NULL : at;
  }
  return cases;
}

static bool has_a_time(const struct bench_case *at) {
  FOR_EACH (row, at->rows)
    if (row->status == OK)
      return true;
  return false;
}

static struct cases while_any_finishes(struct cases sweep) {
  struct cases reached = {0};
  while (reached.count < sweep.count && has_a_time(sweep.items[reached.count]))
    APPEND(reached, sweep.items[reached.count]);
  return reached;
}

// A point at which all were stopped would say nothing of which is faster.
struct cases prepare_sweep(const struct plan *plan, struct cases sweep) {
  sweep = prepare_cases(plan, sweep);
  struct cases reached = while_any_finishes(sweep);
  if (reached.count == sweep.count || plan->options->sweeps.count > 0)
    return sweep;
  free_pools(
      (struct cases){.items = sweep.items + reached.count, .count = sweep.count - reached.count});
  const struct cases patient = prepare_cases(plan, with_more_patience(sweep, reached.count));
  FOR_EACH (at, patient)
    APPEND(reached, at);
  return reached;
}
