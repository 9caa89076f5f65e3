// Which core the timing runs on. Outside Linux the system chooses, and these do nothing.
#pragma once

#include <stdbool.h>

// Keeps this process and its new children on one core, so that rivals share it. That is the one it
// is on, unless the probe finds that one disturbed.
void pin_to_calm_core(void);
bool is_pinned(void);
void unpin_from_core(void);
