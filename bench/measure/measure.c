// Plays the rounds: first those that every row gets, and then more where a comparison is open.
#include "bench/measure/measure.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/check/faults.h"
#include "bench/measure/calm.h"
#include "bench/measure/every_input.h"
#include "bench/measure/open.h"
#include "bench/measure/prepare.h"
#include "bench/worker/core.h"
#include "bench/worker/timing.h"

struct prepared_case {
  struct bench_case *at;
  struct pool pool;
  bool *playing; // by row, in the next round
};

struct schedule {
  struct run *run;
  struct prepared_case *cases;
  size_t count;
  struct rng rng;
};

static void play_round(struct schedule *schedule, const struct prepared_case *prepared) {
  struct bench_case *at = prepared->at;
  const size_t round = at->rounds_played;
  // All start at the same input, so that a slow strategy's few are among a fast one's many.
  const size_t first = rng_between(&schedule->rng, 0, at->pool - 1);
  pin_to_calm_core(schedule->run->calm_probe_ns);
  for (size_t turn = 0; turn < row_count(at); turn++) {
    const size_t index = at->order[round * row_count(at) + turn];
    struct row *row = &at->rows[index];
    if (!prepared->playing[index] || status_of(row) != OK)
      continue;
    // All get the same heap layout, and each round another, so that its luck shows in the interval.
    struct job job = timing_job(&prepared->pool, row, first, row->iterations, round);
    job.second_copy = row == control_of(at);
    const struct outcome outcome = run_row(at, row, &prepared->pool, job);
    if (outcome.status == OK)
      record_slice(at, (struct slice){.row = row,
                                      .round = round,
                                      .ns = outcome.ns,
                                      .wall_ns = outcome.wall_ns,
                                      .probe_ns = outcome.probe_ns,
                                      .page_faults = outcome.page_faults});
  }
  unpin_from_core();
}

static void prepare_cases(struct schedule *schedule) {
  for (const struct bench_case *at = schedule->run->cases; at; at = at->next)
    schedule->count++;
  schedule->cases = allocate_forever(schedule->count, sizeof *schedule->cases);
  struct prepared_case *prepared = schedule->cases;
  progress_start((double)schedule->count);
  for (struct bench_case *at = schedule->run->cases; at; at = at->next) {
    const char *sweep =
        at->suite == MAIN_SUITE ? "" : text(", sweeping the %s", suite_names[at->suite]);
    if (!at->previous_in_sweep)
      progress_stage(text("%s: %s%s", at->lineup->problem->name, at->family.name, sweep));
    prepared->at = at;
    prepared->pool = prepare_case(at, schedule->run->options->seed);
    prepared->playing = allocate_forever(row_count(at), sizeof *prepared->playing);
    prepared++;
    progress_advance(1);
  }
}

static void play_first_rounds(struct schedule *schedule) {
  size_t laps = 0;
  for (size_t i = 0; i < schedule->count; i++)
    if (schedule->cases[i].at->first_rounds > laps)
      laps = schedule->cases[i].at->first_rounds;
  progress_start((double)laps);
  progress_stage("timing every strategy");
  for (size_t lap = 1; lap <= laps; lap++) {
    for (const struct prepared_case *each = schedule->cases;
         each < schedule->cases + schedule->count; each++) {
      // A case with fewer rounds than the others spaces its own out among theirs.
      const bool is_due = each->at->rounds_played < lap * each->at->first_rounds / laps;
      if (is_due && choose_first_players(each->at, each->playing))
        play_round(schedule, each);
    }
    mark_disturbed_slices(schedule->run);
    progress_advance(1);
  }
}

// The extra rounds are budgeted in CPU time, so that a busy machine plays as many as an idle one.
// A share of the wall time is charged at least, so that the wait has a bound.
static double seconds_charged(double wall_start, double cpu_start) {
  const double longest_stretch = 3;
  return fmax(cpu_seconds_so_far() - cpu_start, (seconds_now() - wall_start) / longest_stretch);
}

static void play_extra_rounds(struct schedule *schedule) {
  struct run *run = schedule->run;
  double seconds_left = run->extra_seconds;
  progress_start(run->extra_seconds);
  progress_stage("timing the comparisons that are still open");
  bool any_open = true;
  while (any_open && seconds_left > 0) {
    const double wall_start = seconds_now();
    const double cpu_start = cpu_seconds_so_far();
    any_open = false;
    for (const struct prepared_case *each = schedule->cases;
         each < schedule->cases + schedule->count; each++)
      if (each->at->rounds_played < each->at->rounds &&
          choose_extra_players(run, each->at, each->playing)) {
        play_round(schedule, each);
        any_open = true;
      }
    mark_disturbed_slices(run);
    const double seconds = seconds_charged(wall_start, cpu_start);
    seconds_left -= seconds;
    progress_advance(seconds);
  }
}

static void time_every_input(const struct schedule *schedule) {
  double seconds = 0;
  for (size_t i = 0; i < schedule->count; i++)
    seconds += seconds_for_every_input(schedule->run, schedule->cases[i].at);
  if (seconds == 0)
    return;
  progress_start(seconds);
  progress_stage("timing every input by itself");
  for (size_t i = 0; i < schedule->count; i++)
    time_inputs_of_case(schedule->run, schedule->cases[i].at, &schedule->cases[i].pool);
}

void measure_cases(struct run *run) {
  struct schedule schedule = {.run = run, .rng = {run->options->seed}};
  run->clock = prepare_timing();
  prepare_cases(&schedule);
  play_first_rounds(&schedule);
  if (run->extra_seconds > 0)
    play_extra_rounds(&schedule);
  count_calmest_where_too_few(run);
  time_every_input(&schedule);
  for (size_t i = 0; i < schedule.count; i++)
    pool_free(&schedule.cases[i].pool);
}
