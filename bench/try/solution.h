// A program under test, and all that has been seen of it so far.
#pragma once

#include "bench/base/options.h"
#include "bench/try/process.h"
#include "impl/problem.h"

enum outcome_kind {
  RIGHT,
  WRONG_ANSWER,
  CRASH,
  TIME_OUT,
  ENDLESS_OUTPUT,
  EXTRA_OUTPUT,
  USES_A_FILE,
};

// One run of a solution on one input.
struct attempt {
  enum outcome_kind outcome;
  int64_t answer; // the right one
  struct ending ending;
};

// The most time or memory that a solution has taken.
struct record {
  double value;
  char *input; // the text of the input on which it did; NULL before the first
};

struct solution {
  const char *name;        // unique among the solutions
  const char *file_prefix; // of the files that are saved about it; "" if it is the only one
  const char *source;      // NULL for a command
  const struct problem *problem;

  bool built;
  struct program program;
  const char *suspects;  // its lines that open a file, or ""
  double search_seconds; // allowed for each of the search, the shrinking and the timing

  bool reads_input;          // it has read standard input, or got a nonzero answer right
  size_t passed, at_maximum; // inputs of the check; the second counts those of maximum size
  double at_maximum_ns;      // the time that those took in all
  struct record slowest, largest;
  bool largest_is_bound;  // it may be gridbench's own size; see `peak_is_own` in process.h
  void *counterexample;   // NULL while it has not failed
  struct attempt failure; // on the counterexample
};

struct solutions {
  struct solution *items;
  size_t count;
};

// One for each source on the command line, or one for the command after "--".
struct solutions list_solutions(const struct options *options);
// Compiles the solution, if it has a source. Where that fails it says why, and `built` stays false.
void build_solution(struct solution *solution, const struct options *options);

static inline bool is_passing(const struct solution *solution) {
  return solution->built && !solution->counterexample;
}
