// A summarised run on standard output, within 100 columns.
#pragma once

#include "bench/model/results.h"

void print_run(const struct run *run);
