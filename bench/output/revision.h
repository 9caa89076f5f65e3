// A change since the revision in words, for the terminal and for comparison.md.
#pragma once

#include "bench/model/changes.h"

// "2.10× slower (2.02 to 2.15)", "the same machine code", "not compared: ..." and the like.
const char *describe_change(const struct run *run, const struct change *change);
// If today's code is slower, the `gen` command for the input that suffers most; otherwise NULL.
const char *command_for_worst_input(const struct run *run, const struct change *change);
// The verdict on the whole run, in a sentence or two, and then the counts of comparisons.
const char *describe_verdict(const struct run *run);
const char *describe_tally(const struct run *run);
