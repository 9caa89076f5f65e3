#include "bench/base/options.h"

#include "bench/base/console.h"

#include <errno.h>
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
} flags[] = {
    {"problem", "P", "run", "this problem alone", .word = &given.problem},
    {"strategy", "NAME", "solve", "the one to use (default: the tuned one)",
     .list = &given.strategies},
    {"strategy", "A,B", "check run", "these strategies alone", .list = &given.strategies},
    {"family", "F,G", "check run", "these families alone", .list = &given.families},
    {"size", "N", "gen check run", "the board's side (default: the judge's maximum)",
     .word = &given.size},
    {"steps", "K", "gen check run", "the steps in a game (default: the judge's maximum)",
     .word = &given.steps},
    {"input", "FILE", "check run", "your own file, in place of the families",
     .repeated = &given.inputs},
    {"cases", "DIR", "check", "also check a folder of NAME.in and NAME.out pairs",
     .word = &given.cases},
    {"seed", "S", "gen check run try",
     "default 1; neighbouring seeds share nearly all of a run's inputs", .number = &given.seed, 0,
     UINT64_MAX},
    {"rounds", "R", "run", "timed slices for each strategy in a case (default: 71)",
     .number = &given.rounds, 1, 10000},
    {"pool", "N", "check run", "inputs in each main case (default: set by the problem)",
     .number = &given.pool, 1, 1000000},
    {"from", "I", "check", "with --solves: the pool's input to start at (default: 0)",
     .number = &given.from, 0, 1000000},
    {"solves", "N", "check", "repeat a timed slice: so many of the pool in one process",
     .number = &given.solves, 1, INT64_MAX},
    {"quick", NULL, "run", "fewer and shorter slices, and short sweeps", .on = &given.quick},
    {"no-scaling", NULL, "run", "leave out the sweeps", .on = &given.no_scaling},
    {"trace", NULL, "solve", "have the reference print the game step by step", .on = &given.trace},
    {"sanitize", NULL, "solve", "build the strategy with AddressSanitizer and UBSan first",
     .on = &given.sanitize},
    {"isa", "LEVEL", "solve check run",
     "cap the vector instructions at portable, avx2, avx512 or neon", .word = &given.isa},
    {"add", "FILE.c", "solve check run", "enter a strategy from anywhere, under its file's name",
     .repeated = &given.added},
    {"build", "'CC FLAGS'", "solve check run", "enter each strategy as that command compiles it",
     .repeated = &given.builds},
    {"against", "REV", "solve check run", "enter each strategy as it was at that git revision",
     .word = &given.against},
    {"fail-slower", "PERCENT", "run", "exit 1 if one is clearly slower than at REV, by that much",
     .word = &given.fail_slower},
    {"explain", NULL, "run", "count instructions and misses with valgrind, and show where they go",
     .on = &given.explain},
    {"auto-explain", NULL, "run", "the same where it works, unless the run is quick or of builds",
     .on = &given.auto_explain},
    {"no-timing", NULL, "try", "stop at the verdict", .on = &given.no_timing},
    {"timeout", "SECONDS", "try", "for one input (default: 3 for C and C++, otherwise 10)",
     .number = &given.timeout, 1, 3600},
    {"out", "DIR", "run try",
     "a new or empty folder, or an earlier run (default: results/runs/TIME)", .word = &given.out},
    {"report", NULL, "run", "draw the report afterwards", .on = &given.report},
    {"format", "png,pdf", "report", "also write each plot in these forms, with rsvg-convert",
     .word = &given.formats},
};
enum { FLAG_COUNT = sizeof flags / sizeof *flags, FIRST_KEY = 256, LINE_WIDTH = 96 };

static bool is_offered(const struct flag *flag, const struct syntax *syntax) {
  return strstr(text(" %s ", flag->commands), text(" %s ", syntax->name));
}

static const char *spelling(const struct flag *flag) {
  return flag->value ? text("--%s %s", flag->name, flag->value) : text("--%s", flag->name);
}

static const char *wrapped(const char *lines, const char *more, int indent) {
  const char *last = strrchr(lines, '\n');
  if (strlen(last ? last : lines) + strlen(more) < LINE_WIDTH)
    return text("%s %s", lines, more);
  return text("%s\n%*s %s", lines, indent, "", more);
}

const char *usage_of(const struct syntax *syntax) {
  const char *usage = text("gridbench %s", syntax->name);
  const int indent = (int)strlen(usage);
  if (syntax->operands)
    usage = wrapped(usage, syntax->operands, indent);
  for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++)
    if (is_offered(flag, syntax))
      usage = wrapped(usage, text("[%s]%s", spelling(flag), flag->repeated ? "..." : ""), indent);
  return syntax->program ? wrapped(usage, syntax->program, indent) : usage;
}

void print_option_help(const struct syntax *syntax) {
  for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++)
    if (is_offered(flag, syntax))
      printf("  %-22s %s\n", spelling(flag), flag->help);
}

bool is_named(const char *name, const char *candidate, const char **valid) {
  *valid = listed(*valid, candidate);
  return strcmp(name, candidate) == 0;
}

void fail_unknown(const char *kind, const char *name, const char *valid) {
  fail("there is no %s \"%s\"; choose from: %s", kind, printable(name), valid ? valid : "(none)");
}

void require_among(const char *kind, struct words names, struct words valid) {
  const char *list = NULL;
  for (size_t i = 0; i < valid.count; i++)
    list = listed(list, valid.items[i]);
  for (size_t i = 0; i < names.count; i++)
    if (!words_contain(valid, names.items[i]))
      fail_unknown(kind, names.items[i], list);
}

bool is_wanted(struct words wanted, const char *name) {
  return wanted.count == 0 || words_contain(wanted, name);
}

uint64_t parse_number(const char *option, const char *word, uint64_t least, uint64_t most) {
  char *end = NULL;
  errno = 0;
  const uint64_t value = strtoull(word, &end, 10);
  if (word[0] < '0' || word[0] > '9' || *end || errno || value < least || value > most)
    fail("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", option, least, most,
         printable(word));
  return value;
}

static void add_list(struct words *words, const char *list) {
  for (char *rest = text("%s", list), *word; (word = strsep(&rest, ","));)
    add_word(words, word);
}

static void store(const struct flag *flag, const char *value) {
  if (flag->on)
    *flag->on = true;
  else if (flag->word)
    *flag->word = value;
  else if (flag->list)
    add_list(flag->list, value);
  else if (flag->repeated)
    add_word(flag->repeated, value);
  else
    *flag->number = parse_number(text("--%s", flag->name), value, flag->least, flag->most);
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

const struct options *parse_options(int argc, char **argv, const struct syntax *syntax) {
  struct option offered[FLAG_COUNT + 2] = {{"help", no_argument, NULL, 'h'}};
  for (int i = 0, count = 1; i < FLAG_COUNT; i++)
    if (is_offered(&flags[i], syntax))
      offered[count++] =
          (struct option){flags[i].name, flags[i].value != NULL, NULL, FIRST_KEY + i};

  given.typed = joined("gridbench", argv + 1, argc - 1);
  const char *kept = "";
  // A leading '-' keeps the operands in place, and ':' tells a missing value from a bad option.
  for (int from = 1, key; (key = getopt_long(argc - 1, argv + 1, "-:h", offered, NULL)) != -1;
       from = optind) {
    const char *word = printable(argv[1 + from]), *value = optarg ? optarg : "";
    const struct flag *flag = key >= FIRST_KEY ? &flags[key - FIRST_KEY] : NULL;
    if (key == '?')
      fail("%s has no option %s\nusage: %s", argv[1], word, usage_of(syntax));
    if (key == ':' || (flag && flag->value && !value[0]))
      fail("%s needs a value", word);
    if (flag)
      store(flag, value);
    else if (key == 'h')
      given.help = true;
    else
      add_word(&given.operands, value);
    if (!flag || (flag->word != &given.out && flag->number != &given.seed))
      kept = joined(kept, argv + 1 + from, optind - from);
  }
  for (int i = 1 + optind; i < argc; i++)
    add_word(syntax->program ? &given.program : &given.operands, argv[i]);
  given.repeat = text("gridbench %s%s --seed %" PRIu64, argv[1], kept, given.seed);
  if (given.program.count)
    given.repeat = joined(given.repeat, argv + optind, argc - optind);
  if (!given.help)
    count_operands(syntax);
  return &given;
}
