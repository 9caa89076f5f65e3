// Times the slices of a stage.
#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/progress.h"
#include "bench/measure/check/faults.h"
#include "bench/measure/timing/rounds.h"
#include "bench/measure/timing/timing.h"
#include "bench/measure/worker/core.h"
#include "bench/measure/worker/worker.h"

// What starting and ending a worker takes, about.
static const double worker_seconds = 0.0012;

double seconds_for_slice(const struct row *row, size_t count) {
  return worker_seconds + (double)(row->pace->warm_up + count) * row->pace->rough_ns / 1e9;
}

// The counted bytes, and about what the allocator adds to each block.
static size_t room_for(size_t counted_bytes) {
  enum { SLACK = 16 << 10 };
  return 2 * counted_bytes + SLACK;
}

// At this rate page faults take several percent of a slice, and on a virtual machine far more.
static bool is_full_of_page_faults(const struct outcome *outcome, size_t solves) {
  const double many_in_a_millisecond = 50;
  const double unavoidable = 100;
  const double ms = outcome->ns * (double)solves / 1e6;
  return (double)outcome->page_faults > fmax(unavoidable, many_in_a_millisecond * ms);
}

// Rivals share a core, so it is chosen only when a new round starts.
static void choose_core_for(const struct sample *slice) {
  static const struct bench_case *at;
  static size_t round;
  if (!is_pinned())
    compact_heap();
  if (!is_pinned() || slice->row->at != at || slice->round != round)
    pin_to_calm_core();
  at = slice->row->at;
  round = slice->round;
}

// A row takes every placement equally often, in an order of its own. If two rows took them in step,
// code that is merely shifted would always meet the same unequal pairs.
static size_t next_placement(struct pace *pace) {
  static struct rng rng;
  if (rng.state == 0)
    rng.state = (uint64_t)ns_on(CLOCK_MONOTONIC);
  const size_t turn = pace->slices % PLACEMENTS;
  if (turn == 0)
    shuffle(pace->placements, PLACEMENTS, &rng);
  pace->slices++;
  return pace->placements[turn];
}

bool time_in_worker(struct sample *slice) {
  struct row *row = slice->row;
  if (row->status != OK)
    return false;
  choose_core_for(slice);
  struct job job = job_for_row(row, TIME);
  const struct pool *pool = job.pool;
  job.placement = next_placement(row->pace);
  // It warms up on the inputs before these, so that the branch predictor has not just seen them.
  job.warm_up = row->pace->warm_up;
  job.first = (slice->first_input + pool->count - job.warm_up % pool->count) % pool->count;
  job.count = job.warm_up + slice->iterations;
  // All get the same layout, and each round another, so that its luck shows in the interval.
  job.layout = layout_for(slice->round);
  job.heap_bytes = room_for(row->pace->heap_bytes);
  job.outcome = run_job(job);
  progress_advance(seconds_for_slice(row, slice->iterations));
  if (!note_row_outcome(row, &job))
    return false;
  if (!(job.outcome.ns > 0))
    fail("Google Benchmark reported no time");

  row->pace->slices_of_page_faults += is_full_of_page_faults(&job.outcome, slice->iterations);
  slice->ns = job.outcome.ns;
  slice->wall_ns = job.outcome.wall_ns;
  slice->probe_ns = job.outcome.probe_ns;
  return true;
}

// One case in one stage.
struct playing_case {
  struct plan *plan;
  const struct bench_case *at;
  struct rows players;
  enum stage stage;
  size_t first_round;
  size_t first_input; // of the round that is being played
};

// All start at the same input, so that a slow strategy's few are among a fast one's many.
static void start_round(void *context, size_t round) {
  struct playing_case *playing = context;
  (void)round;
  const size_t pool_size = pool_size_of(playing->at);
  playing->first_input = rng_between(&playing->plan->rng, 0, pool_size - 1);
}

static void play_slice(void *context, size_t player, size_t round) {
  const struct playing_case *playing = context;
  struct row *row = playing->players.items[player];
  struct sample slice = {.row = row,
                         .stage = playing->stage,
                         .round = playing->first_round + round,
                         .first_input = playing->first_input,
                         .iterations = row->pace->iterations};
  if (playing->plan->time_slice(&slice))
    add_sample(slice);
}

void play_stage(struct plan *plan, struct cases cases, enum stage stage) {
  static const char *const labels[STAGE_COUNT] = {[PILOT_STAGE] = "timing a pilot",
                                                  [MAIN_STAGE] = "timing",
                                                  [CONFIRM_STAGE] = "timing again, for the gate"};
  LIST(struct round_plan) plans = {0};
  double seconds = 0;
  FOR_EACH (at, cases) {
    struct playing_case *playing =
        NEW(struct playing_case, .plan = plan, .at = at, .players = players_in(at), .stage = stage,
            .first_round = at->rounds);
    LIST(size_t) rounds = {0};
    FOR_EACH (row, playing->players) {
      const size_t count = row->status == OK ? row->pace->rounds : 0;
      APPEND(rounds, count);
      seconds += (double)count * seconds_for_slice(row, row->pace->iterations);
    }
    APPEND(plans, (struct round_plan){.context = playing,
                                      .players = rounds.count,
                                      .rounds = rounds.items,
                                      .start_round = start_round,
                                      .time_slice = play_slice});
  }
  progress_stage(cases.items[0]->suite == MAIN_SUITE ? labels[stage] : "timing a sweep", seconds);
  play_rounds(plans.items, plans.count, &plan->rng);
}
