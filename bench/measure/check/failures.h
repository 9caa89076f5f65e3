// The contenders' faults in words, with their inputs and the commands that repeat them.
#pragma once

#include "bench/measure/plan/plan.h"

// Whether any contender has a fault. One in an old revision counts only if asked for.
bool has_faults(const struct plan *plan, bool in_revision_too);

// Gives the run a failure for each fault, and attaches the inputs. The commands name those as they
// will be in `folder`.
void attach_failures(const struct plan *plan, const char *folder);
// The same for a command that saves no run: the files go into a new folder of their own. Returns
// the text of failures.txt.
const char *publish_failures(const struct plan *plan);
// Names the wrong strategies now, before the others are timed, and what any did not finish.
void say_how_the_check_went(const struct plan *plan, const char *folder);
