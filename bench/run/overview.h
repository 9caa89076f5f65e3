// What a problem's figures come to, for the words and the plots alike.
#pragma once

#include "bench/run/run.h"

// Whether any strategy was seen to take memory in the main suite, in the run's own build.
bool takes_memory(const struct problem_entry *problem);
