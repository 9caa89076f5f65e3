// The plain strategies that skip work, on inputs too large for the reference to follow.
#include "impl/tests/agree.h"
#include "inputs/blizzard/draft.h"

TEST(cut_waves_follows_chains_that_meet_gaps_and_long_runs) {
  const struct problem *blizzard = find_problem("blizzard");
  for (uint64_t seed = 0; seed < 20000; seed++) {
    const struct shape shape = {3 + 2 * (int64_t)(seed % 9), 1 + (int64_t)(seed % 4)};
    void *game = blizzard_probe(shape, seed % 5 < 2, &(struct rng){seed});
    assert_answers(find_strategy(blizzard, "cut-waves"), game, blizzard->reference(game, NULL));
    free(game);
  }
}

// A cascade explodes every marble that its first spell does not strike.
TEST(the_largest_cascade_scores_every_marble) {
  const struct problem *blizzard = find_problem("blizzard");
  const struct shape shape = {blizzard->format->size.most, 2};
  struct blizzard *game = generate(find_family(blizzard, "cascade"), shape, 1);
  const struct draft draft = draft_of(game);
  for (size_t distance = 1; distance <= game->spells[0].distance; distance++)
    draft.line[struck_position(game->spells[0].direction, distance)] = 0;
  int64_t sum = 0;
  for (size_t i = 0; i < line_capacity(game->side); i++)
    sum += draft.line[i];
  assert_true(sum > 1000000);
  assert_answers(find_strategy(blizzard, "cut-waves"), game, sum);
  assert_answers(find_strategy(blizzard, "local-waves"), game, sum);
  assert_answers(find_strategy(blizzard, "simd-regroup"), game, sum);
  draft_free(draft);
  free(game);
}

TEST(lap_count_gives_the_known_answers_up_to_the_most_moves) {
  const struct problem *dice = find_problem("dice");
  int64_t most_moves = 0;
  for (const struct known_answer *known = dice->known_answers; known->input; known++) {
    void *game = parse_input(dice->format, known->input, "", &(struct complaint){""});
    const int64_t moves = dice->format->shape_of(game).steps;
    most_moves = moves > most_moves ? moves : most_moves;
    assert_answers(find_strategy(dice, "lap-count"), game, known->answer);
    free(game);
  }
  assert_int_equal(most_moves, dice->format->steps.most);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(cut_waves_follows_chains_that_meet_gaps_and_long_runs),
      cmocka_unit_test(the_largest_cascade_scores_every_marble),
      cmocka_unit_test(lap_count_gives_the_known_answers_up_to_the_most_moves),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
