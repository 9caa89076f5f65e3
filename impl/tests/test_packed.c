// The spell and the kernel for AVX-512, against the code that holds one marble to a byte.
#include "impl/tests/agree.h"

#if defined(__x86_64__)
#include "impl/blizzard/game.h"
#include "impl/blizzard/packed-spell.h"
#include "impl/tests/lay_pairs.h"

static void skip_without_avx512(void) {
  isa_choose(ISA_COUNT);
  if (isa_in_use == ISA_AVX512)
    return;
  print_message("This CPU lacks AVX-512 with VBMI2.\n");
  skip();
}

// The number of marbles equal to marbles[at] that are joined to it, itself included.
static int run_around(const int *marbles, int count, int at) {
  int first = at;
  int last = at;
  while (first > 0 && marbles[first - 1] == marbles[at])
    first--;
  while (last + 1 < count && marbles[last + 1] == marbles[at])
    last++;
  return last - first + 1;
}

TEST(each_marble_of_a_pair_writes_the_run_that_is_its_own) {
  for (int first = 0; first <= 3; first++)
    for (int second = 0; second <= 3; second++)
      for (int neighbour = 0; neighbour <= 3; neighbour++) {
        const int index = first | neighbour << 2 | second << 4;
        const bool is_alone = run_around((const int[]){neighbour, first, second}, 3, 1) == 1;
        assert_int_equal(first_writes[index], first && is_alone ? 1 | first << 4 : 0);
        const int length = run_around((const int[]){first, second, neighbour}, 3, 1);
        assert_int_equal(second_writes[index], second ? length | second << 4 : 0);
      }
}

TEST(a_hole_goes_to_the_end_that_leaves_a_run_of_three_at_an_even_position) {
  for (int differing = 0; differing < 32; differing++) {
    const int marbles[] = {differing & 1, differing & 2, 0, 0, differing & 4,
                           differing & 8, differing & 16};
    int first = LEFT_OF_CUT;
    int last = AT_CUT;
    while (first > 0 && marbles[first - 1] == 0)
      first--;
    while (last < 6 && marbles[last + 1] == 0)
      last++;
    const int hole = first % 2 ? first : last;
    assert_int_equal(hole_masks[differing], last - first >= 4 ? EXPLODES : ~(0xfU << 4 * hole));
  }
}

enum { LONGEST = 3 * 2 * PACKED_BLOCK + 4, ROOM = SLACK + 2 * LONGEST + SLACK };

// Returns the score that both ways agree on, or GAVE_UP.
AVX512 static int64_t play_both_ways(struct line line, struct spell spell) {
  uint8_t packed[ROOM];
  memset(packed, 0xff, sizeof packed);
  const struct packed_line before = {.pairs = packed + SLACK, .count = line.length / 2};
  pack_marbles(line.marbles, before);
  const int64_t score = try_packed_spell(before, true, spell);
  if (score == GAVE_UP)
    return GAVE_UP;
  uint8_t regrouped[ROOM];
  uint8_t marbles[ROOM];
  const struct packed_line after = {.pairs = regrouped, .count = regroup_packed(before, regrouped)};
  unpack_marbles(after, marbles);

  uint8_t closed[ROOM] = {0};
  uint8_t right[ROOM];
  const struct outcome outcome = spell_in_waves(line, spell, true, closed + SLACK);
  assert_int_equal(score, outcome.score);
  assert_int_equal(2 * after.count, regroup_portable(closed + SLACK, outcome.length, right));
  assert_memory_equal(marbles, right, (size_t)(2 * after.count));
  return score;
}

TEST(a_packed_spell_matches_the_waves_or_gives_up) {
  skip_without_avx512();
  enum { LONG_CHAIN_SCORE = 3 * 16 }; // more marbles than one word holds
  size_t exploded = 0;
  size_t long_chains = 0;
  size_t gave_up = 0;
  for (uint64_t seed = 0; seed < 100000; seed++) {
    struct rng rng = {seed};
    uint8_t marbles[ROOM];
    const struct line line = {.marbles = marbles + SLACK,
                              .length = 2 + 2 * (ptrdiff_t)(seed % (LONGEST / 2))};
    const struct spell spell = {.direction = (uint16_t)rng_between(&rng, UP, RIGHT),
                                .distance = (uint16_t)rng_between(&rng, 1, 11)};
    const size_t fuse = struck_position(spell.direction, 2 * rng_between(&rng, 1, 4));
    lay_pairs(line, (ptrdiff_t)fuse, &rng);
    const int64_t score = play_both_ways(line, spell);
    exploded += score > 0;
    long_chains += score > LONG_CHAIN_SCORE;
    gave_up += score == GAVE_UP;
  }
  assert_true(exploded >= 1000 && long_chains >= 100 && gave_up >= 1000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_marble_of_a_pair_writes_the_run_that_is_its_own),
      cmocka_unit_test(a_hole_goes_to_the_end_that_leaves_a_run_of_three_at_an_even_position),
      cmocka_unit_test(a_packed_spell_matches_the_waves_or_gives_up),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void) {
  puts("[  SKIPPED ] test_packed: only x86-64 has the packed line");
  return EXIT_SUCCESS;
}
#endif
