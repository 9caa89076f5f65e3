// Times the slices of a stage.
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/progress.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/rounds.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/core.h"
#include "bench/measure/worker/worker.h"

// What starting and ending a worker takes, about.
static const double worker_seconds = 0.0012;

// A cold start is a negligible part of a solve that takes this long, and a warm-up would double it.
static const double long_solve_ns = 5e6;

static size_t warm_up_for(const struct row_plan *row) {
  return row->rough_ns > long_solve_ns ? 0 : (row->iterations + 3) / 4;
}

double seconds_for_slice(const struct row_plan *row, size_t count) {
  return worker_seconds + (double)(warm_up_for(row) + count) * row->rough_ns / 1e9;
}

// The counted bytes, and about what the allocator adds to each block.
static size_t room_for(struct heap_usage usage) {
  enum { SLACK = 16 << 10 };
  return 2 * usage.peak_bytes + SLACK;
}

// At this rate page faults take several percent of a slice, and on a virtual machine far more.
static bool is_full_of_page_faults(const struct outcome *outcome, size_t solves) {
  const double many_in_a_millisecond = 50;
  const double unavoidable = 100;
  const double ms = outcome->ns * (double)solves / 1e6;
  return (double)outcome->page_faults > fmax(unavoidable, many_in_a_millisecond * ms);
}

static bool time_inputs(const struct case_plan *at, struct row_plan *row, size_t first,
                        size_t count, size_t layout, struct sample *sample) {
  // An odd multiple of the allocator's alignment, so that the layouts go through all of a page.
  enum { HEAP_STRIDE = 37 * 16 };
  if (!is_playing(row))
    return false;
  struct job job = job_for(row->contender, TIME, &at->pool);
  job.module = row->module;
  // It warms up on the inputs before these, so that the branch predictor has not just seen them.
  job.warm_up = warm_up_for(row);
  job.first = (first + at->pool.count - job.warm_up % at->pool.count) % at->pool.count;
  job.count = job.warm_up + count;
  job.heap_offset = layout * HEAP_STRIDE;
  job.heap_bytes = room_for(row->heap);
  job.outcome = run_job(job);
  progress_advance(seconds_for_slice(row, count));
  if (!note_row_outcome(row, &job))
    return false;
  if (!(job.outcome.ns > 0))
    fail("Google Benchmark reported no time");

  row->slices_of_page_faults += is_full_of_page_faults(&job.outcome, count);
  *sample = (struct sample){.row = row->row,
                            .first_input = first,
                            .iterations = count,
                            .ns = job.outcome.ns,
                            .wall_ns = job.outcome.wall_ns,
                            .probe_ns = job.outcome.probe_ns};
  return true;
}

const struct timer worker_timer = {.start_stage = compact_heap,
                                   .start_round = pin_to_calm_core,
                                   .time_inputs = time_inputs,
                                   .end_stage = unpin_from_core};

// One case in one stage.
struct playing_case {
  const struct case_plan *at;
  struct plan *plan;
  enum stage stage;
  size_t first_round;
  size_t first_input; // of the round that is being played
};

// All start at the same input, so that a slow strategy's few are among a fast one's many.
static void start_round(void *context, size_t round) {
  struct playing_case *playing = context;
  (void)round;
  playing->first_input = rng_between(&playing->plan->rng, 0, playing->at->pool_size - 1);
  playing->plan->timer.start_round();
}

// All get the same heap layout, and each round another, so that its luck shows in the interval.
static void play_slice(void *context, size_t player, size_t round) {
  const struct playing_case *playing = context;
  struct row_plan *row = playing->at->rows.items[player];
  const size_t number = playing->first_round + round;
  struct sample sample;
  if (!playing->plan->timer.time_inputs(playing->at, row, playing->first_input, row->iterations,
                                        number, &sample))
    return;
  sample.stage = playing->stage;
  sample.round = number;
  add_sample(sample);
}

void play_stage(struct plan *plan, struct case_plans cases, enum stage stage) {
  struct round_plan *plans = allocate_forever(cases.count, sizeof *plans);
  double seconds = 0;
  for (size_t i = 0; i < cases.count; i++) {
    const struct case_plan *at = cases.items[i];
    size_t *rounds = allocate_forever(at->rows.count, sizeof *rounds);
    for (size_t player = 0; player < at->rows.count; player++) {
      const struct row_plan *row = at->rows.items[player];
      rounds[player] = is_playing(row) ? row->rounds : 0;
      seconds += (double)rounds[player] * seconds_for_slice(row, row->iterations);
    }
    plans[i] = (struct round_plan){.context = NEW(struct playing_case, .at = at, .plan = plan,
                                                  .stage = stage, .first_round = at->at->rounds),
                                   .players = at->rows.count,
                                   .rounds = rounds};
  }
  progress_expect(seconds + plan->later_seconds);
  const struct slice_timer timer = {.start_round = start_round, .time_slice = play_slice};
  plan->timer.start_stage();
  play_rounds(plans, cases.count, timer, &plan->rng);
  plan->timer.end_stage();
}
