// `gridbench list`: describes the problems, their strategies and their families.
#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/measure/plan/choices.h"

#include <inttypes.h>

static void print_limit(const char *name, const struct limit *limit) {
  printf("  %s (%s): %" PRId64 " to %" PRId64 "%s; the judge stops at %" PRId64 "\n", name,
         limit->meaning, limit->least, limit->most, limit->odd ? ", odd" : "", limit->judge);
}

static void print_family(const struct format *format, const struct family *family) {
  const struct setting *setting = family->setting;
  printf("    %-14s %s\n", setting ? text("%s:N", family->name) : family->name, family->purpose);
  if (setting)
    printf("    %-14s N (%s): 1 to %" PRId64 " at the judge's size; the default is %" PRId64 "\n",
           "", setting->meaning, setting->most(judge_shape(format)), setting->usual);
}

int command_list(const struct options *options) {
  (void)options;
  const struct words names = problem_names();
  FOR_EACH (name, names) {
    const struct problem *problem = find_problem(name);
    printf("%s%s: %s\n", name == names.items[0] ? "" : "\n", problem->name, problem->description);
    print_limit("size", &problem->format->size);
    print_limit("steps", &problem->format->steps);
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
