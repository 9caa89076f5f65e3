#include "bench/base/console.h"
#include "bench/commands/commands.h"
#include "bench/model/lookup.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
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

int command_solve(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  if (options->strategies.count > 1)
    fail("solve takes one strategy");
  const struct strategy *strategy =
      find_strategy(problem, options->strategies.count ? options->strategies.items[0]
                                                       : problem->default_strategy);
  if (options->trace && options->strategies.count)
    fail("--trace shows the reference's game, so it cannot go with --strategy");
  void *input = load_input(problem, options->operands.count > 1 ? options->operands.items[1] : "-");
  report_crashes();
  printf("%" PRId64 "\n",
         options->trace ? problem->reference(input, stdout) : strategy->solve(input));
  free(input);
  return ALL_WELL;
}
