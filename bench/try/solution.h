// A program under test: how to run it, and what has been seen of it so far.
#pragma once

#include "bench/base/options.h"
#include "bench/run/programs.h"
#include "bench/try/process.h"

enum outcome { RIGHT, WRONG_ANSWER, CRASH, OUT_OF_MEMORY, TIME_OUT, ENDLESS_OUTPUT, EXTRA_OUTPUT };

// One run of a solution on one input.
struct attempt {
  enum outcome outcome;
  int64_t answer; // the right one
  struct ending ending;
};

struct solution {
  struct program *program; // what the run keeps of it
  const struct problem *problem;
  const char *source;      // NULL for a command
  const char *file_prefix; // of the files that are saved about it; "" if it is the only one

  const char *build_log; // what was said while it was built
  struct command command;
  struct words suspects; // the numbers of its lines that open a file
  double search_seconds; // allowed for each of the search, the shrinking and the timing

  size_t at_maximum;                   // the inputs of the maximum size that it passed in the check
  double at_maximum_ns;                // the time that those took in all
  char *slowest_input, *largest_input; // the texts of those on which it reached its peaks
  void *counterexample;                // NULL while it has not failed
  struct attempt failure;              // on the counterexample
};
struct solutions {
  LIST_OF(struct solution *);
};

// One that is ready to run. `words` must last as long as it does.
struct solution *command_solution(const struct problem *problem, struct program *program,
                                  struct words words);
// One for each source on the command line, or one for the command after "--".
struct solutions list_solutions(const struct problem *problem, const struct options *options);
// Compiles the solution, if it has a source. Where that fails it says why, and sets the status.
void build_solution(struct solution *solution, const struct options *options);

static inline bool is_passing(const struct solution *solution) {
  return solution->program->status == OK;
}
size_t count_passing(struct solutions solutions);
