// Times a solution as a whole process, beside `gridbench solve` with each strategy.
#pragma once

#include "bench/model/results.h"
#include "bench/try/hunt.h"

// Fills in the run, unless the solution fails after all: then `found` gets the counterexample.
void race(struct run *run, struct solution *solution, struct hunt *found);
