// `gridbench solve`: answers one input with one strategy, or with the reference for --trace.
#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/measure/plan/choices.h"
#include "bench/module/alone.h"
#include "bench/module/load.h"
#include "bench/module/sources.h"

#include <inttypes.h>
#include <signal.h>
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

static void check_usage(const struct options *options) {
  const size_t builds = options->builds.count + (options->against != NULL);
  const bool is_chosen = options->strategies.count || options->added.count || builds;
  if (builds > 1 || options->strategies.count > 1)
    fail("solve takes one strategy, in one build");
  if (options->added.count > 1 && !options->strategies.count)
    fail("solve runs one strategy, and several files were added; choose one with --strategy");
  if (options->trace && (is_chosen || options->sanitize))
    fail("--trace shows how the reference plays, so it cannot be used with --strategy, --add, "
         "--build, --against or --sanitize");
}

// The strategy that was named, or else the one that was added, or else the problem's default.
static struct module *own_module(const struct problem *problem, const struct options *options) {
  const char *named = options->strategies.count ? options->strategies.items[0] : NULL;
  FOR_EACH (path, options->added) {
    struct module *added = compile_file(path, problem);
    if (!named || strcmp(added->name, named) == 0)
      return added;
  }
  return find_module(problem, named ? named : problem->default_strategy);
}

// That strategy in the build that was named, if one was.
static const struct module *chosen_module(const struct problem *problem,
                                          const struct options *options) {
  struct module *own = own_module(problem, options);
  if (options->builds.count)
    return compile_module(compiler_toolchain(options->builds.items[0]), own);
  if (!options->against)
    return own;
  const struct toolchain *revision = revision_toolchain(options->against);
  if (own->added || !words_contain(strategies_in(revision->root, problem->name), own->name))
    fail("there is no strategy named %s at %s", own->name, printable(options->against));
  return compile_module(revision, own);
}

static int64_t answer_of(const struct module *module, const void *input) {
  const struct module_entry *code = load_module(module);
  if (!code)
    fail("%s cannot be loaded: %s", module_label(module), dlerror());
  stop_deferring();
  report_crashes();
  return code->solvers[0].solve(input);
}

int command_solve(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  check_usage(options);
  const struct module *module = options->trace ? NULL : chosen_module(problem, options);
  static void *input; // static, since a failure to compile ends the program
  input = load_input(problem, options->operands.count > 1 ? options->operands.items[1] : "-");
  if (options->sanitize)
    return solve_sanitized(module, input);
  printf("%" PRId64 "\n", module ? answer_of(module, input) : problem->reference(input, stdout));
  free(input);
  return ALL_WELL;
}
