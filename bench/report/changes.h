// Where the winner or a step's verdict changes, as data.
#pragma once

#include "bench/report/findings.h"

// A comparison that comes out otherwise in one case than in another.
struct change {
  bool of_winner; // otherwise it is of a strategy against its base
  struct comparison before, after;
  // In a sweep, `after` holds at every point up to this one; NULL if it does to the end.
  const struct saved_case *until;
  struct comparison beyond; // at the point after `until`, if there is one
};
struct changes {
  struct change *items;
  size_t count;
};
// Where another family has another winner than the lead case, or gives a step another verdict.
struct changes changes_by_family(const struct saved_problem *problem);
// Only between points that are clearly on opposite sides.
struct changes changes_along(struct series sweep);
