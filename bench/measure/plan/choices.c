// Finds problems, strategies, families and inputs by what a user typed.
#include "bench/measure/plan/choices.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct module *module_named(const struct problem *problem, const char *name) {
  const struct modules modules = own_modules(problem);
  FOR_EACH (module, modules)
    if (strcmp(module->name, name) == 0)
      return module;
  return NULL;
}

struct module *find_module(const struct problem *problem, const char *name) {
  const char *valid = NULL;
  const struct modules modules = own_modules(problem);
  FOR_EACH (module, modules)
    if (is_named(name, module->name, &valid))
      return module;
  fail_unknown(text("%s strategy", problem->name), name, valid);
}

static const struct family *find_family(const struct problem *problem, const char *name) {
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

int64_t number_within(const struct limit *limit, const char *option, const char *word) {
  const uint64_t value = parse_number(option, word, (uint64_t)limit->least, (uint64_t)limit->most);
  if (limit->odd && value % 2 == 0)
    fail("%s takes an odd number, not %s", option, word);
  return (int64_t)value;
}

struct shape chosen_shape(const struct problem *problem, const struct options *options) {
  const struct format *format = problem->format;
  struct shape shape = judge_shape(format);
  if (options->size)
    shape.size = number_within(&format->size, text("--size for %s", problem->name), options->size);
  if (options->steps)
    shape.steps =
        number_within(&format->steps, text("--steps for %s", problem->name), options->steps);
  return shape;
}

struct family chosen_family(const struct problem *problem, const char *typed, struct shape shape) {
  const char *name = family_name_in(typed);
  const char *colon = typed + strlen(name);
  struct family family = *find_family(problem, name);
  if (!family.setting && colon[0])
    fail("the family %s has no setting, so \"%s\" means nothing", name, printable(typed));
  if (!family.setting)
    return family;
  const struct limit limit = {.least = 1, .most = family.setting->most(shape)};
  const char *option = text("at size %" PRId64 ", %s:N", shape.size, name);
  family.value =
      colon[0] ? number_within(&limit, option, colon + 1) : setting_value(&family, shape);
  family.name = text("%s:%" PRId64, name, family.value);
  return family;
}

// A longer game has more branches than a predictor can learn, and so needs fewer inputs.
size_t pool_size_for(const struct problem *problem, struct shape shape, size_t divisor) {
  const double size = (double)shape.size / (double)problem->format->size.judge;
  const double steps = (double)shape.steps / (double)problem->format->steps.judge;
  const double pool =
      (double)problem->pool / (double)divisor / fmax(1, size) / sqrt(fmax(1, steps));
  return (size_t)fmax(problem->pool > 1 ? 2 : 1, pool);
}

void *load_input(const struct problem *problem, const char *path) {
  const bool piped = strcmp(path, "-") == 0;
  const char *name = piped ? "standard input" : printable(path);
  const char *content = read_text(piped ? stdin : open_to_read(path), name);
  struct complaint complaint;
  void *input = parse_input(problem->format, content, name, &complaint);
  if (!input)
    fail("%s", printable(complaint.text));
  return input;
}

void *known_input(const struct problem *problem, const struct known_answer *known) {
  struct complaint complaint;
  void *input = parse_input(problem->format, known->input, "a known answer's input", &complaint);
  if (!input)
    fail("%s", complaint.text);
  return input;
}
