// A strategy's own call to calloc is the allocator's, however it is compiled and linked.
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"
#include "bench/explain/explain.h"
#include "bench/module/problems.h"
#include "inputs/tests/unit.h"

#include <stdlib.h>
#include <string.h>

enum { CALLOC_LINE = 3, HEAP_LINE = 5 };
static const char source[] = "#include \"impl/strategy.h\"\n"
                             "static int64_t solve(const void *input) {\n"
                             "  void *volatile block = calloc(100, 8);\n"
                             "  free(block);\n"
                             "  block = heap_alloc(100, 8);\n"
                             "  heap_free(block);\n"
                             "  return input != NULL;\n"
                             "}\n"
                             "STRATEGY(solve, .idea = \"A test.\");\n";

static double allocator_cost(struct line_costs costs, size_t line) {
  FOR_EACH (cost, costs)
    if (cost->line == line && strcmp(cost->function, ALLOCATOR_FUNCTION) == 0)
      return cost->counts.instructions;
  return 0;
}

static void assert_allocator_is_found(const char *command) {
  // valgrind may not run the program that holds the module, if that was built with other flags.
  if (obstacle_to_counting() || build_was_given_cflags)
    skip();
  const struct problem *problem = find_problem("blizzard");
  struct module like = {.problem = problem, .name = "mine", .added = work_file("mine.c")};
  write_file(like.added, source);
  const struct module *module = compile_module(compiler_toolchain(command), &like);
  const char *input = "0,0,3,1,1";
  struct count_request request = {.module = module, .inputs = WORDS(input, input)};
  assert_null(count_costs(&request, 1).failure);

  const double least_for_a_call = 20;
  assert_true(allocator_cost(request.costs, CALLOC_LINE) > least_for_a_call);
  assert_true(allocator_cost(request.costs, HEAP_LINE) > least_for_a_call);
  FOR_EACH (cost, request.costs) {
    assert_string_equal(cost->file, "mine.c");
    assert_string_not_equal(cost->function, LIBRARY_FUNCTION);
  }
}

// heap_alloc is then a function of its own.
TEST(without_optimisation) {
  assert_allocator_is_found("cc -O0");
}

TEST(through_the_stubs_of_branch_tracking) {
#if defined(__x86_64__) && defined(__linux__)
  assert_allocator_is_found("cc -O2 -fcf-protection=full -Wl,-z,ibtplt");
#else
  skip();
#endif
}

int main(void) {
  setenv("XDG_CACHE_HOME", work_file("cache"), 1);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(without_optimisation),
      cmocka_unit_test(through_the_stubs_of_branch_tracking),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
