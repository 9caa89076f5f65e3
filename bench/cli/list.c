// `gridbench list`: describes the problems, their strategies and their families.
#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/measure/plan/choices.h"

#include <inttypes.h>

static void print_limit(const char *name, const struct limit *limit, bool has_judge) {
  printf("  %s%s: %" PRId64 " to %" PRId64 "%s; %s %" PRId64 "\n", name,
         limit->meaning ? text(" (%s)", limit->meaning) : "", limit->least, limit->most,
         limit->odd ? ", odd" : "", has_judge ? "the judge stops at" : "ranked at", limit->judge);
}

static void print_family(const struct format *format, const struct family *family) {
  const struct setting *setting = family->setting;
  printf("    %-14s %s\n", setting ? text("%s:N", family->name) : family->name,
         family->purpose ? family->purpose : "");
  if (setting)
    printf("    %-14s N (%s): 1 to %" PRId64 " at the judge's size; the default is %" PRId64 "\n",
           "", setting->meaning, setting->most(judge_shape(format)), setting->usual);
}

int command_list(const struct options *options) {
  const struct words names = options->operands.count ? options->operands : problem_names();
  FOR_EACH (name, names) {
    const struct problem *problem = find_problem(name);
    printf("%s%s: %s\n", name == names.items[0] ? "" : "\n", problem->name,
           problem->description ? problem->description : "");
    print_limit("size", &problem->format->size, has_text_form(problem->format));
    if (has_steps(problem->format))
      print_limit("steps", &problem->format->steps, has_text_form(problem->format));
    puts("  strategies");
    const struct modules modules = own_modules(problem);
    FOR_EACH (module, modules)
      printf("    %-14s %s\n", module->name, module->idea ? module->idea : "");
    puts("  families");
    for (const struct family *family = problem->format->families; family->name; family++)
      print_family(problem->format, family);
  }
  return ALL_WELL;
}
