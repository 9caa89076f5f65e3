// Recording what a contender did, and if it failed, the simplest way to make it fail again.
#pragma once

#include "bench/measure/plan/plan.h"

// A job for the contender, with its time limit. The caller fills in the rest.
struct job job_for(const struct contender *contender, enum job_kind kind, const struct pool *pool);

// The row gets whatever has been, or will be, found out about the contender.
void give_row_to(struct contender *contender, struct row *row);
void give_fault(struct contender *contender, struct fault fault);
// Gives the contender the marks and any fault that a finished job shows. Being too slow is neither.
// Returns whether the job went well.
bool note_outcome(struct contender *contender, const struct job *job);
void stop_row(struct row *row, double bound_ns);
// The same for one row of a case, which is withdrawn if it is too slow.
bool note_row_outcome(struct row *row, const struct job *job);

// One on that input, as yet without its `what`.
struct fault fault_on(const struct pool *pool, const struct task *task, enum status status);
// The fault that a job met, on the input as it was.
struct fault fault_from(const struct job *job);
// Completes a sentence about whoever had this WRONG, CRASHED or HUNG job.
const char *describe_fault(const struct job *job);
