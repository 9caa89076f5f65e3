// Gets cases ready to be timed.
#include "bench/measure/catalog.h"
#include "bench/measure/check/answers.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/worker.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

static void enter_case(struct case_plan *at) {
  struct problem_entry *problem = at->problem->entry;
  const struct family_entry *family = enter_family(problem, at->problem->problem, &at->family);
  const int64_t setting = at->family.setting ? at->family.value : 0;
  at->at = add_case(problem, family, at->suite, at->shape, setting);
  at->at->pool = (double)at->pool_size;
  FOR_EACH (contender, at->problem->contenders) {
    struct row *row = add_row(at->at, contender->strategy, contender->build);
    APPEND(at->rows,
           NEW(struct row_plan, .row = row, .contender = contender, .module = contender->module));
  }
}

// Nothing is too slow until it has been tried and stopped, here or at a smaller point of the sweep.
static void drop_rows_too_slow_before(const struct case_plan *at, const struct case_plan *smaller) {
  for (size_t i = 0; i < at->rows.count; i++)
    if (at->pool.count == 0 || (smaller && smaller->rows.items[i]->row->status == TOO_SLOW))
      withdraw_row(at->rows.items[i]->row, TOO_SLOW);
}

// Has each row that is still playing do a job of that kind, and returns the jobs by row.
static struct job *run_for_each_row(const struct case_plan *at, enum job_kind kind) {
  struct job *by_row = allocate_forever(at->rows.count, sizeof *by_row);
  struct jobs jobs = {0};
  for (size_t i = 0; i < at->rows.count; i++)
    if (is_playing(at->rows.items[i])) {
      by_row[i] = job_for(at->rows.items[i]->contender, kind, &at->pool);
      by_row[i].count = 1;
      by_row[i].seconds = at->slice_seconds;
      APPEND(jobs, &by_row[i]);
    }
  run_jobs(jobs);
  for (size_t i = 0; i < at->rows.count; i++)
    if (by_row[i].pool)
      note_row_outcome(at->rows.items[i], &by_row[i]);
  return by_row;
}

static bool is_within(const struct row_plan *row, const struct row_plan *other, double factor) {
  return is_playing(other) &&
         fmax(row->rough_ns / other->rough_ns, other->rough_ns / row->rough_ns) < factor;
}

// Rivals of about one speed get the same count, and so the very same inputs in each round. That
// matters most between the builds of a strategy, and to its base, so those may be further apart.
static size_t iterations_for(const struct case_plan *at, const struct row_plan *row) {
  const double near = 1.35, near_for_related = 3;
  const struct strategy_entry *strategy = row->contender->strategy;
  const struct strategy_entry *related =
      row->contender->own ? strategy : strategy_named(at->problem->entry, strategy->builds_on);
  FOR_EACH (earlier, at->rows)
    if (earlier->iterations && earlier->contender->strategy == related &&
        is_within(row, earlier, near_for_related))
      return earlier->iterations;
  FOR_EACH (earlier, at->rows)
    if (earlier->iterations && is_within(row, earlier, near))
      return earlier->iterations;

  const double fitting = fmax(1, round(at->slice_seconds * 1e9 / row->rough_ns));
  // Going through the pool a whole number of times gives every input the same weight.
  if (fitting > (double)at->pool_size)
    return (size_t)round(fitting / (double)at->pool_size) * at->pool_size;
  return (size_t)fitting;
}

static void prepare_rows(const struct case_plan *at) {
  const struct job *paced = run_for_each_row(at, PACE);
  const struct job *inspected = run_for_each_row(at, INSPECT);
  for (size_t i = 0; i < at->rows.count; i++) {
    struct row_plan *row = at->rows.items[i];
    if (!is_playing(row))
      continue;
    row->rough_ns = paced[i].outcome.ns;
    row->iterations = iterations_for(at, row);
    row->heap = inspected[i].outcome.heap;
  }
}

// The control is a copy of the last strategy that can be timed, which is usually the fastest.
static void add_control_row(struct case_plan *at) {
  const struct row_plan *original = NULL;
  FOR_EACH (row, at->rows)
    if (is_playing(row) && !row->contender->own)
      original = row;
  if (!original)
    return;
  struct row_plan *control = allocate_forever(1, sizeof *control);
  *control = *original;
  control->row = add_control(original->row);
  control->module = copy_of_module(original->module);
  APPEND(at->rows, control);
}

static void enter_comparisons(const struct case_plan *at, double risk) {
  list_comparisons(at->at);
  FOR_EACH (comparison, at->at->comparisons) {
    comparison->usual.risk = risk;
    const bool is_of_builds = comparison->kind == BUILDS || comparison->kind == VERSIONS;
    const struct row *other =
        comparison->kind == BUILDS ? comparison->subject : comparison->baseline;
    if (is_of_builds && plan_of_row(at, other)->contender->same_code)
      comparison->verdict = SAME_CODE;
  }
}

void prepare_cases(const struct plan *plan, struct case_plans cases) {
  make_pools(cases, plan->run->seed);
  const struct case_plan *smaller = NULL;
  FOR_EACH (at, cases) {
    enter_case(at);
    drop_rows_too_slow_before(at, smaller);
    prepare_rows(at);
    if (at->has_control)
      add_control_row(at);
    enter_comparisons(at, plan->risk);
    smaller = at->suite == MAIN_SUITE ? NULL : at;
  }
}

void free_pools(struct case_plans cases) {
  FOR_EACH (at, cases)
    pool_free(&at->pool);
}
