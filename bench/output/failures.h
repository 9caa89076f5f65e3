// Faults, for people: what each contender did, and the command that repeats it.
#pragma once

#include "bench/model/results.h"

// "dice mine: wrong. It answered 1, but the answer is 2."
const char *describe_failure(const struct contender *contender, const struct problem *problem);

// Writes each fault's input to the claimed folder, and an account of them all with the commands
// that repeat them. Returns the account.
const char *save_failures(const struct run *run);
