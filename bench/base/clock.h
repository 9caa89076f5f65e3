#pragma once

#include <stdbool.h>
#include <time.h>

// Wall time, from an arbitrary start.
double seconds_now(void);
double ns_on(clockid_t clock);

// Under a CPU limit (ulimit -t) Linux moves the process's clock only once a tick, and some
// sandboxes do so with every CPU clock.
bool is_fine_grained(clockid_t clock);
