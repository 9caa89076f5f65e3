#include "bench/try/verdict.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int64_t pose_input(const struct solution *solution, const void *input) {
  char *written = written_input(solution->problem->format, input);
  write_file(solution->input_path, written);
  free(written);
  return solution->problem->reference(input, NULL);
}

static enum finding verdict_on_ending(const struct ending *ending, int64_t answer) {
  if (ending->flooded)
    return ENDLESS_OUTPUT;
  if (ending->timed_out)
    return TIME_OUT;
  if (ending->wait_status != 0)
    return CRASH;
  char right[24];
  snprintf(right, sizeof right, "%" PRId64, answer);
  const struct capture *output = &ending->output;
  if (output->words == 1 && strcmp(output->last_word, right) == 0)
    return RIGHT;
  // The answer may end the output, perhaps after a label, or have the first line to itself.
  const char *number = output->last_word + strlen(output->last_word);
  while (number > output->last_word && strchr("0123456789-.", number[-1]))
    number--;
  const bool leads = strcspn(output->start, "\r\n") == strlen(right) &&
                     strncmp(output->start, right, strlen(right)) == 0;
  return leads || strcmp(number, right) == 0 ? EXTRA_OUTPUT : WRONG_ANSWER;
}

struct attempt attempt_posed(struct solution *solution, int64_t answer) {
  struct attempt attempt = {RIGHT, answer, run_program(&solution->program, solution->input_path)};
  if (attempt.ending.timed_out) // once may be Ctrl-Z, or a closed lid
    attempt.ending = run_program(&solution->program, solution->input_path);
  attempt.verdict = verdict_on_ending(&attempt.ending, answer);
  solution->reads_input |=
      attempt.ending.input == READ || (attempt.verdict == RIGHT && answer != 0);
  const bool silent = attempt.verdict == WRONG_ANSWER && attempt.ending.output.words == 0;
  if (solution->suspects[0] && attempt.verdict != RIGHT && (silent || !solution->reads_input))
    attempt.verdict = USES_A_FILE;
  return attempt;
}

static void print_lines(const char *title, const char *lines, size_t most) {
  printf("\n%s\n", title);
  char *rest = text("%s", lines);
  for (size_t shown = 0; rest && rest[0] && shown <= most; shown++) {
    char *line = strsep(&rest, "\n");
    line[strcspn(line, "\r")] = '\0';
    for (char *tab = line; (tab = strchr(tab, '\t'));)
      *tab = ' ';
    printf("  %s\n", shown < most ? printable(line) : "...");
  }
}

static const char *headline(const struct solution *solution, const struct attempt *attempt) {
  switch (attempt->verdict) {
  case CRASH: return text("crash, with %s", describe_end(attempt->ending.wait_status));
  case TIME_OUT: return text("time-out, with no end after %.0f s", solution->program.timeout);
  case ENDLESS_OUTPUT: return "endless output";
  case EXTRA_OUTPUT:
    return "extra output. This answer is there, but the judge wants nothing else:\n"
           "remove the debugging lines, or print them to standard error";
  case USES_A_FILE:
    return "it uses a file in place of standard input or output.\n"
           "Remove the freopen or the like, as you must for the judge";
  default: return "wrong answer";
  }
}

void explain(const struct solution *solution, const void *input, const struct attempt *attempt) {
  const struct ending *ending = &attempt->ending;
  printf("%s: %s.\n", solution->name, headline(solution, attempt));
  if (attempt->verdict == USES_A_FILE)
    print_lines("These lines open a file:", solution->suspects, 5);
  else if (!solution->reads_input && ending->input == NOT_READ)
    puts("It seems not to have read standard input at all.");
  if (attempt->verdict == WRONG_ANSWER && ending->output.words > 1)
    puts("It also prints more than one number, and the judge wants the answer alone.");

  print_lines("Input:", input_text(solution->problem->format, input), SIZE_MAX);
  printf("\nRight answer: %" PRId64 "\n", attempt->answer);
  if (ending->output.words <= 1)
    printf("Your answer:  %s\n",
           ending->output.words ? printable(ending->output.last_word) : "(none)");
  else
    print_lines(text("Your output, which ends in \"%s\":", printable(ending->output.last_word)),
                ending->output.start, 8);
  if (ending->errors.words)
    print_lines("Your standard error:", ending->errors.start, 12);
}
