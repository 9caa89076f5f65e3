// Looks for a core that no neighbour is disturbing.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for CPU affinity
#include "bench/worker/core.h"

#include "bench/worker/probe.h"

#ifdef __linux__
#include <sched.h>
#include <stdbool.h>

static cpu_set_t allowed;
static bool pinned;

static void move_to(size_t core) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(core, &one);
  sched_setaffinity(0, sizeof one, &one);
}

static size_t next_allowed(size_t core) {
  size_t next = (core + 1) % CPU_SETSIZE;
  while (!CPU_ISSET(next, &allowed))
    next = (next + 1) % CPU_SETSIZE;
  return next;
}

double pin_to_calm_core(double calm_ns) {
  enum { MOST_MOVES = 3 };
  const int current = sched_getcpu();
  if (current < 0 || (!pinned && sched_getaffinity(0, sizeof allowed, &allowed) != 0))
    return time_probe();
  size_t core = (size_t)current;
  if (!pinned)
    move_to(core);
  pinned = true;

  double probe_ns = time_probe();
  for (int moves = 0; moves < MOST_MOVES && moves + 1 < CPU_COUNT(&allowed); moves++) {
    if (calm_ns == 0 || probe_ns <= calm_ns)
      break;
    core = next_allowed(core);
    move_to(core);
    probe_ns = time_probe();
  }
  return probe_ns;
}

void unpin_from_core(void) {
  if (pinned)
    sched_setaffinity(0, sizeof allowed, &allowed);
  pinned = false;
}
#else
double pin_to_calm_core(double calm_ns) {
  (void)calm_ns;
  return time_probe();
}

void unpin_from_core(void) {}
#endif
