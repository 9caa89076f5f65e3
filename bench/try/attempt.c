// Judges one run of a solution.
#include "bench/try/attempt.h"

#include "bench/base/files.h"
#include "inputs/reader.h"

#include <inttypes.h>

struct question pose(const struct problem *problem, const void *input, const char *path) {
  char *written = written_input(problem->format, input);
  write_file(path, written);
  free(written);
  return (struct question){.input = input, .path = path, .answer = problem->reference(input, NULL)};
}

// Whether the answer ends the output, perhaps after a label, or has the first line to itself.
static bool contains_answer(const struct capture *output, const char *answer) {
  const char *number = output->last_word + strlen(output->last_word);
  while (number > output->last_word && strchr("0123456789-.", number[-1]))
    number--;
  const bool leads = strcspn(output->start, "\r\n") == strlen(answer) &&
                     strncmp(output->start, answer, strlen(answer)) == 0;
  return leads || strcmp(number, answer) == 0;
}

static enum outcome outcome_of(const struct ending *ending, int64_t answer) {
  if (ending->flooded)
    return ENDLESS_OUTPUT;
  if (ending->timed_out)
    return TIME_OUT;
  if (ending->out_of_memory)
    return OUT_OF_MEMORY;
  if (ending->wait_status != 0)
    return CRASH;
  char right[24];
  snprintf(right, sizeof right, "%" PRId64, answer);
  if (ending->output.words == 1 && strcmp(ending->output.last_word, right) == 0)
    return RIGHT;
  return contains_answer(&ending->output, right) ? EXTRA_OUTPUT : WRONG_ANSWER;
}

struct attempt attempt(struct solution *solution, struct question question) {
  struct ending ending = run_program(&solution->command, question.path);
  if (ending.timed_out) // once may be Ctrl-Z, or a closed lid
    ending = run_program(&solution->command, question.path);
  const enum outcome outcome = outcome_of(&ending, question.answer);
  return (struct attempt){.outcome = outcome, .answer = question.answer, .ending = ending};
}

static bool is_new_peak(struct peak peak, double value) {
  return isnan(peak.value) || value > peak.value;
}

static void keep_input(char **kept, const struct solution *solution, struct question question) {
  free(*kept);
  *kept = written_input(solution->problem->format, question.input);
}

struct attempt attempt_and_keep_peaks(struct solution *solution, struct question question) {
  struct program *program = solution->program;
  const struct attempt first = attempt(solution, question);
  if (first.outcome != RIGHT)
    return first;
  if (is_new_peak(program->memory, (double)first.ending.peak_bytes)) {
    program->memory.value = (double)first.ending.peak_bytes;
    program->memory_is_bound = !first.ending.peak_is_own;
    keep_input(&solution->largest_input, solution, question);
  }
  if (!is_new_peak(program->time, first.ending.ns))
    return first;
  const struct attempt second = attempt(solution, question);
  if (second.outcome != RIGHT)
    return second;
  if (is_new_peak(program->time, second.ending.ns)) {
    program->time.value = fmin(first.ending.ns, second.ending.ns);
    keep_input(&solution->slowest_input, solution, question);
  }
  return first;
}

void mark_failed(struct solution *solution, void *input, const struct attempt *failure) {
  solution->counterexample = input;
  solution->failure = *failure;
  struct program *program = solution->program;
  switch (failure->outcome) {
  case OUT_OF_MEMORY:
  case CRASH: program->status = CRASHED; break;
  case TIME_OUT: program->status = HUNG; break;
  default: program->status = WRONG;
  }
  program->time.value = NO_FIGURE;
  program->memory.value = NO_FIGURE;
  program->memory_is_bound = false;
}
