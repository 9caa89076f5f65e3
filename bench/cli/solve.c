// `gridbench solve`: answers one input with one strategy, or with the reference for --trace.
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/cli/commands.h"
#include "bench/measure/check/inputs.h"
#include "bench/measure/plan/choices.h"
#include "bench/measure/worker/worker.h"
#include "bench/module/alone.h"
#include "bench/module/load.h"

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
  if (problem->file && options->added.count)
    fail("--add is for the built-in problems; add a STRATEGY line to %s", printable(problem->file));
  FOR_EACH (path, options->added) {
    struct module *added = compile_file(path, problem);
    if (!named || strcmp(added->name, named) == 0)
      return added;
  }
  return named ? find_module(problem, named) : default_module(problem);
}

// That strategy in the build that was named, if one was.
static const struct module *chosen_module(const struct problem *problem,
                                          const struct options *options) {
  struct module *own = own_module(problem, options);
  if (!options->builds.count && !options->against)
    return own;
  const struct toolchain *toolchain = options->against
                                          ? revision_toolchain(options->against, problem->file)
                                          : compiler_toolchain(options->builds.items[0]);
  const struct modules versions =
      versions_of((struct modules){.items = &own, .count = 1}, toolchain);
  if (versions.count == 0 || (own->added && options->against))
    fail("there is no strategy named %s at %s", own->name, printable(toolchain->name));
  return versions.items[0];
}

// The file that was named, or else an input of a family if it has no text form to be read in.
static struct task chosen_task(const struct problem *problem, const struct options *options) {
  const bool has_file = options->operands.count > 1;
  const bool is_generated = options->families.count || options->size || options->steps;
  if ((has_file && is_generated) || options->families.count > 1)
    fail("solve takes one input: a file, or one of a family");
  if (has_file || (!is_generated && has_text_form(problem->format)))
    return task_of_file(problem, has_file ? options->operands.items[1] : "-");
  const struct shape shape = chosen_shape(problem, options);
  struct family *family = allocate_forever(1, sizeof *family);
  *family = chosen_family(problem,
                          options->families.count ? options->families_as_typed.items[0]
                                                  : problem->format->families->name,
                          shape);
  return (struct task){.recipe = {.family = family, .seed = options->seed}, .shape = shape};
}

static const char *for_alone(const struct problem *problem, const struct task *task) {
  const struct recipe recipe = task->recipe;
  return recipe.family ? generated_for_alone(problem, recipe.family, task->shape, recipe.seed)
                       : bytes_for_alone(recipe.bytes, recipe.length);
}

static const struct task *made(const struct problem *problem, struct task task) {
  static struct pool pool;
  pool = new_pool(problem, hang_seconds());
  pool_add(&pool, task);
  struct job *job = making_job(&pool, memory_limit(), 0);
  job->outcome = run_job(*job);
  const char *mishap = take_inputs(&pool, job);
  if (mishap)
    fail("%s", mishap);
  return pool.tasks;
}

static int64_t answer_of(const struct module *module, const void *input) {
  const struct module_entry *code = load_module(module, 0);
  if (!code)
    fail("%s cannot be loaded: %s", module_label(module), dlerror());
  stop_deferring();
  report_crashes();
  return code->solvers[module->solver].solve(input);
}

int command_solve(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  check_usage(options);
  if (options->trace && !problem->reference)
    fail("--trace needs a reference function, and %s has none", printable(typed_name(problem)));
  const struct module *module = options->trace ? NULL : chosen_module(problem, options);
  if (module)
    problem = module->problem;
  const struct task recipe = chosen_task(problem, options);
  if (options->sanitize)
    return solve_sanitized(module, for_alone(problem, &recipe));
  const struct task *task = made(problem, recipe);
  print_answer(problem, task,
               module ? answer_of(module, task->input) : problem->reference(task->input, stdout));
  return ALL_WELL;
}
