// Builds the user's solution, looks for a counterexample, and times the solution if there is none.
#include "bench/try/try.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/commands/commands.h"
#include "bench/model/lookup.h"
#include "bench/model/summary.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "bench/try/hunt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static char *written_by_build(const char *name) {
  return read_file(work_file(name), NULL);
}

static void build(struct solution *solution, const char *source) {
  const char *code = read_file(source, NULL);
  if (strstr(code, "impl/strategy.h") || strstr(code, "\nSTRATEGY("))
    fail("%s is a strategy, and not a whole program. To check and time it:\n  %s run --problem %s "
         "--add %s",
         printable(source), shell_word(self_as_typed()), solution->problem->name,
         shell_word(source));
  solution->name = printable(base_name(source));
  say("building %s", solution->name);
  if (run_command(script("bench/try/build.sh", WORDS(source, work_file("")))) != 0)
    exit(CANNOT_DO);

  char *command = written_by_build("launch"), *limits = written_by_build("limits");
  const char **words = allocate_forever(strlen(command) + 1, sizeof *words);
  for (size_t count = 0; command && command[0]; count++)
    words[count] = strsep(&command, "\n");
  solution->program = (struct program){words, work_file(""), .timeout = strtod(limits, &limits)};
  solution->search_seconds = strtod(limits, &limits);
  solution->program.megabytes = strtoul(limits, NULL, 10);
  solution->suspects = written_by_build("suspects");
}

static int report_counterexample(struct solution *solution, struct hunt *found,
                                 const struct options *options) {
  shrink(solution, found);
  progress_clear();
  explain(solution, found->counterexample, &found->attempt);
  if (!folder_path())
    folder_claim(options->out);
  const char *path =
      folder_put("counterexample.in", input_text(solution->problem->format, found->counterexample));
  folder_put("counterexample.out", text("%" PRId64 "\n", found->attempt.answer));
  folder_commit(BESIDE_THE_OLD);
  free(found->counterexample);
  printf("\nSaved as %s, with the answer in counterexample.out.\n"
         "To see the game step by step:\n  %s solve %s %s --trace\n",
         path, shell_word(self_as_typed()), solution->problem->name, shell_word(path));
  return FINDING;
}

int command_try(const struct options *options) {
  struct solution solution = {"your command", find_problem(options->operands.items[0]),
                              .program = {options->program.items, .timeout = HANG_SECONDS},
                              .suspects = "", .search_seconds = 25};
  if ((options->operands.count == 2) == (options->program.count > 0))
    fail("try takes either a source file, or -- and a command");
  defer_interrupts();
  if (options->out)
    folder_claim(options->out); // now, so that a refusal comes before the wait
  solution.input_path = work_file("posed.in");
  if (options->operands.count == 2)
    build(&solution, options->operands.items[1]);
  if (options->timeout)
    solution.program.timeout = (double)options->timeout;

  struct hunt found = hunt(&solution, options->seed);
  if (found.counterexample)
    return report_counterexample(&solution, &found, options);
  progress_clear();
  printf("%s: passed all %zu judge-legal inputs tried, %zu of them of maximum size.\n"
         "That is no promise that the judge will accept it: its inputs and limits are its own.\n",
         solution.name, found.tried, found.at_maximum);
  if (options->no_timing) {
    folder_forget("counterexample.in");
    folder_forget("counterexample.out");
    return ALL_WELL;
  }

  if (!folder_path())
    folder_claim(NULL);
  struct run run = {.options = options};
  race(&run, &solution, &found);
  if (found.counterexample)
    return report_counterexample(&solution, &found, options);
  progress_clear();
  summarise(&run);
  judge_noise(&run);
  save_run(&run);
  folder_commit(IN_PLACE_OF_THE_OLD);
  print_run(&run);
  return draw_report(folder_path(), NULL);
}
