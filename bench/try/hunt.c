#include "bench/try/hunt.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/model/lookup.h"
#include "inputs/trials.h"

#include <math.h>
#include <stdlib.h>

// Edits past the last split nothing that a judge-legal input has.
enum { MOST_TRIALS = 3000, EDITS = 1 << 15 };

// Takes the input over, and returns whether the solution failed on it in the way that is wanted.
// RIGHT stands for any way.
static bool catches(struct solution *solution, void *input, enum verdict wanted,
                    struct hunt *found) {
  const struct format *format = solution->problem->format;
  if (input && is_judge_legal(format, input)) {
    const struct attempt attempt = attempt_posed(solution, pose_input(solution, input));
    const struct shape shape = format->shape_of(input);
    found->tried++;
    found->at_maximum += shape.size == format->size.judge && shape.steps == format->steps.judge;
    found->slowest_seconds = fmax(found->slowest_seconds, attempt.ending.wall_ns / 1e9);
    if (attempt.verdict != RIGHT && (wanted == RIGHT || attempt.verdict == wanted)) {
      free(found->counterexample);
      found->counterexample = input;
      found->attempt = attempt;
      return true;
    }
  }
  free(input);
  return false;
}

// Moves the progress bar by the time or the count, whichever is nearer its end.
static bool may_go_on(double started, double seconds, double share_of_count, double *shown) {
  const double share = fmax((seconds_now() - started) / seconds, share_of_count);
  if (share > *shown)
    progress_advance(share - *shown);
  *shown = fmax(*shown, share);
  return share < 1;
}

struct hunt hunt(struct solution *solution, uint64_t seed) {
  const struct problem *problem = solution->problem;
  struct hunt found = {0};
  progress_start(1);
  progress_stage("trying edge cases, then small and maximum-size inputs");
  const double started = seconds_now();
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    if (catches(solution, known_input(problem, known), RIGHT, &found))
      return found;
  double shown = 0;
  for (size_t n = 0; may_go_on(started, solution->search_seconds, (double)n / MOST_TRIALS, &shown);
       n++)
    if (catches(solution, nth_trial(problem->format, seed, n, false), RIGHT, &found))
      break;
  return found;
}

void shrink(struct solution *solution, struct hunt *found) {
  const struct format *format = solution->problem->format;
  const enum verdict verdict = found->attempt.verdict;
  if (!format->simplify || verdict == USES_A_FILE)
    return;
  progress_start(1);
  progress_stage("shrinking a counterexample");
  const double started = seconds_now(), seconds = fmin(solution->search_seconds, 10);
  double shown = 0;
  // Round and round the edits, staying on one while it works, until a whole lap has failed.
  for (size_t edit = 0, failures = 0; failures < EDITS && may_go_on(started, seconds, 0, &shown);)
    if (catches(solution, format->simplify(found->counterexample, edit), verdict, found)) {
      failures = 0;
    } else {
      failures++;
      edit = (edit + 1) % EDITS;
    }
}
