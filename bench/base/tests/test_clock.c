// The test that the clocks must pass before they time a slice.
#include "bench/base/clock.h"
#include "inputs/tests/unit.h"

TEST(the_wall_clock_is_fine_grained) {
  assert_true(is_fine_grained(CLOCK_MONOTONIC));
}

TEST(a_clock_that_moves_once_a_tick_is_not) {
#ifdef CLOCK_MONOTONIC_COARSE
  assert_false(is_fine_grained(CLOCK_MONOTONIC_COARSE));
#else
  print_message("Only Linux offers such a clock.\n");
  skip();
#endif
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_wall_clock_is_fine_grained),
      cmocka_unit_test(a_clock_that_moves_once_a_tick_is_not),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
