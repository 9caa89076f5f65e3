// From slices to medians, ratios, ranks and exponents.
#pragma once

#include "bench/model/results.h"

void summarise(struct run *run);

// One row's time over another's, round by round. NAN unless both are there and OK. It is taken from
// the calm rounds, or from all rounds if the two are close and the calm rounds agree.
struct estimate paired(const struct bench_case *bench_case, const struct row *numerator,
                       const struct row *denominator);

// Whether the intervals of the two times lie more than twofold apart. That settles a rank even if
// the rounds that the two have in common are too few, and too unlike, to do so.
bool is_far_ahead(const struct bench_case *bench_case, const struct row *one,
                  const struct row *other);

// Whether a run shows how the two compare: two strategies in one build, or two builds of a
// strategy whose machine code differs. `earlier` comes first in the lineup.
bool are_compared(const struct contender *earlier, const struct contender *later);

// Sets the run's noise floor, and counts its controls and their false alarms.
void judge_noise(struct run *run);
// The control's time over that of the row that it is a copy of.
struct estimate control_ratio(const struct bench_case *bench_case);
