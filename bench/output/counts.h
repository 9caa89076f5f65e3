// What --explain counted: on standard output, and as profile.csv and sources.csv.
#pragma once

#include "bench/model/results.h"

void print_counts(const struct bench_case *at);
void save_counts(const struct run *run);
