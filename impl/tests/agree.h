#pragma once

#include "impl/heap.h"
#include "impl/isa.h"
#include "impl/ledger.h"
#include "impl/problem.h"
#include "inputs/reader.h"
#include "inputs/tests/formats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Only these tests have the problems and the strategies linked in. Each list ends with NULL.
extern const struct problem *const all_problems[];
extern const struct strategy *const all_strategies[];

static inline void fail_on_overrun(size_t bytes) {
  fail_msg("a block of %zu bytes was overrun", bytes);
}

static inline void heap_start_counting(void) {
  ledger_start((struct ledger_rules){.filler = RUBBISH, .on_overrun = fail_on_overrun});
  heap = (struct heap){ledger_allocate, ledger_allocate_zeroed, ledger_release};
}

static inline struct heap_usage heap_stop_counting(void) {
  heap = (struct heap){malloc, calloc, free};
  return ledger_usage();
}

static inline const struct problem *find_problem(const char *name) {
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    if (strcmp((*problem)->name, name) == 0)
      return *problem;
  abort();
}

static inline const struct strategy *find_strategy(const struct problem *problem,
                                                   const char *name) {
  for (const struct strategy *const *strategy = all_strategies; *strategy; strategy++)
    if (strcmp((*strategy)->problem, problem->name) == 0 && strcmp((*strategy)->name, name) == 0)
      return *strategy;
  abort();
}

static inline const struct family *find_family(const struct problem *problem, const char *name) {
  return family_named(problem->format, name);
}

// On every path that this CPU has, the strategy gives the answer and frees all that it allocates.
static inline void assert_answers(const struct strategy *strategy, const void *input,
                                  int64_t right) {
  for (enum isa cap = ISA_PORTABLE; cap < (strategy->tuned ? ISA_COUNT : 1); cap++) {
    isa_choose(cap);
    if (isa_in_use != cap)
      continue;
    heap_start_counting();
    const int64_t answer = strategy->solve(input);
    assert_int_equal(heap_stop_counting().live_bytes, 0);
    if (answer != right)
      fail_msg("%s (%s) gives %" PRId64 " for %" PRId64 " on\n%.900s", strategy->name,
               isa_names[cap], answer, right,
               written_input(find_problem(strategy->problem)->format, input));
  }
}

// Holds strategies against the reference, and frees the input.
static inline void assert_agree(const struct problem *problem, void *input, bool tuned_only) {
  const int64_t right = problem->reference(input, NULL);
  for (const struct strategy *const *strategy = all_strategies; *strategy; strategy++)
    if (strcmp((*strategy)->problem, problem->name) == 0 && ((*strategy)->tuned || !tuned_only))
      assert_answers(*strategy, input, right);
  free(input);
}
