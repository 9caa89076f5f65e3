// The other builds against the run's own, on standard output.
#pragma once

#include "bench/model/results.h"

void print_builds(const struct run *run, const struct lineup *lineup);
