// The one rule by which two rows are compared, and by which a comparison meets the gate.
#pragma once

#include "bench/run/run.h"

// Smaller differences come and go with the alignment of the code, so they do not change a rank.
static const double usual_margin = 0.03;

// Adds the comparisons that `struct bench_case` describes, all NOT_COMPARED.
void list_comparisons(struct bench_case *at);

// The times of a row in the rounds or passes of a stage, as a series for free().
double *times_by_round(const struct row *row, enum stage stage, bool of_passes, bool disturbed_too);
// They do only between builds or versions of one strategy, which a neighbour slows alike.
bool counts_disturbed_rounds(const struct comparison *comparison);
// The subject's speed-up in each round of a stage that counts, as a series for free().
double *paired_speedups(const struct comparison *comparison, enum stage stage, bool of_passes);

enum verdict verdict_on(struct estimate speedup, double margin);

// Works out the findings, the verdict and the gate from the samples, at each finding's own stage
// and risk. A comparison that is SAME_CODE stays so.
void judge(struct comparison *comparison);

// The same two strategies and builds, in each case of the main suite. These are copies.
struct comparisons on_every_family(const struct comparison *like);
// The geometric mean of such comparisons' speed-ups on the usual input, round by round.
struct finding overall_finding(struct comparisons comparisons);

// A threshold below the usual margin lowers the margin to it.
void set_gate(struct run *run, double threshold);
// What one finding alone makes of the run's gate.
enum gate gate_on(const struct run *run, const struct finding *finding);

// Each of today's rows in the main and small suites against the revision's, by strategy. These are
// copies, and that of a new strategy has no baseline.
struct comparisons changes_since_revision(const struct run *run);
// What those come to.
struct tally {
  size_t failing, compared, not_compared;
  size_t unsettled; // they were timed, but leave the gate undecided
  size_t by_verdict[VERDICT_COUNT], by_gate[GATE_COUNT];
  bool may_hide_a_renaming, has_other_inputs;
};
struct tally tally_of(const struct run *run);
// Decides the run's gate from the tally.
void judge_gate(struct run *run);
// Whether a strategy or family has gone from the problem since the revision while another is new,
// so that one may have been renamed and never compared.
bool may_hide_a_renaming(const struct problem_entry *problem);
