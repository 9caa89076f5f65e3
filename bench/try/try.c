// Builds the user's solutions, looks for a counterexample to each, and times those that have none.
#include "bench/try/try.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/commands/commands.h"
#include "bench/model/summary.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "bench/output/terminal.h"
#include "bench/try/hunt.h"
#include "bench/try/results.h"
#include "bench/try/verdict.h"

// Without --out, no folder is made until there is something to save.
static void need_folder(void) {
  if (!folder_path())
    folder_claim(NULL);
}

// Saves them at once and beside any earlier run, so that an interruption loses neither.
static void save_inputs(const struct solution *solution) {
  need_folder();
  forget_inputs(solution);
  stage_inputs(solution);
  folder_commit(BESIDE_THE_OLD);
}

static void report_failure(struct solution *solution) {
  shrink(solution);
  progress_clear();
  explain_failure(solution);
  save_inputs(solution);
  const char *path = text("%s/%s", folder_path(), result_of_check(solution).counterexample);
  printf("\nSaved as %s, with the answer in %scounterexample.out.\n"
         "To see the game step by step:\n  %s solve %s %s --trace\n",
         path, solution->file_prefix, shell_word(self_as_typed()), solution->problem->name,
         shell_word(path));
}

static void print_warning(const char *sentence) {
  print_wrapped(YELLOW, text("Warning: %s", sentence));
}

static void warn_of_excesses(const struct solution *solution) {
  const struct program_result result = result_of_check(solution);
  if (!result.time.input && !result.memory.input)
    return;
  save_inputs(solution);
  const struct words excesses = describe_excesses(&result, text("%s/", folder_path()));
  for (size_t i = 0; i < excesses.count; i++)
    print_warning(excesses.items[i]);
}

static void report_pass(const struct solution *solution) {
  progress_clear();
  printf("%s: passed all %zu judge-legal inputs tried, %zu of them of maximum size.\n",
         solution->name, solution->passed, solution->at_maximum);
  forget_inputs(solution);
}

static size_t count_passing(struct solutions solutions) {
  size_t count = 0;
  for (size_t i = 0; i < solutions.count; i++)
    if (is_passing(&solutions.items[i]))
      count++;
  return count;
}

static void check_solutions(struct solutions solutions, const struct options *options) {
  for (size_t i = 0; i < solutions.count; i++) {
    struct solution *solution = &solutions.items[i];
    build_solution(solution, options);
    if (!solution->built)
      continue;
    hunt(solution, options->seed);
    if (is_passing(solution))
      report_pass(solution);
    else
      report_failure(solution);
    if (!is_passing(solution) && solutions.count > 1)
      putchar('\n');
  }
  if (count_passing(solutions) > 0)
    puts("A pass is no promise that the judge will accept: its inputs and limits are its own.");
}

// The faults of gridbench's own strategies. The solutions have counterexamples instead.
static const char *save_strategies_failures(const struct race *race) {
  struct lineup strategies = *race->run.lineups;
  strategies.count = race->strategy_count;
  strategies.own_count = race->strategy_count;
  struct run run = race->run;
  run.lineups = &strategies;
  return save_failures(&run);
}

// Saves and prints a finished race, and returns the exit status as far as that decides it.
static int publish_race(struct race *race, struct solutions solutions) {
  struct run *run = &race->run;
  const struct problem *problem = run->lineups->problem;
  summarise(run);
  judge_noise(run);
  const struct program_results results = results_of_race(race, solutions);
  const char *doubts = describe_doubts(results);
  if (doubts)
    add_word(&run->warnings, doubts);

  save_run(run);
  stage_programs_csv(problem->name, results);
  for (size_t i = 0; i < solutions.count; i++)
    stage_inputs(&solutions.items[i]);
  const char *failures = save_strategies_failures(race);
  folder_commit(IN_PLACE_OF_THE_OLD);

  print_programs(problem, results);
  for (size_t i = 0; i < results.count; i++) {
    const struct words excesses = describe_excesses(&results.items[i], text("%s/", folder_path()));
    for (size_t k = 0; k < excesses.count; k++)
      print_warning(excesses.items[k]);
  }
  if (doubts)
    print_warning(doubts);
  printf("%s%s\nSaved in %s\n", failures[0] ? "\n" : "", failures, folder_path());
  if (!run->options->out)
    folder_mark_latest();
  if (draw_report(folder_path(), NULL) != ALL_WELL)
    return CANNOT_DO;
  return failures[0] ? FINDING : ALL_WELL;
}

static int time_solutions(struct solutions solutions, const struct options *options) {
  need_folder(); // now, so that a refusal comes before the wait
  struct race race = run_race(solutions, options);
  for (size_t i = 0; i < race.lane_count; i++)
    if (race.lanes[i].rounds > 0 && race.lanes[i].solution->counterexample)
      report_failure(race.lanes[i].solution); // it passed the check, and failed while it was timed
  return count_passing(solutions) > 0 ? publish_race(&race, solutions) : FINDING;
}

// Names the sources that were not built, since their messages may have scrolled away.
static int exit_status_of(struct solutions solutions) {
  const char *not_built = NULL;
  for (size_t i = 0; i < solutions.count; i++)
    if (!solutions.items[i].built)
      not_built = listed(not_built, solutions.items[i].name);
  if (not_built && solutions.count > 1)
    say("gridbench: could not build %s", not_built);
  if (not_built)
    return CANNOT_DO;
  return count_passing(solutions) < solutions.count ? FINDING : ALL_WELL;
}

int command_try(const struct options *options) {
  const struct solutions solutions = list_solutions(options);
  defer_interrupts();
  if (options->out)
    folder_claim(options->out); // now, so that a refusal comes before the wait
  check_solutions(solutions, options);

  int timing_status = ALL_WELL;
  if (options->no_timing)
    for (size_t i = 0; i < solutions.count; i++)
      warn_of_excesses(&solutions.items[i]);
  else if (count_passing(solutions) > 0)
    timing_status = time_solutions(solutions, options);

  const int status = exit_status_of(solutions);
  return status > timing_status ? status : timing_status;
}
