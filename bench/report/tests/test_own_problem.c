// The report and the plots of a problem's file, which has no judge, rules or steps.
#include "bench/base/files.h"
#include "bench/report/tests/made_up.h"

// On one family, with a sweep of the size.
static struct run *run_of_a_file(void) {
  struct run *run = made_up_run(NULL);
  run->repeat = "gridbench bench 'my toy.c' --seed 40";
  struct problem_entry *problem = run->problems.items[0];
  problem->file = "my toy.c";
  problem->size_means = "numbers";
  problem->steps_means = NULL;
  problem->has_no_steps = true;
  problem->main_suite.count = 1;
  FOR_EACH (strategy, problem->strategies)
    strategy->source = problem->file;
  APPEND(run->sources, NEW(struct source_file, .name = problem->file,
                           .lines = lines_of("first();\nsecond();\n")));
  made_up_case(problem, 0, SIZE_SWEEP, 1, (double[]){100, 200, 90});
  made_up_case(problem, 0, SIZE_SWEEP, 100, (double[]){1600, 800, 180});
  return run;
}

static const char *kinds_of(struct plots plots) {
  struct words kinds = {0};
  FOR_EACH (plot, plots)
    add_word(&kinds, plot->kind);
  return joined_by(kinds, " ");
}

TEST(nothing_speaks_of_what_is_not_there) {
  const struct run *run = run_of_a_file();
  const char *page = page_text(run, PAGE, plots_of(run), "");
  const struct words outputs = WORDS(page, on_terminal(run, in_full));
  const struct words absent = WORDS("judge", "board", "game", "step", "clone", "nan", "(null)");
  FOR_EACH (output, outputs) {
    FOR_EACH (word, absent)
      lacks(words_of(output), word);
    says(output, "at 10 numbers");
    says(output, "loses at 1 number (");
  }
  has(page, "<pre>\ngridbench bench 'my toy.c' --seed 40\n");
  run->problems.items[0]->size_means = NULL;
  says(on_terminal(run, briefly), "at size 10 strategy");
}

TEST(no_plot_shows_nothing) {
  const struct run *run = run_of_a_file();
  const struct rows rows = main_case(run, 0)->rows;
  add_cost(rows.items[0], "first", 1, NULL, 500);
  add_cost(rows.items[0], "helper", 1, NULL, 500);
  assert_string_equal(kinds_of(plots_of(run)),
                      "ladder allocations memory times instructions size crossing-size");
  rows.items[0]->costs.items[1]->function = "first";
  FOR_EACH (row, rows)
    row->peak_bytes = 0;
  const struct plots plots = plots_of(run);
  assert_string_equal(kinds_of(plots), "ladder times size crossing-size");
  const char *page = page_text(run, PAGE, plots, "");
  lacks(page, "heap");
  has(page, "Every round");
}

TEST(a_rate_stands_beside_the_time) {
  const struct run *run = run_of_a_file();
  struct problem_entry *problem = run->problems.items[0];
  lacks(on_terminal(run, in_full), "/s");
  problem->shows_rate = true;
  says(on_terminal(run, briefly), "numbers/s");
  says(on_terminal(run, briefly), "clever 4.00 µs 2.50 M");
  problem->size_means = "bytes";
  main_case(run, 0)->shape.size = 10000;
  says(on_terminal(run, briefly), "plain 12.0 µs 0.83 GB/s");
  says(on_page(run), "10.0 GB/s");
  problem->size_means = "numbers";
  problem->families.items[0]->checksum = "of a file given to --input";
  says(on_terminal(run, briefly), "at 10,000 bytes");
  says(on_terminal(run, briefly), "plain 12.0 µs 0.83 GB/s");
}

TEST(a_bound_and_a_time_near_the_call_are_explained) {
  const struct run *run = run_of_a_file();
  const struct words notes = WORDS("GRIDBENCH_PATIENCE=10", "near the cost of the call");
  FOR_EACH (note, notes)
    lacks(words_of(on_terminal(run, in_full)), note);
  stop(main_case(run, 0)->rows.items[0], 10.9e9);
  main_case(run, 0)->rows.items[2]->marks.near_call_cost = true;
  const struct plots plots = plots_of(run);
  const struct words outputs = WORDS(on_terminal(run, briefly), page_text(run, PAGE, plots, ""));
  FOR_EACH (output, outputs) {
    says(output, "over 10 s");
    says(output, "1.00 µs¶");
    lacks(output, "4.00 µs¶");
    FOR_EACH (note, notes)
      says(output, note);
  }
  says(plots.items[0]->svg, "¶ This time");
}

TEST(a_stopped_point_loses_only_to_what_finished_under_its_bound) {
  const struct run *run = run_of_a_file();
  struct problem_entry *problem = run->problems.items[0];
  for (int64_t size = 1000; size <= 100000; size *= 10) {
    const double ns = 16e3 * (double)size;
    const struct rows rows =
        made_up_case(problem, 0, SIZE_SWEEP, size, (double[]){ns, ns, ns / 10})->rows;
    stop(rows.items[1], 100e6);
    if (size == 100000)
      stop(rows.items[0], 1e9);
  }
  const struct plots plots = plots_of(run);
  const char *summary = in_summary(run);
  says(summary,
       "pays at 100 (2.0× faster); loses at 1,000, where clever takes over 100 ms; not compared at "
       "10,000, where clever takes over 100 ms; both were stopped at 100,000.");
  says(summary,
       "pays from 1,000 to 10,000, where clever takes over 100 ms; not compared at 100,000");
  const char *svg = find_plot(plots, problem, "size", "easy")->svg;
  says(svg, "over 100 ms at 1,000");
  says(svg, "over 1 s at 100,000");
  has(svg, "stroke-dasharray");
}

TEST(the_source_is_shown_once) {
  const struct run *run = run_of_a_file();
  const struct rows rows = main_case(run, 0)->rows;
  for (size_t i = 0; i < 2; i++) {
    add_cost(rows.items[i], "solve", i + 1, NULL, 1000);
    rows.items[i]->costs.items[0]->file = "my toy.c";
  }
  const char *page = on_page(run);
  has(page, "<b>100%</b><i>1</i><code>first();");
  has(page, "<b>100%</b><i>2</i><code>second();");
  lacks(strstr(page, "second();"), "first();");
}

int main(void) {
  remember_self("gridbench");
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nothing_speaks_of_what_is_not_there),
      cmocka_unit_test(no_plot_shows_nothing),
      cmocka_unit_test(a_rate_stands_beside_the_time),
      cmocka_unit_test(a_bound_and_a_time_near_the_call_are_explained),
      cmocka_unit_test(a_stopped_point_loses_only_to_what_finished_under_its_bound),
      cmocka_unit_test(the_source_is_shown_once)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
