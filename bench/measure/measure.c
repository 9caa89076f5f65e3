// The method, step by step; bench/manual/method.md states it in words.
#include "bench/measure/measure.h"

#include "bench/base/progress.h"
#include "bench/measure/check/pools.h"
#include "bench/measure/timing/timing.h"
#include "bench/run/find.h"
#include "bench/run/summary.h"

void prepare_main_suite(struct plan *plan) {
  static const char *const clock_names[] = {
      [CPU_CLOCK] = "cpu", [THREAD_CLOCK] = "thread", [WALL_CLOCK] = "wall"};
  plan->time_slice = time_in_worker;
  plan->clock = prepare_timing();
  plan->run->clock = clock_names[plan->clock];
  progress_stage("making the inputs", 0);
  prepare_cases(plan, plan->main_suite);
}

void time_main_suite(struct plan *plan) {
  struct run *run = plan->run;
  const struct cases cases = plan->main_suite;
  plan_pilot(cases);
  play_stage(plan, cases, PILOT_STAGE);
  plan_main_rounds(cases);
  play_stage(plan, cases, MAIN_STAGE);

  run->calm_probe_ns = slowest_calm_probe(run);
  FOR_EACH (at, cases)
    set_disturbed_aside(at, run->calm_probe_ns);
  note_unfinished(run);
  summarise(run);
}

void time_changes_singly(struct plan *plan) {
  progress_stage("timing single inputs", 0);
  time_pairs_singly(plan, comparisons_of_kind(plan->run, VERSIONS));
}

void compare_with_revision(struct plan *plan) {
  struct run *run = plan->run;
  play_passes(plan, comparisons_of_kind(run, VERSIONS), MAIN_STAGE);
  summarise(run);

  const struct second_looks looks = choose_second_looks(run);
  plan_confirming_rounds(plan->main_suite, confirm_usual(looks));
  play_stage(plan, plan->main_suite, CONFIRM_STAGE);
  summarise(run);
  play_passes(plan, confirm_means(looks), CONFIRM_STAGE);
  note_unfinished(run);
  summarise(run);
}

void time_edits(struct plan *plan, struct comparisons edits) {
  time_main_suite(plan);
  progress_stage("timing single inputs", 0);
  time_pairs_singly(plan, edits);
  play_passes(plan, edits, MAIN_STAGE);
  summarise(plan->run);
  free_pools(plan->main_suite);
}

void time_inputs_singly(struct plan *plan) {
  progress_stage("timing single inputs", 0);
  time_single_inputs(plan);
  free_pools(plan->main_suite);
  note_unfinished(plan->run);
  summarise(plan->run);
}

void time_sweep(struct plan *plan, struct cases sweep) {
  progress_stage("making a sweep's inputs", 0);
  sweep = prepare_sweep(plan, sweep);
  if (sweep.count == 0)
    return;
  plan_main_rounds(sweep);
  play_stage(plan, sweep, MAIN_STAGE);
  FOR_EACH (at, sweep) {
    set_disturbed_aside(at, plan->run->calm_probe_ns);
    enter_case(at);
  }
  free_pools(sweep);
  summarise(plan->run);
}
