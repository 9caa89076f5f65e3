// What a summarised run has to say besides its figures.
#pragma once

#include "bench/model/results.h"

// Adds the run's warnings, and says whether the order of the strategies differs between builds.
void make_remarks(struct run *run);
