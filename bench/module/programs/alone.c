// A program that holds a problem and one strategy, and little else. It prints the answer to each
// file, or to its standard input. With several, it names the vector level on standard error.
// Usage: alone PROBLEM STRATEGY ISA [FILE]...   The first two are modules; ISA is a cap, or empty.
#include "bench/module/inside/entry.h"
#include "impl/problem.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PROBLEM_ARGUMENT = 1, STRATEGY_ARGUMENT, ISA_ARGUMENT, FIRST_FILE };
enum { CANNOT_DO = 2 };

int64_t counted_solve(const struct solver *solver, const void *input);

// callgrind counts only within this. The volatile keeps the call from becoming a jump.
__attribute__((noinline)) int64_t counted_solve(const struct solver *solver, const void *input) {
  const volatile int64_t answer = solver->solve(input);
  return answer;
}

static _Noreturn void give_up(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  exit(CANNOT_DO);
}

static struct module_entry enter(const char *path, const char *isa_cap) {
  enter_function *function = open_module(path);
  if (!function)
    give_up(dlerror());
  return function(isa_cap[0] ? isa_cap : NULL);
}

static void *input_in(const char *path, const struct problem *problem) {
  FILE *file = path ? fopen(path, "r") : stdin;
  char *text = NULL;
  if (!file || getdelim(&text, &(size_t){0}, '\0', file) <= 0)
    give_up("cannot read the input");
  struct complaint complaint;
  void *input = parse_input(problem->format, text, "the input", &complaint);
  if (!input)
    give_up(complaint.text);
  free(text);
  fclose(file);
  return input;
}

int main(int argc, char **argv) {
  if (argc < FIRST_FILE)
    return CANNOT_DO;
  const struct problem *problem = enter(argv[PROBLEM_ARGUMENT], argv[ISA_ARGUMENT]).problem;
  const struct module_entry module = enter(argv[STRATEGY_ARGUMENT], argv[ISA_ARGUMENT]);
  if (argc > FIRST_FILE + 1)
    fprintf(stderr, "vector instructions: %s\n", module.isa);

  // Through a pointer, or the compiler might call a copy of it under another name.
  int64_t (*const volatile counted)(const struct solver *, const void *) = counted_solve;
  for (int i = FIRST_FILE; i == FIRST_FILE || i < argc; i++) {
    void *input = input_in(argv[i], problem);
    // The first file warms the caches and the allocator.
    const struct solver *solver = module.solvers;
    printf("%" PRId64 "\n", i == FIRST_FILE ? solver->solve(input) : counted(solver, input));
    free(input);
  }
  return 0;
}
