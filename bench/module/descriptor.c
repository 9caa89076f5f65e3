// Gives a problem's descriptor its defaults, and names what it lacks.
#include "bench/module/descriptor.h"

#include "bench/base/console.h"
#include "bench/base/text.h"

#include <inttypes.h>

static void complete_limit(struct limit *limit, const char *field, const char *source) {
  *limit = completed_limit(*limit);
  if (limit->least < 1 || limit->least > limit->judge || limit->judge > limit->most)
    fail("%s: %s is %" PRId64 ", but it must lie from the smallest, %" PRId64
         ", to the largest, %" PRId64 ", and those must be positive",
         source, field, limit->judge, limit->least, limit->most);
}

static const struct format *completed_format(const struct format *given, const char *source) {
  if (!given)
    fail("%s: the descriptor has no .format", source);
  struct format *format = allocate_forever(1, sizeof *format);
  *format = *given;
  if (format->size.judge == 0)
    fail("%s: the problem needs a .size, the one at which its strategies are ranked", source);
  complete_limit(&format->size, ".size", source);
  complete_limit(&format->steps, ".steps", source);

  if (!format->families || !format->families->name)
    fail("%s: the problem needs a FAMILY, to make its inputs", source);
  for (const struct family *family = format->families; family->name; family++)
    if (family->setting ? !family->setting->generate || !family->setting->most : !family->generate)
      fail("%s: the family %s needs a .generate, or a setting with that and a .most", source,
           family->name);
  if (!format->read != !format->write || !format->read != !format->shape_of)
    fail("%s: a text form needs all of .read, .write and .shape_of", source);
  return format;
}

static const char *kind_in_words(unsigned kind) {
  if (kind == GRIDBENCH_NOTHING)
    return "nothing";
  return kind == GRIDBENCH_FLOATING ? "a floating-point number" : "an integer";
}

static bool are_alike(unsigned kind, unsigned other) {
  return kind == other || (kind <= GRIDBENCH_UNSIGNED && other <= GRIDBENCH_UNSIGNED);
}

static enum gridbench_kind kind_returned(const struct module_entry *entry, const char *source) {
  const struct solver *first = entry->solvers;
  for (size_t i = 1; i < entry->solver_count; i++)
    if (!are_alike(entry->solvers[i].returns, first->returns))
      fail("%s: %s returns %s, but %s returns %s, so their answers cannot be compared", source,
           first->name, kind_in_words(first->returns), entry->solvers[i].name,
           kind_in_words(entry->solvers[i].returns));
  return entry->solver_count > 0 ? (enum gridbench_kind)first->returns : GRIDBENCH_SIGNED;
}

struct problem *completed_descriptor(const struct module_entry *entry, const char *name,
                                     const char *source) {
  static const struct known_answer none[] = {{0}};
  struct problem *problem = allocate_forever(1, sizeof *problem);
  *problem = *entry->problem;
  problem->name = name;
  problem->format = completed_format(problem->format, source);
  problem->returns = kind_returned(entry, source);
  if (!problem->known_answers)
    problem->known_answers = none;
  if (problem->known_answers->input && !has_text_form(problem->format))
    fail("%s: .known_answers are texts, so the format needs a .read", source);
  return problem;
}
