// Programs are ranked on made-up samples, and get no rank that the rounds cannot support.
#include "inputs/tests/unit.h"

#include "bench/report/programs/parts.h"
#include "bench/report/report.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"

enum { ROUNDS = 21 };

// Its work in each round is `work`, give or take up to `noise`.
struct made_up {
  const char *name;
  size_t startup, work, noise;
};

static void add_program(struct run *run, struct made_up made_up, size_t rounds, struct rng *rng) {
  struct problem_entry *problem = run->problems.items[0];
  struct strategy_entry *strategy = NEW(struct strategy_entry, .name = made_up.name);
  APPEND(problem->strategies, strategy);
  APPEND(run->programs, new_program(made_up.name, USERS_PROGRAM));
  FOR_EACH (at, problem->main_suite) {
    struct row *row = add_row(at, strategy, own_build(run));
    for (size_t round = 0; round < rounds; round++) {
      size_t ns = made_up.startup;
      if (at != problem->main_suite.items[0])
        ns += made_up.work + rng_between(rng, 0, 2 * made_up.noise) - made_up.noise;
      add_sample(
          (struct sample){.row = row, .stage = MAIN_STAGE, .round = round, .ns = (double)ns});
    }
  }
}

static struct run *ranked(const struct made_up *programs, size_t count, size_t rounds) {
  static struct rng rng = {1};
  struct run *run = new_run();
  run->margin = usual_margin;
  struct problem_entry *problem = add_problem(run, "problem");
  const struct words families = WORDS("start-up", "one", "another");
  FOR_EACH (name, families)
    add_case(problem, NEW(struct family_entry, .name = name), MAIN_SUITE, (struct shape){1, 1}, 0);
  for (size_t i = 0; i < count; i++)
    add_program(run, programs[i], rounds, &rng);
  summarise_programs(run);
  return run;
}

static void assert_rank(const struct program *program, const char *name, double best,
                        double worst) {
  assert_string_equal(program->name, name);
  assert_true(program->by[WORK].best_rank == best);
  assert_true(program->by[WORK].worst_rank == worst);
}

static void assert_says(const struct run *run, const char *words) {
  assert_non_null(strstr(standing_sentences(run).items[0], words));
}

TEST(only_clear_differences_give_ranks) {
  const struct made_up programs[] = {{"slow", 1000, 9000, 0},
                                     {"close", 1000, 3060, 0},
                                     {"idle", 1000, 0, 500},
                                     {"quick", 1000, 3000, 0}};
  struct program **sorted = ranked(programs, 4, ROUNDS)->programs.items;
  assert_string_equal(sorted[0]->name, "idle");
  assert_true(isnan(sorted[0]->by[WORK].best_rank)); // in the noise
  assert_rank(sorted[1], "quick", 2, 3);             // 2% apart, which is within the margin
  assert_rank(sorted[2], "close", 2, 3);
  assert_rank(sorted[3], "slow", 4, 4);
  assert_true(sorted[0]->by[WORK].beats_next == 1);
  assert_true(isnan(sorted[0]->by[WORK].next_ratio.median));
  assert_true(sorted[1]->by[WORK].beats_next == 0);
  assert_string_equal(three_digits(sorted[2]->by[WORK].next_ratio.median), "2.94");
}

TEST(a_slow_start_counts_in_all_and_not_as_work) {
  const struct made_up programs[] = {{"slow-work", 1000, 3000, 0}, {"slow-start", 7000, 1000, 0}};
  const struct run *run = ranked(programs, 2, ROUNDS);
  assert_says(run, "slow-work is 2.0× faster");
  assert_int_equal(standing_sentences(run).count, 1);
  assert_rank(run->programs.items[0], "slow-start", 1, 1);
  const struct bench_case *last = run->problems.items[0]->main_suite.items[2];
  assert_true(program_row(last, run->programs.items[0])->work.median == 1000);
  assert_null(programs_doubts(run));
}

TEST(whole_runs_differ_where_the_work_cannot_be_told_apart) {
  const struct made_up programs[] = {{"java", 69900, 100, 9000}, {"c", 900, 100, 0}};
  const struct run *run = ranked(programs, 2, ROUNDS);
  const struct standing *lead = &programs_by(run, WHOLE_RUN).items[0]->by[WHOLE_RUN];
  assert_in_range((size_t)lead->next_ratio.median, 65, 75);
  assert_says(run, "c is ");
  FOR_EACH (program, run->programs)
    assert_true(isnan(program->by[WORK].best_rank));
  assert_null(programs_doubts(run));

  const char *page = page_text(run, SUMMARY, (struct plots){0}, "");
  assert_non_null(strstr(page, "| Program | Rank | Whole run | Start-up | Work |"));
  assert_non_null(strstr(page, "| **c** | 1 | 1.00 µs"));
  assert_null(strstr(page, "told apart"));
}

TEST(too_few_rounds_are_not_called_a_tie) {
  const struct made_up programs[] = {
      {"a", 1000, 100, 0}, {"b", 1000, 900, 0}, {"c", 1000, 5000, 0}};
  const struct run *run = ranked(programs, 3, FEWEST_FOR_INTERVAL);
  assert_says(run, "too few rounds");
  assert_non_null(strstr(programs_doubts(run), "--rounds 7"));
  assert_rank(ranked(programs, 3, 7)->programs.items[2], "c", 3, 3);
}

TEST(thirty_equal_programs_seldom_show_a_difference) {
  enum { PROGRAMS = 30, RUNS = 20 };
  struct made_up programs[PROGRAMS];
  for (size_t i = 0; i < PROGRAMS; i++)
    programs[i] = (struct made_up){text("copy %zu", i), 1000, 5000, 2000};
  size_t runs_with_a_rank = 0;
  for (size_t i = 0; i < RUNS; i++) {
    const struct run *run = ranked(programs, PROGRAMS, ROUNDS);
    bool has_rank = false;
    FOR_EACH (program, run->programs)
      has_rank = has_rank || program->by[WORK].best_rank > 0;
    runs_with_a_rank += has_rank;
  }
  assert_in_range(runs_with_a_rank, 0, 2);
  assert_int_equal(fewest_rounds_to_rank(2), 6);
  assert_int_equal(fewest_rounds_to_rank(PROGRAMS), 15);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_clear_differences_give_ranks),
      cmocka_unit_test(a_slow_start_counts_in_all_and_not_as_work),
      cmocka_unit_test(whole_runs_differ_where_the_work_cannot_be_told_apart),
      cmocka_unit_test(too_few_rounds_are_not_called_a_tie),
      cmocka_unit_test(thirty_equal_programs_seldom_show_a_difference),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
