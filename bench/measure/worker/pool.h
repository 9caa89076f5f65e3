// Inputs with their right answers.
#pragma once

#include "bench/base/list.h"
#include "bench/run/run.h"
#include "impl/ledger.h"

// What an input is made from: a family, or else the user's file. A trial of a format has neither.
struct recipe {
  const struct family *family;
  uint64_t seed;
  const char *path;  // as it was typed
  const char *bytes; // of that file
  size_t length;
};

// A part of an input that strategies write.
struct output {
  struct gridbench_output declared;
  uint8_t *initial;  // as the family left it
  uint8_t *expected; // as the right answer has it; NULL for scratch
};

struct task {
  struct recipe recipe;
  struct shape shape;

  void *input;
  struct block *blocks;   // all its memory
  struct output *outputs; // scratch comes last
  size_t block_count, output_count, bytes;
  int64_t answer; // what a strategy returns; the bits of a floating-point number
};

struct pool {
  const struct problem *problem;
  struct task *tasks;
  size_t count;
  size_t left_out;  // inputs that the reference had no time for
  bool is_shared;   // static data may point into it, so it is never freed
  bool is_flexible; // it may end wherever its bytes or its reference's time run out
  bool is_guarded;  // its blocks have guards behind them, so it is not for timing

  // A solve of up to this shape gets hang_seconds(), after which it has that status.
  struct shape patient_up_to;
  enum status overdue;
  double time_limit; // the seconds for any other, after which it is too slow

  const char *answered_by; // the strategy that gave the answers; NULL for a reference function
  bool has_other_answers;  // than today's version of the problem has to the same recipes
  bool has_users_answers;  // which may be what is wrong
  bool is_by_peer;         // that strategy is not the problem's reference
  const char *check_flags; // with which `check` makes the same pool; NULL for the user's one file
};

// A pool with no tasks, which is patient within the judge's limits if the problem has a judge.
struct pool new_pool(const struct problem *problem, double time_limit);
void pool_add(struct pool *pool, struct task task);
// Frees the tasks from that number on.
void pool_keep(struct pool *pool, size_t count);
// The task of an input that has a text form, and so is one block. It takes that over.
struct task task_of_block(const struct problem *problem, void *input);
struct shape shape_of_block(const struct problem *problem, const void *input);
bool is_within(struct shape shape, struct shape limits);
size_t output_bytes(const struct output *output);
