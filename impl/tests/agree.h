#pragma once

#include "bench/lookup.h"
#include "bench/text.h"
#include "impl/heap.h"
#include "inputs/tests/unit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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
               input_text(find_problem(strategy->problem)->format, input));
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
