// A run's files, written to the claimed folder. results/README.md describes them.
#pragma once

#include "bench/model/results.h"

void save_run(const struct run *run);
