// The method, step by step; README.md states it in words.
#include "bench/measure/measure.h"

#include "bench/base/progress.h"
#include "bench/measure/timing/timing.h"
#include "bench/run/find.h"
#include "bench/run/summary.h"

static enum checker checker_of(const struct case_plan *at, const struct row_plan *row) {
  const char *judge = at->pool.answered_by;
  if (!judge)
    return BY_REFERENCE;
  if (strcmp(judge, row->row->strategy->name) != 0)
    return BY_PEERS;
  FOR_EACH (other, at->rows)
    if (is_playing(other) && other->row->strategy != row->row->strategy)
      return BY_PEERS;
  return UNCHECKED;
}

static void update_row(const struct case_plan *at, const struct row_plan *plan) {
  const struct contender *contender = plan->contender;
  struct row *row = plan->row;
  if (contender->fault.status != OK)
    withdraw_row(row, contender->fault.status);
  if (row->status != OK)
    return;
  row->checker = checker_of(at, plan);
  row->marks = contender->marks;
  row->leaked_bytes =
      (double)(plan->heap.live_bytes ? plan->heap.live_bytes : contender->leaked_bytes);
  if (!contender->marks.uncounted) {
    row->allocations = (double)plan->heap.allocations;
    row->peak_bytes = (double)plan->heap.peak_bytes;
  }
}

// Today's code may be too slow in this case, or may have been on an input of the check.
static void note_if_unfinished(const struct case_plan *at, struct comparison *change) {
  const struct contender *now = plan_of_row(at, change->subject)->contender;
  const struct contender *then = plan_of_row(at, change->baseline)->contender;
  const bool is_here = change->subject->status == TOO_SLOW && change->baseline->status == OK;
  const bool was_in_check = now->skipped_inputs > then->skipped_inputs;
  change->unfinished = !then->same_code && then->fault.status == OK && (is_here || was_in_check);
  if (!change->unfinished)
    return;
  const struct shape shape = is_here ? at->shape : now->too_slow_at;
  change->unfinished_size = (double)shape.size;
  change->unfinished_steps = (double)shape.steps;
}

static void update_cases(struct case_plans cases) {
  FOR_EACH (at, cases) {
    if (!at->at)
      continue;
    FOR_EACH (row, at->rows)
      update_row(at, row);
    FOR_EACH (comparison, at->at->comparisons)
      if (comparison->kind == VERSIONS)
        note_if_unfinished(at, comparison);
  }
}

void update_run(const struct plan *plan) {
  update_cases(plan->main_suite);
  FOR_EACH (sweep, plan->sweeps)
    update_cases(*sweep);
  summarise(plan->run);
}

double seconds_for_cases(struct case_plans cases) {
  const double usual_rounds = 50, usual_slice_seconds = 0.004;
  double slices = 0;
  FOR_EACH (at, cases)
    FOR_EACH (contender, at->problem->contenders) {
      const double chosen = contender->unchanged ? (double)FEWEST_FOR_INTERVAL : usual_rounds;
      slices += at->fixed_rounds ? (double)at->fixed_rounds : chosen;
    }
  return slices * usual_slice_seconds;
}

void prepare_main_suite(struct plan *plan) {
  static const char *const clock_names[] = {
      [CPU_CLOCK] = "cpu", [THREAD_CLOCK] = "thread", [WALL_CLOCK] = "wall"};
  plan->timer = worker_timer;
  plan->clock = prepare_timing();
  plan->run->clock = clock_names[plan->clock];
  progress_stage("making the inputs");
  prepare_cases(plan, plan->main_suite);
}

void time_main_suite(struct plan *plan) {
  struct run *run = plan->run;
  const struct case_plans cases = plan->main_suite;
  progress_stage("timing");
  const double later_seconds = plan->later_seconds;
  plan->later_seconds += seconds_for_cases(cases);
  plan_pilot(cases);
  play_stage(plan, cases, PILOT_STAGE);
  plan->later_seconds = later_seconds;
  plan_main_rounds(cases);
  play_stage(plan, cases, MAIN_STAGE);

  run->calm_probe_ns = slowest_calm_probe(run);
  FOR_EACH (at, cases)
    set_disturbed_aside(at->at, run->calm_probe_ns);
  update_run(plan);
}

void compare_with_revision(struct plan *plan) {
  progress_stage("timing what has changed on all its inputs");
  play_passes(plan, comparisons_of_kind(plan->run, VERSIONS), MAIN_STAGE);
  update_run(plan);

  progress_stage("timing again what has not passed the gate");
  const struct second_looks looks = choose_second_looks(plan->run);
  plan_confirming_rounds(plan->main_suite, confirm_usual(looks));
  play_stage(plan, plan->main_suite, CONFIRM_STAGE);
  update_run(plan);
  play_passes(plan, confirm_means(looks), CONFIRM_STAGE);
  update_run(plan);
}

void end_with_the_rounds(struct plan *plan) {
  FOR_EACH (at, plan->main_suite)
    FOR_EACH (row, at->at->rows)
      if (row->status == OK)
        row->timed_inputs = (double)count_inputs_seen(row);
  free_pools(plan->main_suite);
}

void time_inputs_singly(struct plan *plan) {
  progress_stage("timing single inputs");
  time_single_inputs(plan);
  free_pools(plan->main_suite);
  update_run(plan);
}

void time_sweep(struct plan *plan, struct case_plans sweep) {
  progress_stage("timing the sweeps");
  prepare_cases(plan, sweep);
  plan_main_rounds(sweep);
  play_stage(plan, sweep, MAIN_STAGE);
  FOR_EACH (at, sweep)
    set_disturbed_aside(at->at, plan->run->calm_probe_ns);
  free_pools(sweep);
  update_run(plan);
}

void forget_sweep(struct case_plans sweep) {
  if (sweep.items[0]->at)
    sweep.items[0]->problem->entry->sweeps.count--;
  FOR_EACH (at, sweep)
    at->at = NULL;
}
