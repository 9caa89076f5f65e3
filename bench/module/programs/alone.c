// A program that holds one module and little else, for callgrind and the sanitizers. It names the
// vector level in use on standard error, and prints the answer to each file.
// Usage: alone PROBLEM MODULE ISA FILE...   where ISA is the cap given to --isa, or empty
#include "bench/module/inside/entry.h"
#include "impl/problem.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PROBLEM_ARGUMENT = 1, MODULE_ARGUMENT, ISA_ARGUMENT, FIRST_FILE };
enum { CANNOT_DO = 2 };

int64_t counted_solve(const struct module_entry *module, const void *input);

// callgrind counts only within this. The volatile keeps the call from becoming a jump.
__attribute__((noinline)) int64_t counted_solve(const struct module_entry *module,
                                                const void *input) {
  const volatile int64_t answer = module->solve(input);
  return answer;
}

static void *input_in(const char *path, const char *problem_name) {
  const struct problem *const *problem = all_problems;
  while (*problem && strcmp((*problem)->name, problem_name) != 0)
    problem++;
  FILE *file = *problem ? fopen(path, "r") : NULL;
  if (!file)
    return NULL;
  char *text = NULL;
  void *input = NULL;
  if (getdelim(&text, &(size_t){0}, '\0', file) > 0)
    input = parse_input((*problem)->format, text, "", &(struct complaint){""});
  free(text);
  fclose(file);
  return input;
}

int main(int argc, char **argv) {
  if (argc <= FIRST_FILE)
    return CANNOT_DO;
  enter_function *enter = open_module(argv[MODULE_ARGUMENT]);
  if (!enter) {
    fprintf(stderr, "%s\n", dlerror());
    return CANNOT_DO;
  }
  const struct module_entry module = enter(argv[ISA_ARGUMENT][0] ? argv[ISA_ARGUMENT] : NULL, NULL);
  fprintf(stderr, "vector instructions: %s\n", module.isa);

  // Through a pointer, or the compiler might call a copy of it under another name.
  int64_t (*const volatile counted)(const struct module_entry *, const void *) = counted_solve;
  for (int i = FIRST_FILE; i < argc; i++) {
    void *input = input_in(argv[i], argv[PROBLEM_ARGUMENT]);
    if (!input) {
      fprintf(stderr, "cannot read %s\n", argv[i]);
      return CANNOT_DO;
    }
    // The first file warms the caches and the allocator.
    printf("%" PRId64 "\n", i == FIRST_FILE ? module.solve(input) : counted(&module, input));
    free(input);
  }
  return 0;
}
