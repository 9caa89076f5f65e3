// Recording who went wrong and on what, so that it can be repeated.
#pragma once

#include "bench/worker.h"

// Completes a sentence about whoever had this WRONG, CRASHED or HUNG outcome.
const char *describe_fault(const struct pool *pool, struct outcome outcome);
// Whether the outcome is OK. If not, the entry is marked too slow, or its entrant gets the fault.
bool survives(struct entry *entry, const struct pool *pool, struct outcome outcome);

bool has_faults(const struct run *run);
// Writes each fault's input to the claimed folder, and an account of them all with the commands
// that repeat them. Returns the account.
const char *save_faults(const struct run *run);
