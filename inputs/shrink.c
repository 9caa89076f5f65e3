#include "inputs/shrink.h"

#include <stdlib.h>

// Edits past the last split nothing that a judge-legal input has.
enum { EDITS = 1 << 15 };

// Goes round and round the edits, and stays on one while it works, until all have failed in a row.
void *shrink_input(const struct format *format, void *input,
                   enum shrinking (*test)(void *candidate, void *context), void *context) {
  const bool legal = is_judge_legal(format, input);
  enum shrinking result = format->simplify ? PASSES : GIVE_UP;
  for (size_t edit = 0, failures = 0; failures < EDITS && result != GIVE_UP;) {
    void *simpler = format->simplify(input, edit);
    result =
        simpler && (!legal || is_judge_legal(format, simpler)) ? test(simpler, context) : PASSES;
    if (result == STILL_FAILS) {
      free(input);
      input = simpler;
      failures = 0;
    } else {
      free(simpler);
      failures++;
      edit = (edit + 1) % EDITS;
    }
  }
  return input;
}
