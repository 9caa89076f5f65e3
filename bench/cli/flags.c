// Reads the command line, and words the usage and the help.
#include "bench/cli/flags.h"

#include "bench/base/console.h"
#include "bench/base/wrap.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct options given = {.seed = 1};

// The one source of what is accepted, of the usage lines and of the help.
static const struct flag {
  const char *name, *value, *commands, *help;
  // One of these says where it goes.
  bool *on;
  const char **word;
  struct words *list, *repeated;
  uint64_t *number, least, most;
  double *seconds;
} flags[] = {
    {"problem", "P", "run compare", "use only this problem", .word = &given.problem},
    {"strategy", "NAME", "solve", "use this one (default: the added file, or the tuned strategy)",
     .list = &given.strategies},
    {"strategy", "A,B", "check run", "use only these strategies", .list = &given.strategies},
    {"family", "F,G", "check run compare",
     "use only these families; write F:N to choose F's setting", .list = &given.families_as_typed},
    {"family", "F", "solve", "solve an input of this family, and not a file",
     .list = &given.families_as_typed},
    {"size", "N", "gen solve check run compare",
     "the size of an input (default: the one that is ranked)", .word = &given.size},
    {"steps", "K", "gen solve check run compare",
     "its steps, such as spells or moves (default: those that are ranked)", .word = &given.steps},
    {"input", "FILE", "check run", "use your own input file instead of the families",
     .repeated = &given.inputs},
    {"cases", "DIR", "check", "also check a folder of NAME.in and NAME.out pairs",
     .word = &given.cases},
    {"seed", "S", "try", "default 1; another seed gives the check other inputs",
     .number = &given.seed, .most = UINT64_MAX},
    {"seed", "S", "gen solve check run compare",
     "default 1; neighbouring seeds share nearly all of a run's inputs", .number = &given.seed,
     .most = UINT64_MAX},
    {"rounds", "R", "run compare", "time exactly R rounds (default: chosen by a short pilot)",
     .number = &given.rounds, .least = 1, .most = 10000},
    {"rounds", "R", "try", "time exactly R rounds (default: up to 21)", .number = &given.rounds,
     .least = 1, .most = 10000},
    {"pool", "N", "check run compare",
     "generate N inputs for each family (default: set by the problem)", .number = &given.pool,
     .least = 1, .most = 1000000},
    {"from", "I", "check", "with --solves, start at input I of the pool (default: 0)",
     .number = &given.from, .most = 1000000},
    {"solves", "N", "check", "solve N inputs in one process, as a timed slice does",
     .number = &given.solves, .least = 1, .most = INT64_MAX},
    {"quick", NULL, "run", "time only 9 rounds, and shorten the sweeps", .on = &given.quick},
    {"full", NULL, "run", "print every case and sweep", .on = &given.full},
    {"no-scaling", NULL, "run", "leave out the sweeps", .on = &given.no_scaling},
    {"sweep", "AXIS=V1,V2", "run", "sweep size, steps or a family's setting over your own values",
     .repeated = &given.sweeps},
    {"trace", NULL, "solve", "have the reference print the game step by step", .on = &given.trace},
    {"sanitize", NULL, "solve", "build the strategy with AddressSanitizer and UBSan first",
     .on = &given.sanitize},
    {"isa", "LEVEL", "solve check run compare",
     "cap the vector instructions at portable, avx2, avx512 or neon", .word = &given.isa},
    {"add", "FILE.c", "solve check run", "add a strategy from any folder, under its file's name",
     .repeated = &given.added},
    {"build", "'CC FLAGS'", "solve check run", "add each strategy as that command compiles it",
     .repeated = &given.builds},
    {"against", "REV", "solve check run", "add each strategy as it was at that git revision",
     .word = &given.against},
    {"fail-slower", "PERCENT", "run", "exit 1 if a strategy is that much slower than at REV",
     .word = &given.fail_slower},
    {"explain", NULL, "run compare",
     "count instructions and misses with valgrind, and show where they go", .on = &given.explain},
    {"auto-explain", NULL, "run",
     "like --explain if valgrind works; skipped with --quick, --build or --against",
     .on = &given.auto_explain},
    {"no-timing", NULL, "try", "only check the answers", .on = &given.no_timing},
    {"timeout", "SECONDS", "try",
     "fail a program after this long on one input (default: C/C++ 3, others 10)",
     .seconds = &given.timeout},
    {"search", "SECONDS", "try", "look this long for a failing input (default: C/C++ 5, others 25)",
     .seconds = &given.search},
    {"out", "DIR", "run try",
     "save in a new or empty folder, or replace a run (default: results/runs/TIME)",
     .word = &given.out},
    {"report", NULL, "run", "draw the report afterwards", .on = &given.report},
    {"format", "png,pdf", "report", "also write each plot in these forms, with rsvg-convert",
     .word = &given.formats},
};
enum { FLAG_COUNT = sizeof flags / sizeof *flags, FIRST_KEY = 256, LINE_WIDTH = 96 };

static bool is_offered(const struct flag *flag, const struct syntax *syntax) {
  return strstr(text(" %s ", flag->commands),
                text(" %s ", syntax->like ? syntax->like : syntax->name));
}

static const char *spelling(const struct flag *flag) {
  return flag->value ? text("--%s %s", flag->name, flag->value) : text("--%s", flag->name);
}

const char *usage_of(const struct syntax *syntax) {
  const char *command = text("gridbench %s", syntax->name);
  const char *usage = syntax->operands ? text("%s %s", command, syntax->operands) : command;
  for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++)
    if (is_offered(flag, syntax) && !syntax->like)
      usage = text("%s [%s]%s", usage, unbroken(spelling(flag)), flag->repeated ? "..." : "");
  if (syntax->like)
    usage = text("%s [the options of %s]", usage, syntax->like);
  if (syntax->program)
    usage = text("%s %s", usage, unbroken(syntax->program));
  const struct wrapping wrapping = {.room = LINE_WIDTH,
                                    .width_of = terminal_width,
                                    .indent = text("%*s ", (int)strlen(command), "")};
  return joined_by(wrapped_lines(usage, wrapping), "\n");
}

void print_option_help(const struct syntax *syntax) {
  for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++)
    if (is_offered(flag, syntax))
      printf("  %-22s %s\n", spelling(flag), flag->help);
}

static void store(const struct flag *flag, const char *value) {
  if (flag->on)
    *flag->on = true;
  else if (flag->word)
    *flag->word = value;
  else if (flag->list)
    *flag->list = joined_words(*flag->list, split_list(value));
  else if (flag->repeated)
    add_word(flag->repeated, value);
  else if (flag->seconds)
    *flag->seconds = parse_seconds(text("--%s", flag->name), value);
  else
    *flag->number = parse_number(text("--%s", flag->name), value, flag->least, flag->most);
}

// A flag that takes one value keeps the last that it is given, and says so.
static void note_replacement(const struct flag *flag, const char *value) {
  static const char *values[FLAG_COUNT];
  const char **earlier = &values[flag - flags];
  if (*earlier && (flag->word || flag->number || flag->seconds) && strcmp(*earlier, value) != 0)
    say("gridbench: --%s takes one value, so \"%s\" is used and \"%s\" is not", flag->name,
        printable(value), printable(*earlier));
  *earlier = value;
}

static const char *joined(const char *start, char *const *words, int count) {
  for (int i = 0; i < count; i++)
    start = text("%s %s", start, shell_word(words[i]));
  return start;
}

static void count_operands(const struct syntax *syntax) {
  if (given.operands.count > syntax->most_operands)
    fail("%s did not expect \"%s\"\nusage: %s", syntax->name,
         printable(given.operands.items[syntax->most_operands]), usage_of(syntax));
  if (given.operands.count < syntax->least_operands)
    fail("%s needs more arguments\nusage: %s", syntax->name, usage_of(syntax));
}

// `offered` has room for every flag, --help and the zeros that end the list.
static void list_offered(const struct syntax *syntax, struct option *offered) {
  size_t count = 0;
  offered[count++] = (struct option){.name = "help", .val = 'h'};
  for (int i = 0; i < FLAG_COUNT; i++)
    if (is_offered(&flags[i], syntax))
      offered[count++] =
          (struct option){.name = flags[i].name,
                          .has_arg = flags[i].value ? required_argument : no_argument,
                          .val = FIRST_KEY + i};
}

// Takes one result of getopt_long(), which began at `word`. Returns its flag, if it is one.
static const struct flag *take(int key, const char *word, const struct syntax *syntax) {
  const char *value = optarg ? optarg : "";
  const struct flag *flag = key >= FIRST_KEY ? &flags[key - FIRST_KEY] : NULL;
  if (key == '?')
    fail("%s has no option %s\nusage: %s", syntax->name, printable(word), usage_of(syntax));
  if (key == ':' || (flag && flag->value && !value[0]))
    fail("%s needs a value", printable(word));
  if (flag) {
    note_replacement(flag, value);
    store(flag, value);
  } else if (key == 'h') {
    given.help = true;
  } else {
    add_word(&given.operands, value);
  }
  return flag;
}

const struct options *parse_options(int argc, char **argv, const struct syntax *syntax) {
  struct option offered[FLAG_COUNT + 2] = {0};
  list_offered(syntax, offered);
  char **words = argv + 1; // getopt_long() skips the first, which is the command's name
  const int count = argc - 1;
  given.typed = joined("gridbench", words, count);

  const char *to_repeat = "";
  for (int from = 1;; from = optind) {
    // A leading '-' keeps the operands in order, and ':' tells a missing value from a bad option.
    const int key = getopt_long(count, words, "-:h", offered, NULL);
    if (key == -1)
      break;
    const struct flag *flag = take(key, words[from], syntax);
    if (!flag || (flag->word != &given.out && flag->number != &given.seed))
      to_repeat = joined(to_repeat, words + from, optind - from);
  }
  for (int i = optind; i < count; i++)
    add_word(syntax->program ? &given.program : &given.operands, words[i]);
  for (size_t i = 0; i < given.families_as_typed.count; i++)
    add_word(&given.families, family_name_in(given.families_as_typed.items[i]));

  given.repeat = text("gridbench %s%s --seed %" PRIu64, syntax->name, to_repeat, given.seed);
  if (given.program.count)
    given.repeat = joined(text("%s --", given.repeat), words + optind, count - optind);
  if (!given.help)
    count_operands(syntax);
  return &given;
}
