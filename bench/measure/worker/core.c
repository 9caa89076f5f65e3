// Looks for a core that no neighbour is disturbing.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for CPU affinity
#include "bench/measure/worker/core.h"

#include "bench/measure/worker/probe.h"

static bool pinned;

bool is_pinned(void) {
  return pinned;
}

#ifdef __linux__
#include <math.h>
#include <sched.h>

static cpu_set_t allowed;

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

static bool is_this_core_calm(void) {
  static double fastest_ns = (double)INFINITY;
  const double probe_ns = time_probe();
  fastest_ns = fmin(fastest_ns, probe_ns);
  return probe_ns <= calm_factor * fastest_ns;
}

void pin_to_calm_core(void) {
  enum { MOST_MOVES = 3 };
  const int current = sched_getcpu();
  if (current < 0 || (!pinned && sched_getaffinity(0, sizeof allowed, &allowed) != 0))
    return;
  size_t core = (size_t)current;
  if (!pinned)
    move_to(core);
  pinned = true;
  for (int moves = 0; moves < MOST_MOVES && moves + 1 < CPU_COUNT(&allowed); moves++) {
    if (is_this_core_calm())
      return;
    core = next_allowed(core);
    move_to(core);
  }
}

void unpin_from_core(void) {
  if (pinned)
    sched_setaffinity(0, sizeof allowed, &allowed);
  pinned = false;
}
#else
void pin_to_calm_core(void) {}

void unpin_from_core(void) {}
#endif
