// The spell and the kernel for AVX2, against the code that holds one marble to a byte.
#include "impl/isa.h"
#include "inputs/tests/unit.h"

#include <stdio.h>
#include <stdlib.h>

#if defined(__x86_64__)
#include "impl/blizzard/game.h"
#include "impl/blizzard/seam-spell.h"
#include "impl/tests/lay_pairs.h"

static void skip_without_avx2(void) {
  isa_choose(ISA_AVX2);
  if (isa_in_use == ISA_AVX2)
    return;
  print_message("This CPU lacks AVX2.\n");
  skip();
}

TEST(keep_firsts_keeps_every_second_and_the_firsts_whose_bits_are_set) {
  for (size_t bits = 0; bits < 256; bits++) {
    size_t front = 0;
    size_t back = 15;
    for (size_t n = 0; n < 8; n++) {
      assert_int_equal(keep_firsts[bits][front++], 2 * n);
      assert_int_equal(keep_firsts[bits][bits >> n & 1 ? front++ : back--], 2 * n + 1);
    }
  }
}

TEST(each_marble_of_a_pair_writes_the_run_that_the_pair_shows) {
  for (int first = 0; first <= 3; first++)
    for (int second = 0; second <= 3; second++) {
      const int pair = first | second << 2;
      assert_int_equal(first_alone[pair], first && first != second ? 1 | first << 2 : DROPPED);
      assert_int_equal(second_alone[pair], 1 | second << 2);
      assert_int_equal(second_with_twin[pair], (first == second ? 2 : 1) | second << 2);
    }
}

// Every four pairs around an odd cut, with holes where the line has ended.
AVX2 static void strike_every_window(void) {
  enum { CUT = 3 };
  for (size_t all = 0; all < 1 << 16; all++) {
    size_t marbles[8];
    for (size_t i = 0; i < 8; i++)
      marbles[i] = all >> 2 * i & 3;
    const size_t marble = marbles[CUT - 1];
    if (marble == 0 || (marbles[5] == marble && marbles[7] == marble))
      continue; // no such line is struck
    size_t from = CUT;
    size_t to = CUT + 1;
    while (from > 0 && marbles[from - 1] == marble)
      from--;
    while (to < 8 && marbles[to] == marble)
      to++;

    uint8_t pairs[4];
    for (size_t i = 0; i < 4; i++)
      pairs[i] = all >> 4 * i & 15;
    struct seam seam;
    assert_int_equal(strike_second(pairs, 1, &seam), to - from - 1);
    assert_int_equal(seam.from, from);
    assert_int_equal(seam.to, to);
    assert_int_equal(seam.pair, to - from - 1 + 4 * marble);
  }
}

TEST(a_seam_holds_the_run_across_its_cut) {
  skip_without_avx2();
  strike_every_window();
}

enum { SIDE = 23, LONGEST = SIDE * SIDE - 1, ROOM = SLACK + 2 * LONGEST + SLACK };

// Rubbish with only the SLACK around it, so that AddressSanitizer sees any access beyond.
static uint8_t *buffer_new(ptrdiff_t size) {
  const size_t total = (size_t)size + 2 * (size_t)SLACK;
  return (uint8_t *)memset(allocate(total, 1), 0xff, total) + SLACK;
}

// Plays the spell with seams, and returns its score or GAVE_UP. It leaves in `result` what a
// streak would hand back: the regrouped line, or the line to play the spell on again.
AVX2 static int64_t play_with_seams(struct line line, struct spell spell, struct line *result) {
  const struct packed_line before = {buffer_new(line.length / 2), line.length / 2};
  struct packed_line after = {.pairs = buffer_new(line.length)};
  struct seam seams[SIDE / 4 + 2];
  struct seam *exploding[SIDE / 4 + 2] = {0};
  assert_int_equal(most_seams(SIDE), sizeof seams / sizeof *seams);
  pack_for_seams(line.marbles, before);
  before.pairs[-1] = 0;

  const int64_t score = try_seam_spell(before, true, spell, (struct seam_lists){seams, exploding});
  if (score != GAVE_UP) {
    after.count = regroup_between_seams(before.pairs, seams, (size_t)line.length, after.pairs);
    assert_int_equal(after.pairs[-1], 0);
  }
  const struct packed_line handed_back = score == GAVE_UP ? before : after;
  unpack_from_seams(handed_back, result->marbles);
  result->length = 2 * handed_back.count;
  free(after.pairs - SLACK);
  free(before.pairs - SLACK);
  return score;
}

// Returns the score that the seams and the waves agree on, or GAVE_UP.
static int64_t play_both_ways(struct line line, struct spell spell) {
  uint8_t marbles[ROOM];
  struct line result = {.marbles = marbles + SLACK};
  const int64_t score = play_with_seams(line, spell, &result);
  if (score == GAVE_UP) { // nothing but struck marbles may have changed
    for (size_t distance = 1; distance <= spell.distance; distance++) {
      const size_t cut = struck_position(spell.direction, distance);
      if (cut < (size_t)line.length)
        result.marbles[cut] = line.marbles[cut];
    }
    assert_memory_equal(result.marbles, line.marbles, (size_t)line.length);
    return GAVE_UP;
  }
  uint8_t closed[ROOM] = {0};
  uint8_t right[ROOM];
  const struct outcome outcome = spell_in_waves(line, spell, true, closed + SLACK);
  assert_int_equal(score, outcome.score);
  assert_int_equal(result.length, regroup_portable(closed + SLACK, outcome.length, right));
  assert_memory_equal(result.marbles, right, (size_t)result.length);
  return score;
}

TEST(a_spell_with_seams_matches_the_waves_or_gives_up) {
  skip_without_avx2();
  enum { LONG_CHAIN_SCORE = 3 * 16 };
  size_t exploded = 0;
  size_t long_chains = 0;
  size_t gave_up = 0;
  for (uint64_t seed = 0; seed < 30000; seed++) {
    struct rng rng = {seed};
    uint8_t marbles[ROOM];
    const struct line line = {marbles + SLACK, 2 + 2 * (ptrdiff_t)(seed % (LONGEST / 2))};
    const struct spell spell = {.direction = (uint16_t)rng_between(&rng, UP, RIGHT),
                                .distance = (uint16_t)rng_between(&rng, 1, SIDE / 2)};
    const size_t fuse = struck_position(spell.direction, 2 * rng_between(&rng, 1, 5));
    lay_pairs(line, (ptrdiff_t)fuse, &rng);
    const int64_t score = play_both_ways(line, spell);
    exploded += score > 0;
    long_chains += score > LONG_CHAIN_SCORE;
    gave_up += score == GAVE_UP;
  }
  assert_true(exploded >= 1000 && long_chains >= 100 && gave_up >= 1000);
}

// What the chain of one cut depends on, found a marble at a time as if there were no other cut.
static struct stretch reach_of_chain(struct line line, ptrdiff_t cut, bool *explodes) {
  struct stretch gone = {.from = cut, .to = cut + 1};
  *explodes = false;
  while (gone.from > 0) {
    const uint8_t marble = line.marbles[gone.from - 1];
    ptrdiff_t length = 0;
    for (; line.marbles[gone.from - 1] == marble; length++)
      gone.from--;
    for (; line.marbles[gone.to] == marble; length++)
      gone.to++;
    if (length < 4)
      break;
    *explodes = true;
  }
  return gone;
}

enum limit_kind { CUT_BEFORE, LINE_END, LIMIT_KINDS };

TEST(a_spell_gives_up_just_when_a_chain_leaves_no_marble_before_a_cut_or_the_end) {
  skip_without_avx2();
  size_t decided_by[LIMIT_KINDS][2] = {{0}}; // with no marble to spare, and with one
  for (uint64_t seed = 0; seed < 20000; seed++) {
    struct rng rng = {seed};
    const struct spell spell = {.direction = (uint16_t)rng_between(&rng, UP, RIGHT),
                                .distance = (uint16_t)rng_between(&rng, 2, 3)};
    const ptrdiff_t cut = (ptrdiff_t)struck_position(spell.direction, 2);
    uint8_t marbles[ROOM];
    const struct line line = {marbles + SLACK, cut + 1 + 2 * (ptrdiff_t)rng_between(&rng, 0, 14)};
    lay_pairs(line, cut, &rng);

    bool explodes;
    const struct stretch gone = reach_of_chain(line, cut, &explodes);
    const ptrdiff_t spare[LIMIT_KINDS] = {
        [CUT_BEFORE] = gone.from - 1 - (ptrdiff_t)struck_position(spell.direction, 1),
        [LINE_END] = line.length - gone.to};
    size_t reached = 0;
    for (size_t kind = 0; kind < LIMIT_KINDS; kind++)
      reached += spare[kind] <= 0;
    // No chain comes to the cut after it first.
    assert_true(reached > 0 || gone.to < (ptrdiff_t)struck_position(spell.direction, 3));
    assert_int_equal(play_both_ways(line, spell) == GAVE_UP, explodes && reached > 0);
    for (size_t kind = 0; kind < LIMIT_KINDS; kind++) {
      decided_by[kind][0] += explodes && spare[kind] == 0 && reached == 1;
      decided_by[kind][1] += explodes && spare[kind] == 1 && reached == 0;
    }
  }
  for (size_t kind = 0; kind < LIMIT_KINDS; kind++)
    assert_true(decided_by[kind][0] >= 50 && decided_by[kind][1] >= 50);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keep_firsts_keeps_every_second_and_the_firsts_whose_bits_are_set),
      cmocka_unit_test(each_marble_of_a_pair_writes_the_run_that_the_pair_shows),
      cmocka_unit_test(a_seam_holds_the_run_across_its_cut),
      cmocka_unit_test(a_spell_with_seams_matches_the_waves_or_gives_up),
      cmocka_unit_test(a_spell_gives_up_just_when_a_chain_leaves_no_marble_before_a_cut_or_the_end),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void) {
  puts("[  SKIPPED ] test_seams: only x86-64 has seams");
  return EXIT_SUCCESS;
}
#endif
