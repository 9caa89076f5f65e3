// What is said and saved about a solution that failed, or that went over one of the judge's limits.
#pragma once

#include "bench/try/solution.h"

// Words its failure, and attaches its inputs, its output and its errors to the run.
void enter_findings(struct run *run, const struct solution *solution);
// The names that those attachments may have.
struct words files_about(const struct solution *solution);
// Adds a warning if a pass means less than usual for this problem.
void warn_of_a_weak_check(struct run *run, const struct problem *problem);
