// The tables that macros spell out, against the loops that their headers show.
#include "impl/blizzard/keep-pairs.h"
#include "impl/dice/states.h"
#include "inputs/tests/unit.h"

TEST(keep_pairs_packs_the_pairs_whose_bits_are_set) {
  for (size_t bits = 0; bits < 256; bits++) {
    uint64_t lanes[8] = {0};
    for (size_t pair = 0, kept = 0; pair < 8; pair++)
      if (bits >> pair & 1)
        lanes[kept++] = 2 * pair | (2 * pair + 1) << 8;
    for (size_t lane = 0; lane < 8; lane++)
      assert_int_equal(keep_pairs[bits][lane / 4] >> lane % 4 * 16 & 0xffff, lanes[lane]);
  }
}

enum { STRIDE = 100 };

// Landing on `value` in state `from` leads to this heading, bottom face and front face.
static void assert_becomes(int from, int value, int heading, int bottom, int front) {
  static const int32_t ways[] = {[EAST] = 1, [SOUTH] = STRIDE, [WEST] = -1, [NORTH] = -STRIDE};
  const struct transition next = transitions[from + value];
  assert_int_equal(next.state, STATE(heading, bottom, front));

  int32_t steps[4 * TURN_ROW];
  fill_steps(steps, STRIDE);
  for (int ahead = 1; ahead <= 9; ahead++)
    assert_int_equal(steps[next.turn + ahead],
                     ways[(heading + (front > ahead) + 3 * (front < ahead)) % 4]);
  assert_int_equal(steps[next.turn + WALL], -2 * ways[heading % 4]);
}

TEST(transitions_roll_and_turn_the_die) {
  bool seen[7][7] = {{false}};
  size_t ways_to_stand = 0;
  // Bottom, front and right. Random rolls and turns bring the die to stand in every way.
  int b = 6, f = 3, r = 5;
  struct rng rng = {1};
  for (size_t i = 0; i < 1000; i++) {
    ways_to_stand += !seen[b][f];
    seen[b][f] = true;
    for (int h = 0; h < 4; h++) {
      for (int value = 1; value <= 9; value++)
        if (f > value)
          assert_becomes(STATE(h, b, f), value, h + 1, f, r);
        else if (f < value)
          assert_becomes(STATE(h, b, f), value, h + 3, f, 7 - r);
        else
          assert_becomes(STATE(h, b, f), value, h, f, 7 - b);
      assert_becomes(STATE(h, b, f), WALL, h + 2, b, 7 - f);
    }
    int *moved = rng_one_in(&rng, 2) ? &b : &r;
    const int was = *moved;
    *moved = f;
    f = 7 - was;
  }
  assert_int_equal(ways_to_stand, 24);
}

// cycle-skip's static assertion needs a constant, which the format cannot give it.
TEST(the_largest_side_is_that_of_the_format) {
  assert_int_equal(LARGEST_SIDE, dice_format.size.most);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keep_pairs_packs_the_pairs_whose_bits_are_set),
      cmocka_unit_test(transitions_roll_and_turn_the_die),
      cmocka_unit_test(the_largest_side_is_that_of_the_format),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
