// Inputs with their right answers.
#pragma once

#include "impl/problem.h"

struct task {
  void *input;
  int64_t answer;
  const char *source; // the file that it came from, or NULL
};

struct pool {
  const struct problem *problem;
  struct task *tasks;
  size_t count;
  size_t left_out;         // inputs that the reference had no time for
  bool borrowed;           // its inputs belong to someone else
  double time_limit;       // the seconds that one solve may take beyond the judge's limits
  const char *answered_by; // the strategy that gave the answers; NULL for the reference
  const char *check_flags; // with which `check` makes the same pool; NULL for the user's one file
};

// The pool takes the input over.
void pool_add(struct pool *pool, struct task task);
void pool_free(struct pool *pool);
