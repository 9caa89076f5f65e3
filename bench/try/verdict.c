// Judges one run of a solution, and explains a failure to its author.
#include "bench/try/verdict.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SUSPECT_LINES_SHOWN = 5, OUTPUT_LINES_SHOWN = 8, ERROR_LINES_SHOWN = 12 };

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

static enum outcome_kind outcome_of(const struct ending *ending, int64_t answer) {
  if (ending->flooded)
    return ENDLESS_OUTPUT;
  if (ending->timed_out)
    return TIME_OUT;
  if (ending->wait_status != 0)
    return CRASH;
  char right[24];
  snprintf(right, sizeof right, "%" PRId64, answer);
  if (ending->output.words == 1 && strcmp(ending->output.last_word, right) == 0)
    return RIGHT;
  return contains_answer(&ending->output, right) ? EXTRA_OUTPUT : WRONG_ANSWER;
}

struct attempt attempt(struct solution *solution, struct question question) {
  struct ending ending = run_program(&solution->program, question.path);
  if (ending.timed_out) // once may be Ctrl-Z, or a closed lid
    ending = run_program(&solution->program, question.path);
  enum outcome_kind outcome = outcome_of(&ending, question.answer);
  if (ending.input == READ || (outcome == RIGHT && question.answer != 0))
    solution->reads_input = true;
  const bool silent = outcome == WRONG_ANSWER && ending.output.words == 0;
  if (solution->suspects[0] && outcome != RIGHT && (silent || !solution->reads_input))
    outcome = USES_A_FILE;
  return (struct attempt){.outcome = outcome, .answer = question.answer, .ending = ending};
}

static void raise_record(struct record *record, double value, const struct format *format,
                         const void *input) {
  if (value <= record->value)
    return;
  free(record->input);
  *record = (struct record){.value = value, .input = written_input(format, input)};
}

struct attempt attempt_and_record(struct solution *solution, struct question question) {
  const struct format *format = solution->problem->format;
  const struct attempt first = attempt(solution, question);
  if (first.outcome != RIGHT)
    return first;
  if ((double)first.ending.peak_bytes > solution->largest.value)
    solution->largest_is_bound = !first.ending.peak_is_own;
  raise_record(&solution->largest, (double)first.ending.peak_bytes, format, question.input);
  if (first.ending.ns <= solution->slowest.value)
    return first;
  const struct attempt second = attempt(solution, question);
  if (second.outcome != RIGHT)
    return second;
  raise_record(&solution->slowest, fmin(first.ending.ns, second.ending.ns), format, question.input);
  return first;
}

static void print_lines(const char *title, const char *content, size_t most) {
  printf("\n%s\n", title);
  const struct words lines = lines_of(content);
  for (size_t i = 0; i < lines.count && i < most; i++) {
    char *line = text("%s", first_line(lines.items[i]));
    for (char *tab = strchr(line, '\t'); tab; tab = strchr(tab, '\t'))
      *tab = ' ';
    printf("  %s\n", printable(line));
  }
  if (lines.count > most)
    puts("  ...");
}

static const char *headline(const struct solution *solution) {
  switch (solution->failure.outcome) {
  case CRASH: return text("crash, with %s", describe_end(solution->failure.ending.wait_status));
  case TIME_OUT: return text("time-out, with no end after %.0f s", solution->program.timeout);
  case ENDLESS_OUTPUT: return "endless output";
  case EXTRA_OUTPUT:
    return "extra output. The right answer is there, but the judge wants nothing else:\n"
           "remove the debugging lines, or print them to standard error";
  case USES_A_FILE:
    return "it uses a file in place of standard input or output.\n"
           "Remove the freopen or the like, as you must for the judge";
  default: return "wrong answer";
  }
}

static void print_output(const struct capture *output) {
  const char *last_word = printable(output->last_word);
  if (output->words <= 1)
    printf("Your answer:  %s\n", output->words ? last_word : "(none)");
  else
    print_lines(text("Your output, which ends in \"%s\":", last_word), output->start,
                OUTPUT_LINES_SHOWN);
}

void explain_failure(const struct solution *solution) {
  const struct attempt *failure = &solution->failure;
  const struct ending *ending = &failure->ending;
  printf("%s: %s.\n", solution->name, headline(solution));
  if (failure->outcome == USES_A_FILE)
    print_lines("These lines open a file:", solution->suspects, SUSPECT_LINES_SHOWN);
  else if (!solution->reads_input && ending->input == NOT_READ)
    puts("It seems not to have read standard input at all.");
  if (failure->outcome == WRONG_ANSWER && ending->output.words > 1)
    puts("It also prints more than one number, and the judge wants the answer alone.");

  print_lines("Input:", input_text(solution->problem->format, solution->counterexample), SIZE_MAX);
  printf("\nRight answer: %" PRId64 "\n", failure->answer);
  print_output(&ending->output);
  if (ending->errors.words)
    print_lines("Your standard error:", ending->errors.start, ERROR_LINES_SHOWN);
}
