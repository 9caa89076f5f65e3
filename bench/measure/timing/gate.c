// Gives what has not passed the gate a second look, in fresh rounds.
#include "bench/measure/timing/timing.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

// The second looks share this risk, so a gate fails by chance once in 80 times at most, however
// many pairs it has. It is half the usual one, since the first look has had its chance to miss.
static const double risk_of_second_looks = 0.025;

static void note_if_unfinished(struct comparison *change) {
  const struct contender *now = change->subject->contender;
  const struct contender *then = change->baseline->contender;
  const bool is_here = change->subject->status == TOO_SLOW && change->baseline->status == OK;
  const bool was_in_check = now->skipped_inputs > then->skipped_inputs;
  change->unfinished = !then->same_code && then->fault.status == OK && (is_here || was_in_check);
  if (!change->unfinished)
    return;
  const struct shape shape = is_here ? change->subject->at->shape : now->too_slow_at;
  change->unfinished_size = (double)shape.size;
  change->unfinished_steps = (double)shape.steps;
}

void note_unfinished(const struct run *run) {
  const struct comparisons changes = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (change, changes)
    note_if_unfinished(change);
}

static bool is_open(const struct run *run, const struct comparison *comparison,
                    const struct finding *finding) {
  return comparison->gate == GATE_UNDECIDED && finding->verdict != NOT_COMPARED &&
         gate_on(run, finding) != GATE_PASSED;
}

struct second_looks choose_second_looks(const struct run *run) {
  struct second_looks looks = {0};
  const struct comparisons changes = comparisons_of_kind(run, VERSIONS);
  FOR_EACH (change, changes) {
    const bool mean_follows = !isnan(change->mean_factor.median);
    if (is_open(run, change, mean_follows ? &change->mean : &change->usual) ||
        is_open(run, change, &change->usual))
      APPEND(looks.of_usual, change);
    if (is_open(run, change, &change->mean))
      APPEND(looks.of_mean, change);
  }
  looks.risk = risk_of_second_looks / (double)(looks.of_usual.count + looks.of_mean.count);
  return looks;
}

static void start_afresh(struct finding *finding, double risk) {
  finding->stage = CONFIRM_STAGE;
  finding->risk = risk;
}

struct comparisons confirm_usual(struct second_looks looks) {
  FOR_EACH (change, looks.of_usual)
    start_afresh(&change->usual, looks.risk);
  return looks.of_usual;
}

// A mean that follows from the usual input has had its second look with that one. It needs passes
// only if it alone keeps the gate open.
static bool needs_passes(const struct comparison *change) {
  const struct run *run = change->subject->at->problem->run;
  if (isnan(change->mean_factor.median))
    return change->gate != GATE_FAILED;
  return change->gate == GATE_UNDECIDED && gate_on(run, &change->usual) == GATE_PASSED;
}

struct comparisons confirm_means(struct second_looks looks) {
  struct comparisons open = {0};
  FOR_EACH (change, looks.of_mean)
    if (needs_passes(change)) {
      start_afresh(&change->mean, looks.risk);
      APPEND(open, change);
    }
  return open;
}
