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

const struct problem *find_text_problem(const char *typed, const char *command) {
  const struct problem *problem = is_problem_file(typed) ? NULL : find_problem(typed);
  if (!problem || !has_text_form(problem->format) || !problem->reference)
    fail("%s needs a problem whose inputs have a text form, with a reference, and %s has none; an "
         "input of such a problem is named by its family, size and seed",
         command, printable(typed));
  return problem;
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

int64_t nearest_within(const struct limit *limit, double value) {
  const int64_t within =
      (int64_t)fmin(fmax(round(value), (double)limit->least), (double)limit->most);
  return limit->odd && within % 2 == 0 ? within + 1 : within;
}

struct shape chosen_shape(const struct problem *problem, const struct options *options) {
  const struct format *format = problem->format;
  struct shape shape = judge_shape(format);
  const char *limited = problem->file ? ", within its .smallest and .largest," : "";
  if (options->size)
    shape.size = number_within(&format->size, text("--size for %s%s", problem->name, limited),
                               options->size);
  if (options->steps && !has_steps(format))
    fail("%s has no .steps, so --steps means nothing", printable(typed_name(problem)));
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
  if (problem->pool == 0)
    return 0;
  const double size = (double)shape.size / (double)problem->format->size.judge;
  const double steps = (double)shape.steps / (double)problem->format->steps.judge;
  const double pool =
      (double)problem->pool / (double)divisor / fmax(1, size) / sqrt(fmax(1, steps));
  return (size_t)fmax(problem->pool > 1 ? 2 : 1, pool);
}

static const char *name_of_input(const char *path) {
  return strcmp(path, "-") == 0 ? "standard input" : printable(path);
}

static FILE *open_input(const char *path) {
  return strcmp(path, "-") == 0 ? stdin : open_to_read(path);
}

static void *parsed(const struct problem *problem, const char *content, const char *name) {
  struct complaint complaint;
  void *input = parse_input(problem->format, content, name, &complaint);
  if (!input)
    fail("%s", printable(complaint.text));
  return input;
}

void *load_input(const struct problem *problem, const char *path) {
  return parsed(problem, read_text(open_input(path), name_of_input(path)), name_of_input(path));
}

struct task task_of_file(const struct problem *problem, const char *path) {
  const char *name = name_of_input(path);
  struct task task = {.recipe.path = path, .shape.steps = 1};
  if (has_text_form(problem->format)) {
    task.recipe.bytes = read_text(open_input(path), name);
    task.recipe.length = strlen(task.recipe.bytes);
    void *input = parsed(problem, task.recipe.bytes, name);
    task.shape = shape_of_block(problem, input);
    free(input);
    return task;
  }
  if (!problem->from_bytes)
    fail("%s has no .from_bytes, so it cannot make an input of a file",
         printable(typed_name(problem)));
  task.recipe.bytes = read_to_the_end(open_input(path), name, &task.recipe.length);
  if (task.recipe.length == 0)
    fail("%s is empty", name);
  task.shape.size = (int64_t)task.recipe.length;
  return task;
}

void *known_input(const struct problem *problem, const struct known_answer *known) {
  return parsed(problem, known->input, "a known answer's input");
}
