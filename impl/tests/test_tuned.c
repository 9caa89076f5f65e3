// The corners of the tuned strategies, which random inputs seldom reach.
#include "impl/blizzard/game.h"
#include "impl/tests/agree.h"
#include "inputs/blizzard/draft.h"
#include "inputs/dice/die.h"

TEST(lines_end_at_and_around_every_vector_boundary) {
  const struct problem *blizzard = find_problem("blizzard");
  for (int64_t side = 3; side <= 21; side += 2)
    for (size_t length = 0; length <= line_capacity((size_t)side); length++)
      for (uint64_t seed = 0; seed < 4; seed++) {
        struct rng rng = {length * 4 + seed};
        const struct draft draft = draft_new((struct shape){side, 8}, &rng);
        draft_scatter(draft, length, &rng);
        assert_agree(blizzard, draft_finish(draft), true);
      }
}

TEST(chain_reactions_meet) {
  const struct problem *blizzard = find_problem("blizzard");
  for (uint64_t seed = 0; seed < 20000; seed++) {
    const struct shape shape = {5 + 2 * (int64_t)(seed % 8), 1 + (int64_t)(seed % 3)};
    assert_agree(blizzard, blizzard_probe(shape, seed % 5 == 0, &(struct rng){seed}), seed > 2000);
  }
}

TEST(a_quick_spell_matches_the_waves_or_gives_up) {
  size_t exploded = 0, gave_up = 0;
  for (uint64_t seed = 0; seed < 20000; seed++) {
    const struct shape shape = {3 + 2 * (int64_t)(seed % 16), 1};
    struct blizzard *game = blizzard_probe(shape, false, &(struct rng){seed});
    uint8_t marbles[SLACK + 33 * 33 + SLACK], quick[sizeof marbles], slow[sizeof marbles];
    struct line line = {marbles + SLACK, (ptrdiff_t)line_capacity(game->side)};
    unwind_spiral(game, line.marbles);
    assert_true(is_settled(line));
    line.length = (ptrdiff_t)strlen((const char *)line.marbles);
    set_guards(line);

    const struct outcome right = spell_in_waves(line, game->spells[0], true, slow + SLACK);
    struct outcome outcome;
    if (quick_spell(line, game->spells[0], quick + SLACK, line.length, &outcome)) {
      assert_memory_equal(&outcome, &right, sizeof right);
      assert_memory_equal(quick + SLACK - 1, slow + SLACK - 1, (size_t)right.length + 2);
      exploded += right.score > 0;
    } else {
      gave_up++;
    }
    free(game);
  }
  assert_true(exploded >= 1000 && gave_up >= 1000);
}

// The first cut's chain stops two marbles short of the second cut. Neither cut alone sees the run
// of four 1s that then spans both.
TEST(a_run_spans_the_little_that_a_chain_leaves_between_two_cuts) {
  static const char marbles[] = "213232122233322233311312";
  const struct draft draft = draft_new((struct shape){5, 1}, &(struct rng){1});
  draft.spells[0] = (struct spell){UP, 2};
  for (size_t i = 0; marbles[i]; i++)
    draft.line[i] = (uint8_t)(marbles[i] - '0');
  struct blizzard *game = draft_finish(draft);
  const struct problem *blizzard = find_problem("blizzard");
  assert_int_equal(blizzard->reference(game, NULL), 4 * (2 + 3 + 2 + 3 + 1));
  assert_agree(blizzard, game, false);
}

TEST(one_gap_or_long_run_anywhere_unsettles_the_line) {
  const struct problem *blizzard = find_problem("blizzard");
  for (int64_t side = 3; side <= 11; side += 2)
    for (size_t at = 0; at < 2 * line_capacity((size_t)side); at++) {
      struct rng rng = {at};
      const struct draft draft = draft_new((struct shape){side, 3}, &rng);
      const size_t capacity = line_capacity(draft.side), place = at / 2;
      draft_scatter(draft, capacity, &rng);
      if (at % 2 && place + 4 <= capacity)
        memset(draft.line + place, draft.line[place], 4);
      else
        draft.line[place] = 0;
      assert_agree(blizzard, draft_finish(draft), true);
    }
}

static size_t regroupings;

static ptrdiff_t counted_regroup(const uint8_t *marbles, ptrdiff_t length, uint8_t *pairs) {
  regroupings++;
  return regroup_portable(marbles, length, pairs);
}

// A regular pattern need not grow as a random line does, and so falls short of its horizons.
TEST(a_horizon_that_was_too_near_costs_time_and_not_the_answer) {
  size_t restarts = 0;
  for (uint64_t seed = 0; seed < 300; seed++) {
    struct rng rng = {seed};
    const struct draft draft = draft_new((struct shape){49, 3 + (int64_t)(seed % 4)}, &rng);
    for (size_t i = 0; i < line_capacity(49); i++)
      draft.line[i] = (uint8_t)(1 + i / (1 + seed % 3) % (2 + seed % 2));
    struct blizzard *game = draft_finish(draft);
    regroupings = 0;
    play(game, counted_regroup);
    restarts += regroupings >= game->spell_count;
    assert_agree(find_problem("blizzard"), game, true);
  }
  assert_true(restarts >= 10);
}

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
      game->moves = i ? most : 1;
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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(lines_end_at_and_around_every_vector_boundary),
      cmocka_unit_test(chain_reactions_meet),
      cmocka_unit_test(a_quick_spell_matches_the_waves_or_gives_up),
      cmocka_unit_test(a_run_spans_the_little_that_a_chain_leaves_between_two_cuts),
      cmocka_unit_test(one_gap_or_long_run_anywhere_unsettles_the_line),
      cmocka_unit_test(a_horizon_that_was_too_near_costs_time_and_not_the_answer),
      cmocka_unit_test(laps_of_every_length_are_skipped_in_constant_memory),
      cmocka_unit_test(groups_cross_the_bands_of_a_survey),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
