#pragma once

#include "bench/model/results.h"

// Writes each fault's input to the claimed folder, and an account of them all with the commands
// that repeat them. Returns the account.
const char *save_faults(const struct run *run);
