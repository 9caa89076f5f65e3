// What --explain counted: on standard output, and as profile.csv and sources.csv.
#pragma once

#include "bench/model/results.h"

void print_counts(const struct bench_case *bench_case);
void save_counts(const struct run *run);
