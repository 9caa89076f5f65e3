// What a summarised run has to say in words: its noise floor and warnings, how its builds compare,
// and the findings of --fail-slower.
#pragma once

#include "bench/model/results.h"

void make_remarks(struct run *run);
