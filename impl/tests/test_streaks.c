// What game.h asks of a streak, for each one that this CPU can play.
#include "impl/isa.h"
#include "impl/problem.h"
#include "inputs/tests/unit.h"

#include <stdlib.h>

#if defined(__x86_64__)
#include "impl/blizzard/packed-game.h"
#include "impl/blizzard/seam-game.h"
#include "impl/tests/lay_pairs.h"

extern const struct problem blizzard_problem;

static streak *under_test;

static void choose_streak(enum isa level) {
  isa_choose(level);
  if (isa_in_use != level) {
    print_message("This CPU lacks %s.\n", isa_names[level]);
    skip();
  }
  under_test = level == ISA_AVX2 ? play_seams : play_packed;
}

static size_t streaks;
static size_t spells_in_streaks;

static void counted_streak(const struct blizzard *game, const ptrdiff_t *horizons,
                           struct progress *progress) {
  const size_t first_turn = progress->turn;
  under_test(game, horizons, progress);
  streaks++;
  spells_in_streaks += progress->turn - first_turn;
}

static void plays_nearly_every_spell_and_resumes_after_giving_up(void) {
  enum { GAMES = 200, SPELLS = 100 };
  streaks = 0;
  spells_in_streaks = 0;
  for (uint64_t seed = 0; seed < GAMES; seed++) {
    struct rng rng = {seed};
    const struct shape shape = {.size = 3 + 2 * (int64_t)(seed % 25), .steps = SPELLS};
    const struct draft draft = draft_new(shape, &rng);
    draft_scatter(draft, line_capacity(draft.side), &rng);
    struct blizzard *game = draft_finish(draft);
    assert_int_equal(play_in_streaks(game, regroup_portable, counted_streak),
                     blizzard_problem.reference(game, NULL));
    free(game);
  }
  assert_true(spells_in_streaks >= GAMES * SPELLS * 9 / 10);
  assert_true(streaks >= GAMES + 10);
}

// Plays one spell on the whole of a line, and on its beginning alone, up to some horizon.
static void makes_of_a_part_of_the_line_what_is_true_of_the_whole(void) {
  enum { SIDE = 25, CAPACITY = SIDE * SIDE - 1, LENGTH = 120, ROOM = CAPACITY + 2 * SLACK };
  size_t played = 0;
  size_t stopped = 0;
  for (uint64_t seed = 0; seed < 50000; seed++) {
    struct rng rng = {seed};
    const struct spell spells[2] = {{.direction = (uint16_t)rng_between(&rng, UP, RIGHT),
                                     .distance = (uint16_t)rng_between(&rng, 1, 4)}};
    const struct blizzard game = {.side = SIDE, .spell_count = 2, .spells = spells};
    const ptrdiff_t no_horizons[2] = {CAPACITY};
    const ptrdiff_t horizons[2] = {(ptrdiff_t)rng_between(&rng, 8, LENGTH)};
    uint8_t all_marbles[ROOM];
    uint8_t some_marbles[ROOM];
    struct progress all = {.line = {all_marbles + SLACK, LENGTH}, .whole = true};
    struct progress some = {.line = {some_marbles + SLACK, 2 + 2 * (ptrdiff_t)(seed % 60)}};
    some.whole = some.line.length == LENGTH;
    lay_pairs(all.line, (ptrdiff_t)struck_position(spells[0].direction, 2), &rng);
    memcpy(some.line.marbles, all.line.marbles, (size_t)some.line.length);

    under_test(&game, no_horizons, &all);
    under_test(&game, horizons, &some);
    stopped += some.turn < all.turn;
    if (some.turn == 0)
      continue;
    played++;
    assert_int_equal(all.turn, 1);
    assert_int_equal(some.score, all.score);
    assert_memory_equal(some.line.marbles, all.line.marbles, (size_t)some.line.length);
    assert_true(!some.whole || some.line.length == all.line.length);
  }
  assert_true(played >= 1000 && stopped >= 1000);
}

static void test_streak(enum isa level) {
  choose_streak(level);
  plays_nearly_every_spell_and_resumes_after_giving_up();
  makes_of_a_part_of_the_line_what_is_true_of_the_whole();
}

TEST(the_streak_with_seams) {
  test_streak(ISA_AVX2);
}

TEST(the_streak_with_holes) {
  test_streak(ISA_AVX512);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_streak_with_seams),
      cmocka_unit_test(the_streak_with_holes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
#else
int main(void) {
  puts("[  SKIPPED ] test_streaks: only x86-64 has streaks");
  return EXIT_SUCCESS;
}
#endif
