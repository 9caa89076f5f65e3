// What is said about the strategies of one build, and that users' text stays text.
#include "bench/base/files.h"
#include "bench/report/tests/made_up.h"
#include "bench/run/phrases.h"

static const char *finding_on(double median, double low, double high) {
  struct finding finding = {0};
  set_finding(&finding, (struct estimate){.median = median, .low = low, .high = high});
  return finding_phrase(&finding);
}

TEST(figures_have_two_digits_unless_they_need_three) {
  assert_string_equal(change_phrase(1 / 1.033), "1.03× slower");
  assert_string_equal(change_phrase(1234), "1,200× faster");
  assert_string_equal(two_digits(0.0123), "0.012");
  assert_string_equal(finding_on(0.5, 0.4, 0.625), "2.0× slower (1.6 to 2.5)");
  assert_string_equal(finding_on(1.14, 1.07, 1.24), "1.1× faster (1.07 to 1.24)");
  assert_string_equal(finding_on(1.222, 1.21, 1.24), "1.22× faster (1.21 to 1.24)");
  assert_string_equal(finding_on(1.04, 0.983, 1.1), "undecided: 1.04× faster (0.98 to 1.10)");
  assert_string_equal(finding_on(3.01, 2.97, 3.04), "3.0× faster (2.97 to 3.04)");
  assert_string_equal(finding_on(1.002, 0.994, 1.01), "a tie: 1.002× faster (0.994 to 1.010)");
  assert_string_equal(whole_phrase(1234567), "1,234,567");
}

// Reads the first three figures back, and returns the estimate.
static double require_within_bounds(const char *phrase) {
  double figures[3];
  char *at = text("%s", replaced(as_plain(phrase), ",", ""));
  for (size_t i = 0; i < 3; i++)
    figures[i] = strtod(at + strcspn(at, "0123456789"), &at);
  if (!(figures[1] <= figures[0] && figures[0] <= figures[2]))
    fail_msg("the estimate is outside its interval: %s", phrase);
  return figures[0];
}

static double between_powers(struct rng *rng, double least, double most) {
  return pow(10, least + (most - least) * (double)rng_between(rng, 0, 1000000) / 1e6);
}

TEST(an_estimate_is_within_its_interval_as_printed) {
  struct rng rng = {.state = 7};
  for (size_t i = 0; i < 20000; i++) {
    const double median = i % 2 ? between_powers(&rng, -3, 4) : between_powers(&rng, -0.1, 0.1);
    const struct estimate ratio = {.median = median,
                                   .low = median / (1 + between_powers(&rng, -4, 0.5)),
                                   .high = median * (1 + between_powers(&rng, -4, 0.5))};
    const double shown =
        require_within_bounds(text("%s %s", ratio_phrase(ratio), ratio_interval(ratio)));
    assert_true(fabs(shown / median - 1) <= 0.05);
    require_within_bounds(finding_on(ratio.median, ratio.low, ratio.high));
    require_within_bounds(estimate_cell(
        (struct estimate){1e3 * ratio.median, 1e3 * ratio.low, 1e3 * ratio.high}, NANOSECONDS));
  }
}

TEST(the_compiler_has_its_own_name) {
  const char *const names[][2] = {
      {"gcc version 12.2.0 (Debian 12.2.0-14+deb12u1)", "gcc 12.2"},
      {"cc (Debian 12.2.0-14+deb12u1) 12.2.0", "gcc 12.2"},
      {"Debian clang version 19.1.4 (1~deb12u1)", "Debian clang 19.1"},
      {"clang version 18.1.8 (Fedora 18.1.8-1) built", "clang 18.1"},
      {"Intel(R) oneAPI Compiler 2024.0.0 (2024.0)", "Intel(R) oneAPI Compiler 2024.0"}};
  struct run *run = made_up_run(NULL);
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    run->compiler = names[i][0];
    assert_string_equal(machine_phrase(run), text("Made-up CPU, %s", names[i][1]));
  }
  run->compiler = names[0][0];
  run->flags = "-std=c17 -O3 -falign-loops=32 -march=native";
  assert_string_equal(build_phrase(run, own_build(run)), "gcc 12.2 -O3 -march=native");
}

TEST(a_tie_shows_its_estimate) {
  struct run *run = made_up_run(NULL);
  struct problem_entry *problem = run->problems.items[0];
  problem->main_suite = (struct cases){0};
  made_up_case(problem, 0, MAIN_SUITE, 10, (double[]){12000, 1000, 1010});
  const char *output = on_terminal(run, briefly);
  says(output, "turbo 1.01 µs 12× (11.8 to 12.0) tied with clever");
  says(output, "clever and turbo share the first rank. clever is 12× faster than plain. "
               "It is tied with turbo: 1.01× faster");
}

TEST(the_order_changes_only_where_two_clearly_change_places) {
  struct run *run = made_up_run(NULL);
  says(on_terminal(run, briefly),
       "Nothing clearly beats turbo on the 2 families. The order changes on hard.");
  says(on_page(run), "On hard, plain overtakes clever.");
  set_speedup(pair_in(main_case(run, 1), "clever", STEP), (struct estimate){0.8, 0.6, 1.1});
  lacks(on_terminal(run, briefly), "order");
  stop(main_case(run, 1)->rows.items[2], 55000);
  says(on_page(run),
       "turbo loses to plain on hard. The order changes on hard. On hard, plain overtakes turbo.");
  stop(main_case(run, 1)->rows.items[2], NO_FIGURE);
  says(on_page(run), "turbo has no time on hard.");
}

static const char *reason_given(double instructions, double in_allocator, double cache_misses) {
  const struct run *run = made_up_run(NULL);
  const struct rows rows = main_case(run, 0)->rows;
  add_cost(rows.items[0], "solve", 1, NULL, instructions);
  rows.items[0]->allocator_instructions = in_allocator;
  rows.items[0]->counts.cache_misses = cache_misses;
  add_cost(rows.items[2], "solve", 1, NULL, 10000);
  rows.items[2]->allocator_instructions = 0;
  return on_terminal(run, briefly);
}

TEST(the_counts_give_one_reason_or_say_that_they_have_none) {
  lacks(on_terminal(made_up_run(NULL), briefly), "Why");
  says(reason_given(50000, 38000, 3),
       "Why, in toy: plain runs 76% of its instructions in the allocator.");
  says(reason_given(50000, 100, 900), "turbo has 300× fewer cache misses than plain.");
  says(reason_given(50000, 100, 3), "turbo has 5.0× fewer instructions than plain.");
  says(reason_given(120000, 100, 900), "turbo has 12× fewer instructions than plain.");
  says(reason_given(9000, 100, 3), "the counts do not show why turbo is faster than plain.");
}

TEST(a_loss_in_the_mean_goes_wherever_the_time_does) {
  struct run *run = made_up_gate();
  const char *loss =
      "2.3× slower than at old on hard over all inputs: its mean went from 60.0 µs to 138 µs";
  const struct comparison *change = change_clever(run, 1, about(1), about(1 / 2.3), GATE_FAILED);
  change->baseline->mean_ns = 60000;
  change->subject->mean_ns = 138000;
  const struct plots plots = plots_of(run);
  const struct words places = WORDS("| %s |", "It is %s.", "clever is %s.");
  FOR_EACH (place, places)
    says(in_summary(run), replaced(place, "%s", loss));
  FOR_EACH (plot, plots)
    says(replaced(plot->svg, "<", " <"), text("▼ clever is %s.", loss));
  assert_true(plots.count > 3);
}

TEST(a_difference_that_the_rows_seem_to_deny_is_explained) {
  const char *why = "point the other way";
  struct run *run = made_up_run(NULL);
  lacks(words_of(in_summary(run)), why);
  main_case(run, 1)->rows.items[1]->time = about(49000);
  set_speedup(pair_in(main_case(run, 1), "clever", STEP), about(1 / 1.033));
  const char *summary = in_summary(run);
  says(summary, text("On hard, the separate figures of clever and plain %s", why));
  has(summary, "| 49.0 µs (48.5 to 49.5) | 1.03× slower (1.02 to 1.04) | plain |");
  says(on_terminal(run, in_full), text("figures of clever and plain %s", why));
}

static const char *sweep_with(const struct estimate *speedups, size_t count) {
  struct run *run = made_up_run(NULL);
  for (size_t i = 0; i < count; i++) {
    const double ns[] = {100, 100 / speedups[i].median, 1};
    struct bench_case *at = made_up_case(run->problems.items[0], 1, SIZE_SWEEP, (int64_t)i + 1, ns);
    struct comparison *step = pair_in(at, "clever", STEP);
    set_speedup(step, speedups[i]);
    if (isnan(speedups[i].median))
      stop(step->baseline, NO_FIGURE);
  }
  return in_summary(run);
}

TEST(a_sweep_says_where_each_step_pays) {
  const struct estimate loss = about(0.5), gain = about(3), unclear = {1.2, 0.8, 1.5};
  says(sweep_with((struct estimate[]){gain, gain}, 2), "clever over plain: pays everywhere");
  says(sweep_with((struct estimate[]){loss, gain, unclear, gain, gain}, 5),
       "loses at side 1 (2.0× slower); pays at 2 (3.0× faster); undecided at 3; pays from 4 to 5");
  says(sweep_with((struct estimate[]){gain, gain, no_estimate}, 3),
       "pays from side 1 to 2 (up to 3.0× faster); not compared at 3, where plain is too-slow.");
}

TEST(a_tuned_strategy_is_set_against_its_plain_version) {
  struct run *run = made_up_run(NULL);
  run->problems.items[0]->strategies.items[2]->plain_version = "plain";
  const struct rows rows = main_case(run, 0)->rows;
  add_cost(rows.items[0], "solve", 1, NULL, 8000);
  add_cost(rows.items[1], "solve", 1, NULL, 4000);
  add_cost(rows.items[2], "solve", 1, NULL, 1000);
  const char *summary = in_summary(run);
  says(summary, "with its idea is plain, and tuned it is 12× faster");
  says(summary, "Compared with plain, it has 8.0× fewer instructions");
}

TEST(marks_failures_and_an_interruption_are_always_shown) {
  struct run *run = made_up_run(NULL);
  FOR_EACH (at, run->problems.items[0]->main_suite) {
    at->rows.items[0]->marks = (struct marks){.keeps_state = true, .prints = true};
    at->rows.items[1]->leaked_bytes = 64;
    withdraw_row(at->rows.items[2], WRONG);
  }
  run->partial = true;
  APPEND(run->failures,
         NEW(struct failure, .problem = "toy", .label = "turbo", .status = WRONG,
             .what = "answered 3", .shape = {.size = 3, .steps = 1}, .legality = JUDGE_LEGAL,
             .input = "it.in", .repeat = "gridbench solve toy it.in"));
  attach(run, "it.in", "7 8 9\n");
  const struct words outputs = WORDS(on_terminal(run, briefly), in_summary(run), on_page(run));
  FOR_EACH (output, outputs) {
    says(output, "plain† keeps state");
    says(output, "plain§ prints while it solves, so its time includes printing");
    says(output, "clever leaks up to 64 B of the heap");
    says(output, "This run is partial");
    says(output, "Failed: toy turbo: wrong. It answered 3. The input has ");
    says(output, "and a judge could give it: 7 8 9 To repeat it: gridbench solve toy it.in");
    says(output, "clever is the fastest");
    says(output, "Not ranked: turbo (wrong).");
    lacks(words_of(output), "turbo wrong");
    lacks(words_of(output), "easy: wrong");
  }
}

TEST(a_run_with_no_times_still_has_a_report) {
  struct run *run = made_up_run(NULL);
  FOR_EACH (at, run->problems.items[0]->main_suite) {
    at->comparisons.count = 0;
    FOR_EACH (row, at->rows)
      withdraw_row(row, CRASHED);
  }
  APPEND(run->failures, NEW(struct failure, .problem = "toy", .label = "plain", .status = CRASHED));
  says(on_terminal(run, in_full), "No strategy has a time.");
  says(on_page(run), "Failed: toy plain: crashed");
}

TEST(a_page_lists_only_the_families_that_were_used) {
  struct run *run = made_up_run(NULL);
  has(on_page(run), "Much.");
  run->problems.items[0]->main_suite.count--;
  lacks(on_page(run), "Much.");
}

TEST(text_stays_text) {
  struct run *run = made_up_run(NULL);
  struct problem_entry *problem = run->problems.items[0];
  problem->families.items[0]->name = "'=<b>&`touch x`,\"a_b|c\" \\n 한글 #@";
  problem->strategies.items[2]->name = "a\033[2J\001fjavascript:x\002b\003\377";
  problem->link = "javascript:alert(1)";
  APPEND(run->failures,
         NEW(struct failure, .label = "<b>&", .status = WRONG, .input = "javascript:a b).in"));
  attach(run, "javascript:a b).in", "</pre>\n");
  const char *page = on_page(run);
  has(page, "'=&lt;b&gt;&amp;`touch x`,&quot;a_b|c&quot; \\n 한글 #@");
  has(page, "&lt;/pre&gt;");
  lacks(page, "<b>&");
  lacks(page, "href=\"javascript:");
  has(in_summary(run), "'=\\<b\\>\\&\\`touch x\\`,\"a\\_b\\|c\" \\\\n 한글 \\#\\@");
  const struct words outputs = WORDS(page, in_summary(run), on_terminal(run, in_full));
  FOR_EACH (output, outputs)
    assert_null(strpbrk(output, "\001\002\003\033\377"));
}

TEST(long_names_and_sweeps_fit_in_80_columns) {
  struct run *run = made_up_run(NULL);
  struct problem_entry *problem = run->problems.items[0];
  const char *long_name = "a-very-long-name-that-goes-on-and-on";
  problem->families.items[0]->name = text("%s-A", long_name);
  problem->families.items[1]->name = text("%s-B", long_name);
  problem->strategies.items[2]->name = text("%s-C", long_name);
  for (int64_t size = 1; size <= 20; size++)
    made_up_case(problem, 0, SIZE_SWEEP, size, (double[]){300, 200, 100 + (double)size});
  const char *output = on_terminal(run, in_full);
  has(output, text("%s-A", long_name));
  has(output, "120 ns");
  const struct words lines = lines_of(output);
  FOR_EACH (line, lines)
    assert_in_range(strlen(replaced(replaced(line, "×", "x"), "µ", "u")), 0, 80);
}

int main(void) {
  remember_self("gridbench");
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(figures_have_two_digits_unless_they_need_three),
      cmocka_unit_test(an_estimate_is_within_its_interval_as_printed),
      cmocka_unit_test(the_compiler_has_its_own_name),
      cmocka_unit_test(the_order_changes_only_where_two_clearly_change_places),
      cmocka_unit_test(the_counts_give_one_reason_or_say_that_they_have_none),
      cmocka_unit_test(a_loss_in_the_mean_goes_wherever_the_time_does),
      cmocka_unit_test(a_tie_shows_its_estimate),
      cmocka_unit_test(a_difference_that_the_rows_seem_to_deny_is_explained),
      cmocka_unit_test(a_sweep_says_where_each_step_pays),
      cmocka_unit_test(a_tuned_strategy_is_set_against_its_plain_version),
      cmocka_unit_test(marks_failures_and_an_interruption_are_always_shown),
      cmocka_unit_test(a_run_with_no_times_still_has_a_report),
      cmocka_unit_test(a_page_lists_only_the_families_that_were_used),
      cmocka_unit_test(text_stays_text),
      cmocka_unit_test(long_names_and_sweeps_fit_in_80_columns),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
