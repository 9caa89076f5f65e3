// Whether the contenders' answers are right.
#pragma once

#include "bench/measure/plan/plan.h"

// Holds every contender against the known answers, and against the reference on the usual trials.
void check_before_timing(struct plan *plan);

struct check_size {
  size_t trials;
  size_t left_out; // for which the reference had no time
  bool has_one_answer;
};
// Says what a check with that has failed to show.
extern const char one_answer_warning[];
// The same for some contenders of one problem, on `thoroughness` times as many trials. Where the
// reference is a strategy and has a fault, the next strategy takes its place.
struct check_size check_contenders(const struct plan *plan, const struct problem *problem,
                                   struct contenders contenders, size_t thoroughness);

// Those of that problem, or of that version of a problem's file.
struct contenders contenders_with(const struct plan *plan, const struct problem *version);

struct pool known_pool(const struct problem *problem);
// Holds each contender against the pool's answers, for at most `seconds` unless that is 0. Once an
// input that the pool has no patience with is too slow for one, it skips that and the larger ones.
void examine(struct contenders contenders, struct pool *pool, double seconds);

// versions.c: two versions of a file can be compared if their answers to a pool agree. If they
// differ although the inputs are the same, today's code has the fault, or else the other build's.
// If the families differ too, the other pool gets `has_other_answers`.
void hold_versions_together(const struct plan *plan, const struct pool *own, struct pool *other);
