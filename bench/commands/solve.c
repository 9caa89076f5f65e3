#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/check/lineups.h"
#include "bench/commands/commands.h"
#include "bench/model/lookup.h"
#include "bench/modules/compile.h"
#include "bench/modules/module.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void exit_as_crashed(int number) {
  static const char message[] = "gridbench: the strategy crashed\n";
  (void)number, (void)!write(STDERR_FILENO, message, sizeof message - 1);
  _exit(FINDING);
}

// A crash is a finding. Where a sanitizer already handles the signal, it says more than this could.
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

// The strategy that was named, or else added, in the build that was named.
static struct contender chosen_contender(const struct problem *problem,
                                         const struct options *options) {
  struct options one = *options;
  if (!one.strategies.count && !one.added.count)
    add_word(&one.strategies, problem->default_strategy);
  struct run run = {.options = &one};
  choose_lineups(&run, problem->name);
  for (size_t i = run.lineups->count; i-- > 0;) {
    const struct contender contender = run.lineups->contenders[i];
    if (is_wanted(one.strategies, contender.strategy->name) &&
        (contender.build != &own_build || !run.build_count))
      return contender;
  }
  fail("%s has no such strategy", printable(options->against));
}

int command_solve(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  const size_t builds = options->builds.count + (options->against != NULL);
  const bool compiles = builds || options->added.count || options->sanitize;
  if (builds > 1 || (options->strategies.count ? options->strategies : options->added).count > 1)
    fail("solve takes one strategy, in one build");
  if (options->trace && (options->strategies.count || compiles))
    fail("--trace shows the reference's game, so it cannot go with --strategy or its like");
  const struct strategy *strategy =
      compiles ? NULL
               : find_strategy(problem, options->strategies.count ? options->strategies.items[0]
                                                                  : problem->default_strategy);
  static void *input; // static, since a failure to compile ends the program
  input = load_input(problem, options->operands.count > 1 ? options->operands.items[1] : "-");
  if (compiles) {
    const struct contender contender = chosen_contender(problem, options);
    if (options->sanitize)
      return solve_sanitized(problem, &contender, input);
    strategy = contender.module ? module_load(contender.module) : contender.strategy;
    if (!strategy)
      fail("%s", dlerror());
    stop_deferring();
  }
  report_crashes();
  printf("%" PRId64 "\n",
         options->trace ? problem->reference(input, stdout) : strategy->solve(input));
  free(input);
  return ALL_WELL;
}
