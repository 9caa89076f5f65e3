// Makes a failing input as simple as the format's edits can, while it still fails.
#pragma once

#include "inputs/format.h"

enum shrinking { STILL_FAILS, PASSES, GIVE_UP };

// Takes the input over, and returns it or a simpler one, for free().
void *shrink_input(const struct format *format, void *input,
                   enum shrinking (*test)(void *candidate, void *context), void *context);
