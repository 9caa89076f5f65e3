// `gridbench solve`: answers one input with one strategy, or with the reference for --trace.
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/check/lineups.h"
#include "bench/commands/commands.h"
#include "bench/model/lookup.h"
#include "bench/module/sanitize.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void exit_as_crashed(int number) {
  static const char message[] = "gridbench: the strategy crashed\n";
  (void)number;
  (void)!write(STDERR_FILENO, message, sizeof message - 1);
  _exit(FINDING);
}

// A crash gets exit status 1. A signal that a sanitizer handles is left to it, since it says more.
static void report_crashes(void) {
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  static char spare_stack[1 << 16];
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  const struct sigaction ours = {.sa_handler = exit_as_crashed, .sa_flags = SA_ONSTACK};
  for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) {
    struct sigaction present;
    if (sigaction(crashes[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
      sigaction(crashes[i], &ours, NULL);
  }
}

static size_t count_builds(const struct options *options) {
  return options->builds.count + (options->against != NULL);
}

static bool needs_compiling(const struct options *options) {
  return count_builds(options) || options->added.count || options->sanitize;
}

static void check_usage(const struct options *options) {
  if (count_builds(options) > 1 || options->strategies.count > 1)
    fail("solve takes one strategy, in one build");
  if (options->added.count > 1 && !options->strategies.count)
    fail("solve runs one strategy, and several files were added; choose one with --strategy");
  if (options->trace && (options->strategies.count || needs_compiling(options)))
    fail("--trace shows how the reference plays, so it cannot be used with --strategy, --add, "
         "--build, --against or --sanitize");
}

// The strategy that was named, or else the one that was added, or else the problem's default.
static const char *chosen_name(const struct problem *problem, const struct options *options) {
  if (options->strategies.count)
    return options->strategies.items[0];
  return options->added.count ? name_of_added(options->added.items[0]) : problem->default_strategy;
}

// That strategy in the build that was named, if one was.
static struct contender chosen_contender(const struct problem *problem,
                                         const struct options *options) {
  const char *name = chosen_name(problem, options);
  struct options only_one = *options;
  only_one.strategies = (struct words){0};
  add_word(&only_one.strategies, name);
  struct run run = {.options = &only_one};
  choose_lineups(&run, problem->name);
  const struct build *build = run.build_count ? &run.builds[0] : &own_build;
  for (size_t i = 0; i < run.lineups->count; i++) {
    const struct contender contender = run.lineups->contenders[i];
    if (contender.build == build && strcmp(contender.strategy->name, name) == 0)
      return contender;
  }
  fail("there is no strategy named %s at %s", printable(name), printable(options->against));
}

static const struct module *own_module(const struct problem *problem, const char *name) {
  const struct strategy *strategy = find_strategy(problem, name);
  const struct modules modules = own_modules(problem);
  FOR_EACH (module, modules)
    if (module->name == strategy->name)
      return module;
  return NULL;
}

int command_solve(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  check_usage(options);
  const struct module *module =
      needs_compiling(options) ? NULL : own_module(problem, chosen_name(problem, options));
  static void *input; // static, since a failure to compile ends the program
  input = load_input(problem, options->operands.count > 1 ? options->operands.items[1] : "-");
  if (!module)
    module = chosen_contender(problem, options).module;
  if (options->sanitize)
    return solve_sanitized(module, input);
  const struct loaded_module *strategy = load_module(module, NULL, NULL);
  if (!strategy)
    return CANNOT_DO;
  stop_deferring();
  report_crashes();
  const int64_t answer =
      options->trace ? problem->reference(input, stdout) : strategy->solve(input);
  printf("%" PRId64 "\n", answer);
  free(input);
  return ALL_WELL;
}
