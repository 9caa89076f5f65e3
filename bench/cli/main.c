// Hands the command line to a command.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/cli/commands.h"
#include "bench/cli/flags.h"
#include "bench/measure/plan/choices.h"
#include "bench/module/load.h"
#include "bench/try/try.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const struct command {
  int (*act)(const struct options *options);
  struct syntax syntax;
  const char *purpose;
} commands[] = {
    {.act = command_new,
     .syntax = {.name = "new", .operands = "FILE.c", .least_operands = 1, .most_operands = 1},
     .purpose = "Write an example of a problem of your own, to start from."},
    {.act = command_bench,
     .syntax = {.name = "bench", .operands = "[FILE.c]", .most_operands = 1, .like = "run"},
     .purpose =
         "Check, time and rank the strategies of your file, or the built-in ones; count their\n    "
         "instructions, and draw the plots and the page. It takes the options of run."},
    {.act = command_list,
     .syntax = {.name = "list", .operands = "[FILE.c]", .most_operands = 1},
     .purpose = "Describe the problems, their strategies and their families."},
    {.act = command_gen,
     .syntax =
         {.name = "gen", .operands = "PROBLEM FAMILY", .least_operands = 2, .most_operands = 2},
     .purpose = "Print one input in the judge's format."},
    {.act = command_solve,
     .syntax =
         {.name = "solve", .operands = "PROBLEM [FILE]", .least_operands = 1, .most_operands = 2},
     .purpose = "Print the answer to the input in FILE, on standard input, or of a --family.\n    "
                "PROBLEM may be your own FILE.c."},
    {.act = command_check,
     .syntax = {.name = "check",
                .operands = "[PROBLEM | FILE.c]",
                .least_operands = 0,
                .most_operands = 1},
     .purpose = "Check every strategy's answers."},
    {.act = command_run,
     .syntax = {.name = "run", .operands = "[FILE.c]", .most_operands = 1},
     .purpose = "Check, time and rank the strategies, and write the CSV files."},
    {.act = command_compare,
     .syntax =
         {.name = "compare", .operands = "[OLD] NEW", .least_operands = 1, .most_operands = 2},
     .purpose =
         "Time one strategy against another; each is a file or a name. Without OLD, time a\n"
         "    file against its base and its previous version. Two folders of saved runs are\n"
         "    set side by side."},
    {.act = command_report,
     .syntax = {.name = "report", .operands = "DIR", .least_operands = 1, .most_operands = 1},
     .purpose = "Draw the plots and the web page of the run saved in DIR."},
    {.act = command_try,
     .syntax = {.name = "try",
                .operands = "PROBLEM",
                .least_operands = 1,
                .most_operands = SIZE_MAX,
                .program = "(SOURCE... | -- COMMAND...)"},
     .purpose =
         "Look for an input that your own programs get wrong, and time those that pass side "
         "by side.\n"
         "    A SOURCE is a .c, .cpp, .java or .py file; COMMAND runs one program of any kind.\n"
         "    They run with your rights: this is no sandbox."},
    {0},
};

static void print_help(FILE *file) {
  fputs("gridbench checks, times and ranks competing solutions to a problem.\n\n", file);
  for (const struct command *command = commands; command->act; command++)
    fprintf(file, "%s\n    %s\n", usage_of(&command->syntax), command->purpose);
  fputs("\n`gridbench COMMAND --help` explains its options; --version prints the version.\n"
        "Exit status: 0 for success; 1 for a wrong answer, crash, hang or regression;\n"
        "2 if the command could not do its job.\n"
        "The manual is in bench/manual, which is installed under share/gridbench.\n",
        file);
}

static const struct command *find_command(const char *name) {
  const char *valid = NULL;
  for (const struct command *command = commands; command->act; command++)
    if (is_named(name, command->syntax.name, &valid))
      return command;
  fail_unknown("command", name, valid);
}

static int dispatch(int argc, char **argv) {
  if (argc < 2 || words_contain(WORDS("--help", "-h", "help"), argv[1])) {
    print_help(argc < 2 ? stderr : stdout);
    return argc < 2 ? CANNOT_DO : ALL_WELL;
  }
  if (strcmp(argv[1], "--version") == 0) {
    printf("gridbench %s\n", build_version);
    return ALL_WELL;
  }
  const struct command *command = find_command(argv[1]);
  remember_self(argv[0]);
  restart_in_clean_environment(argv);
  const struct options *options = parse_options(argc, argv, &command->syntax);
  if (options->help) {
    printf("%s\n\n%s\n\n", usage_of(&command->syntax), command->purpose);
    print_option_help(&command->syntax);
    return ALL_WELL;
  }
  cap_isa(options->isa);
  isa_choose(options->isa ? find_isa(options->isa) : ISA_COUNT);
  if (options->isa && isa_in_use != find_isa(options->isa))
    say("gridbench: this CPU has no %s, so %s is used", options->isa, isa_names[isa_in_use]);
  return command->act(options);
}

int main(int argc, char **argv) {
  signal(SIGCHLD, SIG_DFL); // if it came in ignored, no child could be waited for
  const int status = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    fail("cannot write to standard output: %s", strerror(errno));
  return status;
}
