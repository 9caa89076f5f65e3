// What holds for every problem and strategy.
#include "bench/trials.h"
#include "impl/tests/agree.h"

TEST(references_give_the_known_answers) {
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    for (const struct known_answer *known = (*problem)->known_answers; known->input; known++) {
      void *input = known_input(*problem, known);
      if (within_judge_limits((*problem)->format, (*problem)->format->shape_of(input)))
        assert_int_equal((*problem)->reference(input, NULL), known->answer);
      assert_answers(find_strategy(*problem, (*problem)->default_strategy), input, known->answer);
      free(input);
    }
}

TEST(strategies_match_the_reference) {
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    for (size_t n = 0; n < 4000; n++) {
      const struct format *format = (*problem)->format;
      void *input = nth_trial(format, 7, n, true);
      // The plain strategies get only the first of the large inputs, which keeps this quick.
      assert_agree(*problem, input,
                   n > 400 && format->shape_of(input).size > format->size.judge / 2);
    }
}

TEST(strategies_match_at_the_largest_size) {
  for (const struct problem *const *problem = all_problems; *problem; problem++) {
    const struct format *format = (*problem)->format;
    assert_agree(*problem, generate(format->families, (struct shape){format->size.most, 3}, 1),
                 false);
    const int64_t steps = format->steps.most < 100000 ? format->steps.most : 100000;
    assert_agree(*problem, generate(format->families, (struct shape){9, steps}, 1), false);
  }
}

TEST(the_heap_counts_allocations_and_the_peak) {
  heap_start_counting();
  void *first = heap_alloc(10, 10);
  heap_free(heap_zeroed(4, 50));
  heap_free(heap_alloc(1, 30));
  heap_free(first);
  const struct heap_usage usage = heap_stop_counting();
  assert_true(usage.allocations == 3 && usage.peak_bytes == 300 && usage.live_bytes == 0);
  assert_true(heap.allocate == malloc && heap.release == free);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(references_give_the_known_answers),
      cmocka_unit_test(strategies_match_the_reference),
      cmocka_unit_test(strategies_match_at_the_largest_size),
      cmocka_unit_test(the_heap_counts_allocations_and_the_peak),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
