#include "bench/try/hunt.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/model/lookup.h"
#include "inputs/shrink.h"
#include "inputs/trials.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TRIALS = 3000, FEWEST_SMALL_TRIALS = 8 };

// A search with a time allowed, which moves the progress bar.
struct search {
  struct solution *solution;
  struct hunt *found;
  double started, shown;
};

static struct search start_search(struct solution *solution, struct hunt *found,
                                  const char *label) {
  progress_start(1);
  progress_stage(label);
  return (struct search){solution, found, seconds_now(), 0};
}

// The share of the time or of the count, whichever is nearer its end.
static double share_used(struct search *search, double share_of_count) {
  const double share =
      fmax((seconds_now() - search->started) / search->solution->search_seconds, share_of_count);
  progress_advance(fmax(0, share - search->shown));
  search->shown = fmax(search->shown, share);
  return share;
}

// Takes the input over, and returns whether the solution failed on it.
static bool catches(struct solution *solution, void *input, struct hunt *found) {
  const struct format *format = solution->problem->format;
  if (is_judge_legal(format, input)) {
    found->attempt = attempt_posed(solution, pose_input(solution, input));
    const struct shape shape = format->shape_of(input);
    found->tried++;
    found->at_maximum += shape.size == format->size.judge && shape.steps == format->steps.judge;
    found->slowest_seconds = fmax(found->slowest_seconds, found->attempt.ending.wall_ns / 1e9);
    found->counterexample = found->attempt.verdict == RIGHT ? NULL : input;
  }
  if (!found->counterexample)
    free(input);
  return found->counterexample;
}

struct hunt hunt(struct solution *solution, uint64_t seed) {
  const struct problem *problem = solution->problem;
  struct hunt found = {0};
  struct search search =
      start_search(solution, &found, "trying edge cases, then small and maximum-size inputs");
  for (const struct known_answer *known = problem->known_answers; known->input; known++)
    if (catches(solution, known_input(problem, known), &found))
      return found;
  // However slow the solution, every kind of input gets its turn.
  for (size_t n = 0; share_used(&search, (double)n / (double)MOST_TRIALS) < 1 ||
                     n < trials_of_every_kind(problem->format);
       n++) {
    if (n >= FEWEST_SMALL_TRIALS && n < SMALL_TRIALS && search.shown > 0.4)
      n = SMALL_TRIALS;
    if (catches(solution, nth_trial(problem->format, seed, n, false), &found))
      break;
  }
  return found;
}

static enum shrinking fails_alike(void *input, void *context) {
  struct search *search = context;
  if (share_used(search, 0) >= 1)
    return GIVE_UP;
  const struct attempt attempt =
      attempt_posed(search->solution, pose_input(search->solution, input));
  if (attempt.verdict != search->found->attempt.verdict)
    return PASSES;
  search->found->attempt = attempt;
  return STILL_FAILS;
}

void shrink(struct solution *solution, struct hunt *found) {
  if (found->attempt.verdict == USES_A_FILE)
    return;
  struct search search = start_search(solution, found, "shrinking a counterexample");
  found->counterexample =
      shrink_input(solution->problem->format, found->counterexample, fails_alike, &search);
}
