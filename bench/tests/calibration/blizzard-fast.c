// For `make calibrate`, which compiles it with several values of EXTRA_PERCENT and EDITION.
#define BORROWED "impl/blizzard/simd-regroup.c"
#include "bench/tests/calibration/blizzard.h"

STRATEGY(solve_with_more_work, .builds_on = "spiral-table", .idea = "Edition " EDITION);
