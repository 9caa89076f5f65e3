// A solution, and what it did with one input.
#pragma once

#include "bench/try/process.h"
#include "impl/problem.h"

struct solution {
  const char *name;
  const struct problem *problem;
  struct program program;
  const char *input_path; // scratch
  const char *suspects;   // its lines that open a file, or ""
  double search_seconds;
  bool reads_input; // it has read standard input, or got a nonzero answer right
};

enum finding { RIGHT, WRONG_ANSWER, CRASH, TIME_OUT, ENDLESS_OUTPUT, EXTRA_OUTPUT, USES_A_FILE };

struct attempt {
  enum finding verdict;
  int64_t answer; // the right one
  struct ending ending;
};

// Writes the input to the scratch file, and returns its right answer.
int64_t pose_input(const struct solution *solution, const void *input);
// Runs a program on the input that was posed last.
struct attempt attempt_posed(struct solution *solution, int64_t answer);

// Prints the verdict on a failed attempt, with the input and both answers.
void explain(const struct solution *solution, const void *input, const struct attempt *attempt);
