// A program that holds one module and little else, for callgrind and the sanitizers. It names the
// vector level in use on standard error, and prints the answer to each file.
// Usage: alone PROBLEM MODULE ISA FILE...   where ISA is the cap given to --isa, or empty
#include "bench/modules/module.h"
#include "impl/isa.h"
#include "inputs/reader.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int64_t counted_solve(const struct strategy *strategy, const void *input);

// callgrind counts only within this. The volatile keeps the call from becoming a jump.
__attribute__((noinline)) int64_t counted_solve(const struct strategy *strategy,
                                                const void *input) {
  const volatile int64_t answer = strategy->solve(input);
  return answer;
}

int main(int argc, char **argv) {
  if (argc < 5)
    return 2;
  char symbol[256];
  snprintf(symbol, sizeof symbol, "%s_problem", argv[1]);
  for (char *dash; (dash = strchr(symbol, '-'));)
    *dash = '_';
  const struct problem *problem = dlsym(dlopen(NULL, RTLD_NOW), symbol);
  module_isa_cap = argv[3][0] ? argv[3] : NULL;
  const struct strategy *strategy = module_load(argv[2]);
  if (!problem || !strategy) {
    fprintf(stderr, "cannot load %s for %s\n", argv[2], argv[1]);
    return 2;
  }
  enum isa cap = ISA_PORTABLE;
  while (cap < ISA_COUNT && strcmp(isa_names[cap], argv[3]) != 0)
    cap++;
  isa_choose(cap);
  fprintf(stderr, "vector instructions: %s\n", isa_names[isa_in_use]);

  // Through a pointer, or the compiler might call a copy of it under another name.
  int64_t (*const volatile counted)(const struct strategy *, const void *) = counted_solve;
  for (int i = 4; i < argc; i++) {
    FILE *file = fopen(argv[i], "r");
    void *input = file ? read_input(problem->format, file, "", &(struct complaint){""}) : NULL;
    if (file)
      fclose(file);
    if (!input)
      return 2;
    // The first file warms the caches and the allocator.
    printf("%" PRId64 "\n", i == 4 ? strategy->solve(input) : counted(strategy, input));
    free(input);
  }
  return 0;
}
