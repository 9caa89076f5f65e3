// The steps of timing, which measure.c takes in order.
#pragma once

#include "bench/measure/plan/plan.h"

// prepare.c

// Gives the cases their rows, and makes their pools. Each row learns how many solves fill a slice
// and how much memory it needs, or else that it is too slow.
// Returns those whose inputs could be made.
struct cases prepare_cases(const struct plan *plan, struct cases cases);
// The same for a sweep. From where no strategy has finished, it goes on with more patience.
struct cases prepare_sweep(const struct plan *plan, struct cases sweep);
struct job job_for_row(const struct row *row, enum job_kind kind);

// effort.c: each of these sets the `rounds` of every row, for the stage that follows.

enum { PILOT_ROUNDS = 8 };
void plan_pilot(struct cases cases);
// The fixed number, or else as many as the pilot shows the comparisons to need.
void plan_main_rounds(struct cases cases);
// Only for the two sides of these comparisons.
void plan_confirming_rounds(struct cases cases, struct comparisons comparisons);
// How many rounds or passes a second look needs, by the scatter of the first.
size_t rounds_to_confirm(const struct comparison *comparison, bool of_passes);

// slices.c

// Plays the rounds that were planned, and adds their samples to the run.
void play_stage(struct plan *plan, struct cases cases, enum stage stage);
bool time_in_worker(struct sample *slice);
// What a slice of `count` solves is expected to cost, with its process and its warm-up.
double seconds_for_slice(const struct row *row, size_t count);

// calm.c: only the probes decide which slices count, and never a strategy's own time.

// A probe that takes longer than this shows a disturbance.
double slowest_calm_probe(const struct run *run);
// Sets aside the slices whose probe was slower, as long as enough are left.
void set_disturbed_aside(struct bench_case *at, double slowest_calm_ns);

// passes.c

// Times both sides of each comparison on the whole pool, again and again, for its mean.
// It leaves out a pool that would take too long, and at the first look one with a `mean_factor`.
void play_passes(struct plan *plan, struct comparisons comparisons, enum stage stage);
bool can_time_whole_pool(const struct plan *plan, const struct comparison *comparison);

// inputs.c

// Gives the rows of the main suite their mean and their slowest input, unless the revision has the
// strategy. The rows must have their medians.
void time_single_inputs(const struct plan *plan);
// The same for both sides of each comparison, followed by compare_inputs().
void time_pairs_singly(const struct plan *plan, struct comparisons comparisons);
// From both sides' `input_ns`: the input that lost the most, and the `mean_factor`.
void compare_inputs(struct comparison *comparison);
// Times the pool's first `wanted` inputs and those of the median slices, in a mixed order.
struct job *job_for_inputs(const struct row *row, size_t wanted);
// The mean and the slowest from `input_ns`, which may be in any unit: it is scaled to the row's
// median here.
void summarise_inputs(struct row *row);

// gate.c

// Marks the comparisons in which today's code was too slow, here or on an input of the check, where
// the revision's was not.
void note_unfinished(const struct run *run);

// The findings that have not passed the gate at the first look, and the risk that each may have.
struct second_looks {
  struct comparisons of_usual, of_mean;
  double risk;
};
struct second_looks choose_second_looks(const struct run *run);
// These turn findings over to the confirming stage, and return the comparisons that are to play it.
// A mean is spared if its comparison has failed already.
struct comparisons confirm_usual(struct second_looks looks);
struct comparisons confirm_means(struct second_looks looks);
