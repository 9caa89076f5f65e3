#include "bench/model/lookup.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "inputs/reader.h"

#include <stdlib.h>
#include <string.h>

const struct problem *find_problem(const char *name) {
  const char *valid = NULL;
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    if (is_named(name, (*problem)->name, &valid))
      return *problem;
  fail_unknown("problem", name, valid);
}

const struct strategy *find_strategy(const struct problem *problem, const char *name) {
  const char *valid = NULL;
  for (const struct strategy **strategy = strategies_of(problem); *strategy; strategy++)
    if (is_named(name, (*strategy)->name, &valid))
      return *strategy;
  fail_unknown(text("%s strategy", problem->name), name, valid);
}

const struct family *find_family(const struct problem *problem, const char *name) {
  const char *valid = NULL;
  for (const struct family *family = problem->format->families; family->name; family++)
    if (is_named(name, family->name, &valid))
      return family;
  fail_unknown(text("%s family", problem->name), name, valid);
}

enum isa find_isa(const char *name) {
  const char *valid = NULL;
  for (enum isa isa = ISA_PORTABLE; isa < ISA_COUNT; isa++)
    if (is_named(name, isa_names[isa], &valid))
      return isa;
  fail_unknown("--isa level", name, valid);
}

static struct entered {
  const struct strategy *strategy;
  struct entered *next;
} * entered;

void enter_strategy(const struct strategy *strategy) {
  struct entered *link = allocate_forever(1, sizeof *link);
  *link = (struct entered){strategy, entered};
  entered = link;
}

// Those that were built in, then those that were entered, then NULL.
static const struct strategy *nth_strategy(size_t n) {
  for (const struct strategy *const *built_in = all_strategies; *built_in; built_in++)
    if (n-- == 0)
      return *built_in;
  for (const struct entered *link = entered; link; link = link->next)
    if (n-- == 0)
      return link->strategy;
  return NULL;
}

const struct strategy *strategy_named(const char *problem, const char *name) {
  const struct strategy *each;
  for (size_t n = 0; (each = nth_strategy(n)); n++)
    if (strcmp(each->problem, problem) == 0 && strcmp(each->name, name) == 0)
      break;
  return each;
}

static const struct strategy *base_of(const struct strategy *strategy) {
  const struct strategy *base = strategy_named(strategy->problem, strategy->builds_on);
  if (base)
    return base;
  fail("%s builds on \"%s\", but %s has no such strategy", strategy->name, strategy->builds_on,
       strategy->problem);
}

static int depth_of(const struct strategy *strategy) {
  int depth = 0;
  for (; strategy->builds_on; strategy = base_of(strategy))
    if (++depth > 1000)
      fail("%s builds on itself, in the end", strategy->name);
  return depth;
}

static int in_display_order(const void *a, const void *b) {
  const struct strategy *x = *(const struct strategy *const *)a;
  const struct strategy *y = *(const struct strategy *const *)b;
  if (x->tuned != y->tuned)
    return x->tuned - y->tuned;
  const int deeper = depth_of(x) - depth_of(y);
  return deeper ? deeper : strcmp(x->name, y->name);
}

const struct strategy **strategies_of(const struct problem *problem) {
  size_t total = 0, count = 0;
  while (nth_strategy(total))
    total++;
  const struct strategy **own = allocate_forever(total + 1, sizeof(const struct strategy *));
  for (size_t i = 0; i < total; i++)
    if (strcmp(nth_strategy(i)->problem, problem->name) == 0)
      own[count++] = nth_strategy(i);
  qsort(own, count, sizeof(const struct strategy *), in_display_order);
  return own;
}

static int64_t chosen_within(const struct limit *limit, const char *option, const char *word) {
  if (!word)
    return limit->judge;
  const uint64_t value = parse_number(option, word, (uint64_t)limit->least, (uint64_t)limit->most);
  if (limit->odd && value % 2 == 0)
    fail("%s takes an odd number, not %s", option, word);
  return (int64_t)value;
}

struct shape chosen_shape(const struct problem *problem, const struct options *options) {
  const struct format *format = problem->format;
  return (struct shape){
      chosen_within(&format->size, text("--size for %s", problem->name), options->size),
      chosen_within(&format->steps, text("--steps for %s", problem->name), options->steps)};
}

void *load_input(const struct problem *problem, const char *path) {
  const bool piped = strcmp(path, "-") == 0;
  FILE *file = piped ? stdin : open_to_read(path);
  struct complaint complaint;
  void *input =
      read_input(problem->format, file, piped ? "standard input" : printable(path), &complaint);
  if (!piped)
    fclose(file);
  heed_interrupt();
  if (!input)
    fail("%s", complaint.text);
  return input;
}

void *known_input(const struct problem *problem, const struct known_answer *known) {
  struct complaint complaint;
  void *input = parse_input(problem->format, known->input, "a known answer's input", &complaint);
  if (!input)
    fail("%s", complaint.text);
  return input;
}
