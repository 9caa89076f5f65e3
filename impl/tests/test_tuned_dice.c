// The corners of cycle-skip, which random inputs seldom reach.
#include "impl/dice/small-walk.h"
#include "impl/tests/agree.h"
#include "inputs/dice/draft.h"

// The length of the loop that the die is in after `moves`, or 0 if it is longer than that.
static int64_t lap_after(const struct dice *game, int64_t moves) {
  struct die die = starting_die;
  for (int64_t move = 0; move < moves; move++)
    die_move(&die, game);
  const struct die start = die;
  for (int64_t lap = 1; lap <= moves; lap++) {
    die_move(&die, game);
    if (memcmp(&die, &start, sizeof die) == 0)
      return lap;
  }
  return 0;
}

static int64_t reference_at(struct dice *game, int64_t moves) {
  game->moves = moves;
  return find_problem("dice")->reference(game, NULL);
}

TEST(laps_of_every_length_are_skipped_in_constant_memory) {
  const struct problem *dice = find_problem("dice");
  const struct strategy *cycle_skip = find_strategy(dice, "cycle-skip");
  const int64_t settled = 30000, most = dice->format->steps.most;
  size_t long_laps = 0;
  for (uint64_t seed = 0; seed < 300; seed++) {
    const struct shape shape = {2 + (int64_t)(seed % 60), 1};
    struct dice *game = seed % 2 ? dice->format->probe(shape, false, &(struct rng){seed})
                                 : generate(find_family(dice, "long-tour"), shape, seed);
    const int64_t lap = lap_after(game, settled), rest = lap ? (most - settled) % lap : 0;
    long_laps += lap > 1024;
    const int64_t lap_score = reference_at(game, settled + lap) - reference_at(game, settled);
    const int64_t start = reference_at(game, settled + rest);
    assert_answers(cycle_skip, game, start);
    size_t peaks[2];
    for (size_t i = 0; i < 2; i++) {
      game->moves = i ? most : settled;
      heap_start_counting();
      cycle_skip->solve(game);
      peaks[i] = heap_stop_counting().peak_bytes;
    }
    assert_int_equal(peaks[0], peaks[1]);
    if (lap) {
      const int64_t total = start + (most - settled) / lap * lap_score;
      assert_answers(cycle_skip, game, total);
      assert_answers(find_strategy(dice, "lap-count"), game, total);
    }
    free(game);
  }
  assert_true(long_laps >= 5);
}

TEST(groups_cross_the_bands_of_a_survey) {
  const struct problem *dice = find_problem("dice");
  for (uint64_t seed = 0; seed < 300; seed++) {
    const struct shape shape = {seed % 50 ? 15 + (int64_t)seed / 2 : 500 + 2 * (int64_t)seed, 5000};
    assert_agree(dice, dice->format->probe(shape, false, &(struct rng){seed}), true);
  }
}

TEST(boards_on_both_sides_of_the_small_limit) {
  const struct problem *dice = find_problem("dice");
  struct rng rng = {1};
  for (size_t rows = 2; rows <= SMALL_SIDE + 2; rows++)
    for (size_t columns = 2; columns <= SMALL_SIDE + 2; columns++) {
      const bool at_the_limit = rows >= SMALL_SIDE || columns >= SMALL_SIDE;
      for (size_t n = 0; n < (at_the_limit ? 12 : 3); n++) {
        // Few values make groups that wind through every band, and many make stars.
        static const size_t ranges[][2] = {{3, 4}, {2, 5}, {1, 9}};
        struct dice *game = dice_new(rows, columns, 3000);
        dice_scatter(game, ranges[n % 3][0], ranges[n % 3][1], &rng);
        assert_agree(dice, game, true);
      }
    }

  struct dice *highest_score = dice_new(SMALL_SIDE, SMALL_SIDE, LONGEST_TOUR);
  memset(highest_score->cells, 9, (size_t)SMALL_SIDE * SMALL_SIDE);
  assert_agree(dice, highest_score, true);
}

// The first band has from one row up to ten, and a flood or the die itself may outrun it.
TEST(a_few_moves_outrun_a_short_first_band) {
  const struct problem *dice = find_problem("dice");
  struct rng rng = {1};
  for (int64_t moves = 1; moves <= 3 * (int64_t)BAND_ROWS; moves++)
    for (size_t n = 0; n < 300; n++) {
      const size_t rows = rng_between(&rng, 2, SMALL_SIDE);
      const size_t columns = rng_between(&rng, 2, SMALL_SIDE);
      const size_t lowest = rng_between(&rng, 1, 6);
      struct dice *game = dice_new(rows, columns, moves);
      dice_scatter(game, lowest, lowest + n % 4, &rng);
      assert_agree(dice, game, true);
    }
}

// How many moves the die makes before it first has a pose again.
static int64_t tour_length(const struct dice *game) {
  bool(*seen)[4][7][7] = allocate(game->rows * game->columns, sizeof *seen);
  struct die die = starting_die;
  int64_t moves = 0;
  for (;;) {
    const size_t cell = die_move(&die, game);
    if (seen[cell][die.heading][die.top][die.east])
      break;
    seen[cell][die.heading][die.top][die.east] = true;
    moves++;
  }
  free(seen);
  return moves;
}

// Such boards are too rare to draw, so one is bred: a changed cell stays if the tour is no shorter.
TEST(tours_on_both_sides_of_the_longest_that_the_trail_holds) {
  const struct strategy *cycle_skip = find_strategy(find_problem("dice"), "cycle-skip");
  struct rng rng = {1};
  struct dice *game = dice_new(SMALL_SIDE, SMALL_SIDE, 1);
  dice_scatter(game, 2, 5, &rng);
  int64_t tour = 0;
  for (size_t tries = 0; tries < 20000 && tour <= LONGEST_TOUR + 2; tries++) {
    uint8_t *cell = &game->cells[rng_between(&rng, 0, game->rows * game->columns - 1)];
    const uint8_t was = *cell;
    *cell = (uint8_t)rng_between(&rng, 2, 5);
    const int64_t changed_tour = tour_length(game);
    if (changed_tour < tour) {
      *cell = was;
    } else if (changed_tour > tour) {
      tour = changed_tour;
      for (int64_t moves = LONGEST_TOUR - 1; moves <= LONGEST_TOUR + 1; moves++)
        assert_answers(cycle_skip, game, reference_at(game, moves));
      assert_answers(cycle_skip, game, reference_at(game, 5 * (int64_t)LONGEST_TOUR));
    }
  }
  assert_true(tour > LONGEST_TOUR + 2);
  free(game);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(laps_of_every_length_are_skipped_in_constant_memory),
      cmocka_unit_test(groups_cross_the_bands_of_a_survey),
      cmocka_unit_test(boards_on_both_sides_of_the_small_limit),
      cmocka_unit_test(a_few_moves_outrun_a_short_first_band),
      cmocka_unit_test(tours_on_both_sides_of_the_longest_that_the_trail_holds),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
