// What holds for every problem and strategy.
#include "impl/tests/agree.h"
#include "inputs/trials.h"

TEST(references_give_the_known_answers) {
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    for (const struct known_answer *known = (*problem)->known_answers; known->input; known++) {
      void *input = parse_input((*problem)->format, known->input, "", &(struct complaint){""});
      assert_non_null(input);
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

TEST(strategies_match_on_the_large_inputs) {
  for (const struct problem *const *problem = all_problems; *problem; problem++)
    for (size_t n = 0; (*problem)->format->large; n++) {
      void *input = (*problem)->format->large(n);
      if (!input)
        break;
      assert_true((*problem)->reference(input, NULL) > 0); // or a slip could not show
      assert_agree(*problem, input, false);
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
}

TEST(the_ledger_follows_many_blocks_as_they_grow_and_lets_others_pass) {
  enum { BLOCKS = 1000 };
  uint8_t *blocks[BLOCKS];
  ledger_start((struct ledger_rules){.filler = RUBBISH, .on_overrun = fail_on_overrun});
  for (size_t i = 0; i < BLOCKS; i++)
    blocks[i] = ledger_allocate_zeroed(1, 10);
  for (size_t i = 0; i < BLOCKS; i++)
    blocks[i] = ledger_reallocate(blocks[i], 100);
  assert_true(blocks[0][9] == 0 && blocks[0][10] == RUBBISH);
  ledger_release(malloc(7));
  assert_int_equal(ledger_usage().live_bytes, 100 * BLOCKS);
  for (size_t i = 0; i < BLOCKS; i++)
    ledger_release(blocks[i]);
  assert_int_equal(ledger_usage().live_bytes, 0);
}

struct story {
  size_t first_length, last_length, first_spell_waves;
};

// Reads the reference's trace of a blizzard game.
static struct story story_of_game(const void *game) {
  const struct problem *blizzard = find_problem("blizzard");
  FILE *trace = tmpfile();
  blizzard->reference(game, trace);
  rewind(trace);
  struct story story = {0};
  size_t spell = 0;
  for (char line[8192]; fgets(line, sizeof line, trace);) {
    const char *marbles = strstr(line, "line");
    spell += !marbles;
    story.first_spell_waves += spell == 1 && strstr(line, "wave");
    if (marbles)
      story.last_length = strstr(marbles, "empty") ? 0 : strlen(marbles + 5) / 2;
    if (spell == 0)
      story.first_length = story.last_length;
  }
  fclose(trace);
  return story;
}

static struct story story_of(const char *family, uint64_t seed) {
  const struct problem *blizzard = find_problem("blizzard");
  void *game = generate(find_family(blizzard, family), judge_shape(blizzard->format), seed);
  const struct story story = story_of_game(game);
  free(game);
  return story;
}

TEST(a_chain_is_a_full_line_with_exactly_n_waves) {
  struct family chain = *find_family(find_problem("blizzard"), "chain");
  for (int64_t size = 3; size <= 49; size += size < 13 ? 2 : 18) {
    const struct shape shape = {.size = size, .steps = 1};
    const int64_t most = chain.setting->most(shape);
    for (chain.value = most; chain.value >= 1; chain.value -= 1 + chain.value / 32 * 16)
      for (uint64_t seed = 0; seed < (size <= 13 ? 10 : 1); seed++) {
        void *game = generate(&chain, shape, seed);
        const struct story story = story_of_game(game);
        assert_int_equal(story.first_length, size * size - 1);
        assert_int_equal(story.first_spell_waves, chain.value);
        free(game);
      }
  }
}

TEST(blizzard_families_stress_what_they_say) {
  for (uint64_t seed = 0; seed < 20; seed++) {
    const struct story full = story_of("random", seed), sparse = story_of("sparse", seed);
    assert_true(full.first_length == 2400 && full.last_length == 2400);
    assert_true(sparse.first_length < 60 && sparse.last_length == 2400);
    const struct story cascade = story_of("cascade", seed);
    assert_true(cascade.first_length > 2300 && cascade.last_length == 0);
    assert_true(cascade.first_spell_waves > 550);
    assert_int_equal(story_of("empty", seed).first_length, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(references_give_the_known_answers),
      cmocka_unit_test(strategies_match_the_reference),
      cmocka_unit_test(strategies_match_at_the_largest_size),
      cmocka_unit_test(strategies_match_on_the_large_inputs),
      cmocka_unit_test(a_chain_is_a_full_line_with_exactly_n_waves),
      cmocka_unit_test(the_heap_counts_allocations_and_the_peak),
      cmocka_unit_test(the_ledger_follows_many_blocks_as_they_grow_and_lets_others_pass),
      cmocka_unit_test(blizzard_families_stress_what_they_say),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
