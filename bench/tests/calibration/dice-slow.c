// For `make calibrate`, which compiles it with several values of EXTRA_PERCENT and EDITION.
#define BORROWED "impl/dice/cached-groups.c"
#include "bench/tests/calibration/dice.h"

STRATEGY(solve_with_more_work, .builds_on = "bfs-per-move", .idea = "Edition " EDITION);
