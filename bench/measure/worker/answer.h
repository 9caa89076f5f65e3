// An answer is what a strategy returns, and what it leaves in the outputs.
#pragma once

#include "bench/measure/worker/pool.h"

// Where two answers first differ.
struct difference {
  enum { NO_DIFFERENCE, IN_RETURNED, IN_OUTPUT, IN_LAYOUT, PAST_ROOM, NOT_VERIFIED } place;
  size_t output, offset; // which output, and where in its bytes
  int64_t found;         // what was returned or written there
};

// Holds what a solve has just returned and written against the task's right answer.
struct difference check_answer(const struct problem *problem, const struct task *task,
                               int64_t returned);
// The same for the right answer of `other`, which another version of the problem has made.
struct difference compare_answers(const struct problem *problem, const struct task *task,
                                  const struct task *other);
// Completes a sentence about the strategy. `source` names who gave the right answer, or is NULL.
const char *describe_difference(const struct problem *problem, const struct task *task,
                                struct difference difference, const char *source);
// Prints what a solve has just returned, and each output on a line.
void print_answer(const struct problem *problem, const struct task *task, int64_t returned);
