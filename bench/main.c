// The commands, and the small ones in full.
#include "bench/check.h"
#include "bench/console.h"
#include "bench/lookup.h"
#include "bench/machine.h"
#include "bench/run.h"
#include "bench/system.h"
#include "bench/text.h"
#include "bench/try/try.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_limit(const char *name, const struct limit *limit) {
  printf("  %s (%s): %" PRId64 " to %" PRId64 "%s; the judge stops at %" PRId64 "\n", name,
         limit->meaning, limit->least, limit->most, limit->odd ? ", odd" : "", limit->judge);
}

static int command_list(const struct options *options) {
  (void)options;
  for (const struct problem *const *each = all_problems; *each; each++) {
    const struct problem *problem = *each;
    printf("%s%s: %s\n", each == all_problems ? "" : "\n", problem->name, problem->description);
    print_limit("size", &problem->format->size);
    print_limit("steps", &problem->format->steps);
    puts("  strategies");
    for (const struct strategy **strategy = strategies_of(problem); *strategy; strategy++)
      printf("    %-14s %s\n", (*strategy)->name, (*strategy)->idea ? (*strategy)->idea : "");
    puts("  families");
    for (const struct family *family = problem->format->families; family->name; family++)
      printf("    %-14s %s\n", family->name, family->purpose);
  }
  return ALL_WELL;
}

static int command_gen(const struct options *options) {
  const struct problem *problem = find_problem(options->operands.items[0]);
  const struct family *family = find_family(problem, options->operands.items[1]);
  void *input = generate(family, chosen_shape(problem, options), options->seed);
  problem->format->write(input, stdout);
  free(input);
  return ALL_WELL;
}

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

static int command_solve(const struct options *options) {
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

static int command_report(const struct options *options) {
  defer_interrupts();
  return draw_report(options->operands.items[0]);
}

static const struct command {
  const char *name;
  int (*act)(const struct options *options);
  size_t least_operands, most_operands;
  bool uses_stopwatch;
  const char *usage, *purpose;
} commands[] = {
    {"list", command_list, 0, 0, false, "gridbench list",
     "Describe the problems, their strategies and their families of inputs."},
    {"gen", command_gen, 2, 2, false,
     "gridbench gen PROBLEM FAMILY [--size N] [--steps K] [--seed S]",
     "Print one input in the judge's format."},
    {"solve", command_solve, 1, 2, false,
     "gridbench solve PROBLEM [FILE] [--strategy NAME] [--trace] [--isa LEVEL]",
     "Print the answer to FILE, or to standard input."},
    {"check", command_check, 0, 1, true,
     "gridbench check [PROBLEM] [--cases DIR] [--seed S] [--isa LEVEL]",
     "Hold every strategy against the reference and the known answers."},
    {"run", command_run, 0, 0, true,
     "gridbench run [--problem P] [--strategy A,B] [--family F,G] [--size N] [--steps K]\n"
     "              [--input FILE]... [--seed S] [--rounds R] [--pool N] [--quick]\n"
     "              [--no-scaling] [--isa LEVEL] [--out DIR] [--report]",
     "Check, measure and rank the strategies, and write the CSV files."},
    {"report", command_report, 1, 1, false, "gridbench report DIR",
     "Draw a run's plots, index.html and summary.md from its CSV files."},
    {"try", command_try, 1, 2, true,
     "gridbench try PROBLEM [--seed S] [--no-timing] [--timeout SECONDS] [--out DIR]\n"
     "              (SOURCE | -- COMMAND...)",
     "Look for an input that your own solution gets wrong, and time it if there is none.\n"
     "    It runs with your rights: this is no sandbox."},
    {0},
};

static void print_help(FILE *file) {
  fputs("gridbench checks, times and ranks competing solutions to judge problems.\n\n", file);
  for (const struct command *command = commands; command->name; command++)
    fprintf(file, "%s\n    %s\n", command->usage, command->purpose);
  fputs(
      "\n`gridbench COMMAND --help` explains its options; --version prints the version.\n"
      "Exit status: 0 all is well; 1 a wrong answer, crash or hang; 2 the job could not be done.\n",
      file);
}

static const struct command *find_command(const char *name) {
  const char *valid = NULL;
  for (const struct command *command = commands; command->name; command++)
    if (is_named(name, command->name, &valid))
      return command;
  fail_unknown("command", name, valid);
}

static int dispatch(int argc, char **argv) {
  if (argc < 2 ||
      words_contain((struct words){(const char *[]){"--help", "-h", "help"}, 3}, argv[1])) {
    print_help(argc < 2 ? stderr : stdout);
    return argc < 2 ? CANNOT_DO : ALL_WELL;
  }
  if (strcmp(argv[1], "--version") == 0) {
    printf("gridbench %s\n", build_version);
    return ALL_WELL;
  }
  const struct command *command = find_command(argv[1]);
  remember_self(argv[0]);
  if (command->uses_stopwatch)
    restart_in_clean_environment(argv);
  static struct options options;
  options = parse_options(argc, argv, command->usage);
  if (options.help) {
    printf("%s\n\n%s\n\n", command->usage, command->purpose);
    print_option_help(command->usage);
    return ALL_WELL;
  }
  if (options.operands.count > command->most_operands)
    fail("%s did not expect \"%s\"\nusage: %s", command->name,
         printable(options.operands.items[command->most_operands]), command->usage);
  if (options.operands.count < command->least_operands)
    fail("%s needs more arguments\nusage: %s", command->name, command->usage);
  isa_choose(options.isa);
  return command->act(&options);
}

int main(int argc, char **argv) {
  signal(SIGCHLD, SIG_DFL); // if it came in ignored, no child could be waited for
  const int status = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    fail("cannot write to standard output: %s", strerror(errno));
  return status;
}
