#include "bench/options.h"

#include "bench/console.h"
#include "bench/lookup.h"
#include "bench/text.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct flag {
  char key;
  const char *name, *value, *help;
} flags[] = {
    {'p', "problem", "P", "this problem alone"},
    {'a', "strategy", "NAME", "which to use; `run` takes several, with commas"},
    {'f', "family", "F,G", "these families alone"},
    {'n', "size", "N", "the board's side (default: the judge's maximum)"},
    {'k', "steps", "K", "the number of steps in a game (default: the judge's maximum)"},
    {'i', "input", "FILE", "measure your own file; may be repeated"},
    {'s', "seed", "S", "where the random inputs start (default: 1)"},
    {'r', "rounds", "R", "timed slices for each strategy in a case (default: 41)"},
    {'l', "pool", "N", "inputs in each case of the main suite (default: set by the problem)"},
    {'q', "quick", NULL, "fewer and shorter slices, and short sweeps"},
    {'S', "no-scaling", NULL, "leave out the sweeps, as --size, --steps and --input do"},
    {'v', "isa", "LEVEL", "cap the vector instructions at portable, avx2 or avx512"},
    {'o', "out", "DIR", "a new or empty folder, or an earlier run (default: results/runs/TIME)"},
    {'R', "report", NULL, "draw the report afterwards"},
    {'t', "trace", NULL, "have the reference print the game step by step"},
    {'c', "cases", "DIR", "also check a folder of NAME.in and NAME.out pairs"},
    {'T', "no-timing", NULL, "stop at the verdict"},
    {'w', "timeout", "SECONDS", "for one input (default: 3 for C and C++, otherwise 10)"},
    {'h', "help", NULL, "show this"},
};
enum { FLAG_COUNT = sizeof flags / sizeof *flags };

static bool is_offered(const struct flag *flag, const char *usage) {
  return flag->key == 'h' || strstr(usage, text("[--%s%c", flag->name, flag->value ? ' ' : ']'));
}

void print_option_help(const char *usage) {
  for (const struct flag *flag = flags; flag < flags + FLAG_COUNT; flag++)
    if (is_offered(flag, usage))
      printf("  --%-17s%s\n", text("%s %s", flag->name, flag->value ? flag->value : ""),
             flag->help);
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

bool words_contain(struct words words, const char *word) {
  for (size_t i = 0; i < words.count; i++)
    if (strcmp(words.items[i], word) == 0)
      return true;
  return false;
}

static void add_word(struct words *words, const char *word) {
  const char **items = lasting(words->count + 2, sizeof *items);
  for (size_t i = 0; i < words->count; i++)
    items[i] = words->items[i];
  items[words->count++] = word;
  words->items = items;
}

static void add_list(struct words *words, const char *list) {
  for (char *rest = text("%s", list), *word; (word = strsep(&rest, ","));)
    add_word(words, word);
}

static enum isa parse_isa(const char *word) {
  const char *valid = NULL;
  for (enum isa isa = ISA_PORTABLE; isa < ISA_COUNT; isa++)
    if (is_named(word, isa_names[isa], &valid))
      return isa;
  fail_unknown("--isa level", word, valid);
}

static void apply(struct options *options, char key, const char *value) {
  switch (key) {
  case 'p': options->problem = value; break;
  case 'a': add_list(&options->strategies, value); break;
  case 'f': add_list(&options->families, value); break;
  case 'n': options->size = value; break;
  case 'k': options->steps = value; break;
  case 'i': add_word(&options->inputs, value); break;
  case 's': options->seed = parse_number("--seed", value, 0, UINT64_MAX); break;
  case 'r': options->rounds = parse_number("--rounds", value, 1, 10000); break;
  case 'l': options->pool = parse_number("--pool", value, 1, 1000000); break;
  case 'q': options->quick = true; break;
  case 'S': options->no_scaling = true; break;
  case 'v': options->isa = parse_isa(value); break;
  case 'o': options->out = value; break;
  case 'R': options->report = true; break;
  case 't': options->trace = true; break;
  case 'c': options->cases = value; break;
  case 'T': options->no_timing = true; break;
  case 'w': options->timeout = parse_number("--timeout", value, 1, 3600); break;
  default: options->help = true; break;
  }
}

static const char *joined(const char *start, char *const *words, int count) {
  for (int i = 0; i < count; i++)
    start = text("%s %s", start, shell_word(words[i]));
  return start;
}

struct options parse_options(int argc, char **argv, const char *usage) {
  struct option offered[FLAG_COUNT + 1] = {0};
  for (size_t i = 0, count = 0; i < FLAG_COUNT; i++)
    if (is_offered(&flags[i], usage))
      offered[count++] = (struct option){flags[i].name, flags[i].value != NULL, NULL, flags[i].key};

  struct options options = {
      .seed = 1, .isa = ISA_COUNT - 1, .typed = joined("gridbench", argv + 1, argc - 1)};
  const char *kept = "";
  // A leading '-' keeps the operands in place, and ':' tells a missing value from a bad option.
  for (int from = 1, key; (key = getopt_long(argc - 1, argv + 1, "-:h", offered, NULL)) != -1;
       from = optind) {
    const char *word = printable(argv[1 + from]);
    if (key == '?')
      fail("%s has no option %s\nusage: %s", argv[1], word, usage);
    if (key == ':' || (key != 1 && optarg && !optarg[0]))
      fail("%s needs a value", word);
    if (key == 1)
      add_word(&options.operands, optarg);
    else
      apply(&options, (char)key, optarg ? optarg : "");
    if (key != 'o' && key != 's')
      kept = joined(kept, argv + 1 + from, optind - from);
  }
  const bool takes_program = strstr(usage, " -- ");
  for (int i = 1 + optind; i < argc; i++)
    add_word(takes_program ? &options.program : &options.operands, argv[i]);
  options.repeat = text("gridbench %s%s --seed %" PRIu64, argv[1], kept, options.seed);
  if (options.program.count)
    options.repeat = joined(options.repeat, argv + optind, argc - optind);
  return options;
}
