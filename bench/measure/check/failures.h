// The contenders' faults in words, with their inputs and the commands that repeat them.
#pragma once

#include "bench/measure/plan/plan.h"

// Whether any contender has a fault. One in an old revision counts only if asked for.
bool has_faults(const struct plan *plan, bool in_revision_too);

// What went wrong, and the input if it is small: whole lines.
const char *describe_failure(const struct contender *contender);

// Gives the run a sentence for each fault, and attaches the inputs and failures.txt, whose commands
// name the files as they will be in `folder`. Returns the text of failures.txt, or "".
const char *attach_failures(const struct plan *plan, const char *folder);
// The same for a command that saves no run: the files go into a new folder of their own.
const char *publish_failures(const struct plan *plan);
