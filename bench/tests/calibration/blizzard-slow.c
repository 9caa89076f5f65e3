// For `make calibrate`, which compiles it with several values of EXTRA_PERCENT and EDITION.
#define BORROWED "impl/blizzard/spiral-table.c"
#define SLOW
#include "bench/tests/calibration/blizzard.h"

STRATEGY(solve_with_more_work, .builds_on = "flat-array", .idea = "Edition " EDITION);
