// A program that holds a problem and one strategy, and little else. It prints what the strategy
// returns for each input. With several, it names the vector level on standard error.
// Usage: alone PROBLEM STRATEGY SOLVER ISA [INPUT]...
// The first two are modules, and ISA is a cap or empty. An input is the absolute path of a file, or
// FAMILY,SETTING,SIZE,STEPS,SEED in numbers. With none, it reads its standard input.
#include "bench/module/inside/entry.h"
#include "impl/problem.h"
#include "inputs/memory.h"
#include "inputs/reader.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PROBLEM_ARGUMENT = 1, STRATEGY_ARGUMENT, SOLVER_ARGUMENT, ISA_ARGUMENT, FIRST_INPUT };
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
  static char *bytes; // an input may point into them
  size_t length = 0;
  FILE *copy = open_memstream(&bytes, &length);
  if (!file || !copy)
    give_up("cannot read the input");
  char piece[BUFSIZ];
  while (!feof(file) && !ferror(file))
    fwrite(piece, 1, fread(piece, 1, sizeof piece, file), copy);
  fclose(copy);
  fclose(file);
  if (problem->from_bytes)
    return problem->from_bytes((const uint8_t *)bytes, length);
  struct complaint complaint;
  void *input = parse_input(problem->format, bytes, "the input", &complaint);
  if (!input)
    give_up(complaint.text);
  return input;
}

static uint64_t next_number(char **list) {
  return strtoull(strsep(list, ","), NULL, 10);
}

static void *generated(char *recipe, const struct problem *problem) {
  struct family family = problem->format->families[next_number(&recipe)];
  family.value = (int64_t)next_number(&recipe);
  struct shape shape;
  shape.size = (int64_t)next_number(&recipe);
  shape.steps = (int64_t)next_number(&recipe);
  return generate(&family, shape, next_number(&recipe));
}

int main(int argc, char **argv) {
  if (argc < FIRST_INPUT)
    return CANNOT_DO;
  const struct problem *problem = enter(argv[PROBLEM_ARGUMENT], argv[ISA_ARGUMENT]).problem;
  const struct module_entry module = enter(argv[STRATEGY_ARGUMENT], argv[ISA_ARGUMENT]);
  const struct solver *solver = &module.solvers[next_number(&argv[SOLVER_ARGUMENT])];
  if (argc > FIRST_INPUT + 1)
    fprintf(stderr, "vector instructions: %s\n", module.isa);

  // Through a pointer, or the compiler might call a copy of it under another name.
  int64_t (*const volatile counted)(const struct solver *, const void *) = counted_solve;
  for (int i = FIRST_INPUT; i == FIRST_INPUT || i < argc; i++) {
    static const void *volatile input; // so that the leak checker sees it
    input = argv[i] && argv[i][0] != '/' ? generated(argv[i], problem) : input_in(argv[i], problem);
    // The first input warms the caches and the allocator.
    const int64_t answer = i == FIRST_INPUT ? solver->solve(input) : counted(solver, input);
    char digits[LONGEST_ANSWER];
    if (solver->returns != GRIDBENCH_NOTHING)
      puts(spell_answer((enum gridbench_kind)solver->returns, answer, digits));
  }
  return 0;
}
