// Looks for an input that a solution gets wrong, and makes it as small as possible.
#include "bench/try/search.h"

#include "bench/base/clock.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/measure/plan/choices.h"
#include "bench/try/attempt.h"
#include "inputs/shrink.h"
#include "inputs/trials.h"

enum { MOST_TRIALS = 3000, FEWEST_SMALL_TRIALS = 8 };
enum { REPEATS = 3 }; // of a failure, before the input is blamed for it
// A slow solution skips the remaining small trials after this share of its time.
static const double share_for_small_trials = 0.4;

struct search {
  struct solution *solution;
  const char *input_path;
  double started;
  bool has_shrunk;
};

static struct search start_search(struct solution *solution, const char *activity) {
  progress_stage(text("%s: %s", solution->program->name, activity), solution->search_seconds);
  return (struct search){
      .solution = solution, .input_path = work_file("trial.in"), .started = seconds_now()};
}

static double share_of_time_used(const struct search *search) {
  return (seconds_now() - search->started) / search->solution->search_seconds;
}

static struct question question_for(const struct search *search, const void *input) {
  return pose(search->solution->problem, input, search->input_path);
}

// Frees the input, unless it becomes the counterexample.
static void check_input(const struct search *search, void *input) {
  struct solution *solution = search->solution;
  const struct format *format = solution->problem->format;
  if (!is_judge_legal(format, input)) {
    free(input);
    return;
  }
  const struct attempt result = attempt_and_keep_peaks(solution, question_for(search, input));
  if (result.outcome != RIGHT) {
    mark_failed(solution, input, &result);
    return;
  }
  const struct shape shape = format->shape_of(input);
  solution->program->passed++;
  if (shape.size == format->size.judge && shape.steps == format->steps.judge) {
    solution->at_maximum++;
    solution->at_maximum_ns += result.ending.ns;
  }
  free(input);
}

void search_for_counterexample(struct solution *solution, uint64_t seed) {
  const struct problem *problem = solution->problem;
  const struct search search =
      start_search(solution, "trying edge cases, then small and maximum-size inputs");
  solution->program->passed = 0;
  for (size_t i = 0; problem->known_answers[i].input && is_passing(solution); i++)
    check_input(&search, known_input(problem, &problem->known_answers[i]));

  // However slow the solution is, it meets every kind of input.
  const size_t fewest_trials = trials_of_every_kind(problem->format);
  double share_shown = 0;
  for (size_t n = 0; is_passing(solution) && (share_shown < 1 || n < fewest_trials); n++) {
    const double share =
        fmin(1, fmax(share_of_time_used(&search), (double)(n + 1) / (double)MOST_TRIALS));
    progress_advance((share - share_shown) * solution->search_seconds);
    share_shown = share;
    if (n >= FEWEST_SMALL_TRIALS && n < SMALL_TRIALS && share > share_for_small_trials)
      n = SMALL_TRIALS;
    check_input(&search, nth_trial(problem->format, seed, n, false));
  }
}

static bool fails_every_time(const struct search *search) {
  struct solution *solution = search->solution;
  if (solution->failure.outcome == TIME_OUT)
    return true; // attempt() has repeated it already, and another wait would be long
  const struct question question = question_for(search, solution->counterexample);
  for (size_t i = 0; i < REPEATS; i++)
    if (attempt(solution, question).outcome == RIGHT)
      return false;
  return true;
}

static enum shrinking fails_alike(void *input, void *context) {
  struct search *search = context;
  struct solution *solution = search->solution;
  progress_advance(0);
  if (share_of_time_used(search) >= 1)
    return GIVE_UP;
  const struct attempt result = attempt(solution, question_for(search, input));
  if (result.outcome != solution->failure.outcome)
    return PASSES;
  solution->failure = result;
  search->has_shrunk = true;
  return STILL_FAILS;
}

void study_counterexample(struct solution *solution) {
  struct search search = start_search(solution, "shrinking a counterexample");
  solution->program->is_erratic = !fails_every_time(&search);
  if (solution->program->is_erratic)
    return;
  solution->counterexample =
      shrink_input(solution->problem->format, solution->counterexample, fails_alike, &search);
  // A program that fails at random may have led the shrinking to any input at all.
  solution->program->is_erratic = search.has_shrunk && !fails_every_time(&search);
}
