// Looks for an input that a solution gets wrong, and makes it as small as possible.
#include "bench/try/hunt.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/model/lookup.h"
#include "bench/try/verdict.h"
#include "inputs/shrink.h"
#include "inputs/trials.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TRIALS = 3000, FEWEST_SMALL_TRIALS = 8 };
// A slow solution skips the remaining small trials after this share of its time.
static const double share_for_small_trials = 0.4;

// A search with a time allowed, which moves the progress bar.
struct search {
  struct solution *solution;
  const char *input_path;
  double started;
  double share_used; // of the time or of the trials, whichever is nearer its end
};

static struct search start_search(struct solution *solution, const char *activity) {
  progress_start(1);
  progress_stage(text("%s: %s", solution->name, activity));
  return (struct search){
      .solution = solution, .input_path = work_file("trial.in"), .started = seconds_now()};
}

static void update_share(struct search *search, size_t trials) {
  const double of_time = (seconds_now() - search->started) / search->solution->search_seconds;
  const double share = fmax(of_time, (double)trials / (double)MOST_TRIALS);
  progress_advance(share - search->share_used);
  search->share_used = share;
}

// Frees the input, unless it becomes the counterexample.
static void check_input(struct search *search, void *input) {
  struct solution *solution = search->solution;
  const struct format *format = solution->problem->format;
  if (!is_judge_legal(format, input)) {
    free(input);
    return;
  }
  const struct attempt result =
      attempt_and_record(solution, pose(solution->problem, input, search->input_path));
  if (result.outcome != RIGHT) {
    solution->counterexample = input;
    solution->failure = result;
    return;
  }
  const struct shape shape = format->shape_of(input);
  solution->passed++;
  if (shape.size == format->size.judge && shape.steps == format->steps.judge) {
    solution->at_maximum++;
    solution->at_maximum_ns += result.ending.ns;
  }
  free(input);
}

void hunt(struct solution *solution, uint64_t seed) {
  const struct problem *problem = solution->problem;
  struct search search =
      start_search(solution, "trying edge cases, then small and maximum-size inputs");
  for (size_t i = 0; problem->known_answers[i].input && is_passing(solution); i++)
    check_input(&search, known_input(problem, &problem->known_answers[i]));

  // However slow the solution is, it meets every kind of input.
  const size_t fewest_trials = trials_of_every_kind(problem->format);
  for (size_t n = 0; is_passing(solution); n++) {
    update_share(&search, n);
    if (search.share_used >= 1 && n >= fewest_trials)
      return;
    if (n >= FEWEST_SMALL_TRIALS && n < SMALL_TRIALS && search.share_used > share_for_small_trials)
      n = SMALL_TRIALS;
    check_input(&search, nth_trial(problem->format, seed, n, false));
  }
}

static enum shrinking fails_alike(void *input, void *context) {
  struct search *search = context;
  struct solution *solution = search->solution;
  update_share(search, 0);
  if (search->share_used >= 1)
    return GIVE_UP;
  const struct attempt result =
      attempt(solution, pose(solution->problem, input, search->input_path));
  if (result.outcome != solution->failure.outcome)
    return PASSES;
  solution->failure = result;
  return STILL_FAILS;
}

void shrink(struct solution *solution) {
  if (solution->failure.outcome == USES_A_FILE)
    return;
  struct search search = start_search(solution, "shrinking a counterexample");
  solution->counterexample =
      shrink_input(solution->problem->format, solution->counterexample, fails_alike, &search);
}
