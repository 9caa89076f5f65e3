// The corners of blizzard's tuned strategies, which random inputs seldom reach.
#include "impl/blizzard/game.h"
#include "impl/tests/agree.h"
#include "inputs/blizzard/draft.h"

// Cells are read eight at a time from side 9 on, and the last two words of a leg may overlap.
TEST(unwinding_puts_every_cell_at_its_position) {
  struct rng rng = {1};
  for (size_t side = 3; side <= 51; side += 2) {
    uint8_t *cells = allocate(side, side);
    uint8_t *marbles = allocate(line_capacity(side), 1);
    for (size_t i = 0; i < side * side; i++)
      cells[i] = (uint8_t)rng_between(&rng, 0, 255);
    unwind_spiral(&(struct blizzard){.side = side, .cells = cells}, marbles);
    for (size_t i = 0; i < side * side; i++)
      if (i != side * side / 2)
        assert_int_equal(marbles[line_position(side, i / side, i % side)], cells[i]);
    free(marbles);
    free(cells);
  }
}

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
      const size_t capacity = line_capacity(draft.side), position = at / 2;
      draft_scatter(draft, capacity, &rng);
      if (at % 2 && position + 4 <= capacity)
        memset(draft.line + position, draft.line[position], 4);
      else
        draft.line[position] = 0;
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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(unwinding_puts_every_cell_at_its_position),
      cmocka_unit_test(lines_end_at_and_around_every_vector_boundary),
      cmocka_unit_test(chain_reactions_meet),
      cmocka_unit_test(a_quick_spell_matches_the_waves_or_gives_up),
      cmocka_unit_test(a_run_spans_the_little_that_a_chain_leaves_between_two_cuts),
      cmocka_unit_test(one_gap_or_long_run_anywhere_unsettles_the_line),
      cmocka_unit_test(a_horizon_that_was_too_near_costs_time_and_not_the_answer),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
