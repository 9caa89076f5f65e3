// What is said about a revision, other builds, an edit and two runs.
#include "bench/base/files.h"
#include "bench/report/tests/made_up.h"

static void says_everywhere(const struct run *run, const char *words) {
  says(on_terminal(run, briefly), words);
  says(note_text(run), words);
  says(in_summary(run), words);
  says(on_page(run), words);
}

static const char *last_line(const struct run *run) {
  const struct words lines = lines_of(on_terminal(run, briefly));
  return lines.items[lines.count - 1];
}

TEST(a_slower_mean_is_slower_though_the_usual_input_gained) {
  struct run *run = made_up_gate();
  change_clever(run, 0, about(1.3), about(1 / 1.8), GATE_FAILED);
  const char *words = "1.8× slower (1.78 to 1.82) in the mean over all inputs; on the usual input, "
                      "1.3× faster";
  says_everywhere(run, words);
  says_everywhere(run, "The gate of 5% against old failed.");
  says_everywhere(run, "The same machine code: plain and turbo.");
  says_everywhere(run, "6 compared (1 slower), 0 not compared.");

  run->gate_threshold = NO_FIGURE;
  change_clever(run, 0, about(1.3), about(1 / 1.8), NO_GATE);
  says_everywhere(run, words);
  assert_string_equal(last_line(run), "There is a regression against old.");
  assert_int_equal(describe_slowdowns(run).count, 0);
}

TEST(the_larger_loss_leads_with_a_command_for_both_sides) {
  struct run *run = made_up_gate();
  change_clever(run, 0, about(1 / 1.502), about(1 / 1.2), GATE_FAILED);
  change_clever(run, 1, about(1 / 1.031), about(1 / 2.3), GATE_FAILED);
  const char *command = "gridbench gen toy hard --size 10 --steps 100 --seed 47 | gridbench run "
                        "--problem toy --strategy clever --input - --against old";
  has(on_terminal(run, briefly), text("\n    %s\n", command));
  says_everywhere(run, command);
  says_everywhere(run, "from 4.00 µs to 900 µs");
  const struct words slowdowns = describe_slowdowns(run);
  assert_int_equal(slowdowns.count, 2);
  has(slowdowns.items[0], "on hard: 2.3× slower (2.28 to 2.32) in the mean");
  has(slowdowns.items[0], command);
  has(slowdowns.items[1], "on easy: 1.5× slower (1.49 to 1.52) on the usual input");

  main_case(run, 1)->pool = 1; // as for the user's own file
  lacks(on_terminal(run, briefly), "gen toy hard");
}

static void is_undecided(const struct run *run, const char *why) {
  assert_string_equal(last_line(run), text("The gate of 5%% against old is undecided: %s.", why));
  says_everywhere(run, why);
}

TEST(the_last_line_says_why_a_gate_is_undecided) {
  const struct estimate wide = {.median = 0.99, .low = 0.9, .high = 1.05};
  struct run *run = made_up_gate();
  change_clever(run, 0, wide, about(1), GATE_UNDECIDED);
  is_undecided(run, "an interval reaches past it");
  change_clever(run, 0, about(1), wide, GATE_UNDECIDED);
  is_undecided(run, "an interval reaches past it");
  says_everywhere(run, "in the mean over all inputs, undecided: 1.01× slower");
  change_clever(run, 0, about(1), no_estimate, GATE_UNDECIDED);
  is_undecided(run, "a mean is too slow to measure");
  says_everywhere(run, "the mean was not measured; the gate is undecided");
  withdraw_row(change_clever(run, 0, no_estimate, no_estimate, GATE_UNDECIDED)->baseline, WRONG);
  is_undecided(run, "the revision's copy fails");
  run = made_up_gate();
  change_clever(run, 0, no_estimate, no_estimate, GATE_UNDECIDED)->other_inputs = true;
  is_undecided(run, "families and answers both differ");

  run = made_up_gate();
  run->gate = GATE_UNDECIDED;
  main_case(run, 0)->rows.count--; // the revision's turbo
  add_word(&run->problems.items[0]->removed, "nitro");
  is_undecided(run, "a renaming is possible");
  says_everywhere(run, "never compared: nitro.");
  FOR_EACH (at, run->problems.items[0]->main_suite)
    at->rows.count = STRATEGIES;
  is_undecided(run, "nothing was compared");
}

TEST(a_revision_that_is_no_ancestor_names_the_merge_base) {
  struct run *run = made_up_gate();
  lacks(on_terminal(run, briefly), "ancestor");
  run->merge_base = "fedcba9";
  says_everywhere(run, "--against fedcba9");
  assert_string_equal(last_line(run), "The gate of 5% against old passed.");
}

TEST(what_was_not_measured_is_never_a_tie) {
  struct run *run = made_up_gate();
  change_clever(run, 0, about(1.001), about(1), NO_GATE);
  change_clever(run, 1, about(1 / 1.004), about(1), NO_GATE);
  says_everywhere(run, "a tie: from 1.004× slower to 1.001× faster");
  change_clever(run, 1, about(1 / 1.004), no_estimate, NO_GATE);
  says_everywhere(run, "the mean was not measured");

  struct comparison *change = change_clever(run, 1, no_estimate, no_estimate, GATE_FAILED);
  withdraw_row(change->subject, TOO_SLOW);
  change->unfinished = true;
  change->verdict = SLOWER;
  says_everywhere(run, "slower: now too-slow here, where the older version finished");
}

TEST(a_new_strategy_takes_one_line) {
  const struct run *run = made_up_gate();
  FOR_EACH (at, run->problems.items[0]->main_suite)
    at->rows.count--; // the revision's turbo
  says(on_terminal(run, briefly), "turbo all 2 not compared: new");
}

TEST(an_unoptimised_build_is_called_so) {
  struct run *run =
      made_up_run(NEW(struct build, .kind = COMPILER_BUILD, .name = "clang", .unoptimised = true));
  set_speedup(pair_in(main_case(run, 0), "plain", BUILDS), about(0.25));
  says(on_terminal(run, briefly), "clang (unoptimised) plain 12.0 µs 4.0× slower");
  has(in_summary(run), "| strategy | cc 1.0 | clang (unoptimised) |");

  run = made_up_run(NULL);
  run->builds.items[0]->unoptimised = true;
  has(on_terminal(run, briefly), "100 turns (unoptimised)\n");
  has(in_summary(run), "cc 1.0 (unoptimised):\n\n| strategy | time |");
}

static const char *comparing_clever(const struct run *run) {
  struct comparisons edits = {0};
  APPEND(edits, pair_in(main_case(run, 0), "clever", VERSIONS));
  start_capture();
  print_comparison(run, (struct words){0}, edits);
  return end_capture();
}

// Gives clever 20 rounds on the family, whose speed-ups lie evenly within `noise` of `speedup`.
static void time_clever(struct run *run, size_t family, double speedup, double noise) {
  struct comparison *change = change_clever(run, family, about(1), about(1), NO_GATE);
  drop_samples(change->subject);
  drop_samples(change->baseline);
  for (size_t round = 0; round < 20; round++) {
    const double luck = pow(1 + noise, ((double)round - 9.5) / 9.5);
    add_sample(
        (struct sample){.row = change->subject, .stage = MAIN_STAGE, .round = round, .ns = 1});
    add_sample((struct sample){
        .row = change->baseline, .stage = MAIN_STAGE, .round = round, .ns = speedup * luck});
  }
  judge(change);
}

TEST(an_edit_has_one_overall_figure_and_names_what_goes_against_it) {
  struct run *run = made_up_gate();
  time_clever(run, 0, 8, 0.01);
  time_clever(run, 1, 0.5, 0.01);
  const char *output = comparing_clever(run);
  says(output, "clever against old (0123abc) family before now change (95%) easy");
  says(output, "It is slower on hard. Overall: 2.0");
  says(output, "no time to solve every input of easy and hard");
  lacks(output, "plain");
  lacks(output, "heap");

  time_clever(run, 0, 1, 0.1);
  time_clever(run, 1, 1, 0.1);
  says(comparing_clever(run), "Overall: a change of at most 4.7% either way.");
  change_clever(run, 0, about(1), about(0.25), NO_GATE);
  change_clever(run, 1, about(1), about(1), NO_GATE);
  output = comparing_clever(run);
  says(output, "It is slower on easy. Overall, on the usual inputs:");
  lacks(output, "no time");
}

TEST(a_changed_heap_gets_a_line) {
  struct run *run = made_up_gate();
  lacks(note_text(run), "heap");
  change_clever(run, 1, about(1), about(1), GATE_PASSED)->subject->peak_bytes = 450000;
  const char *line = "The heap of clever peaks at 450 kB in 3 allocations on hard, against 1.50 kB "
                     "in 3 allocations: 300× more bytes.";
  says_everywhere(run, line);
  says(comparing_clever(run), line);
}

TEST(a_small_case_has_a_row_only_if_it_tells_more) {
  struct run *run = made_up_gate();
  struct problem_entry *problem = run->problems.items[0];
  for (size_t family = 0; family < 2; family++) {
    const struct bench_case *at =
        made_up_case(problem, family, SMALL_SUITE, 1, (double[]){3, 2, 1});
    struct comparison *change = pair_in(at, "clever", VERSIONS);
    set_speedup(change, about(family == 0 ? 1.0 / 170 : 2));
    set_finding(&change->mean, change->usual.speedup);
    change_clever(run, family, about(2), about(2), NO_GATE);
  }
  says_everywhere(run, "easy at side 1");
  says_everywhere(run, "170× slower");
  lacks(note_text(run), "hard at");
}

TEST(a_line_that_only_moved_has_not_changed) {
  struct run *run = made_up_gate();
  const struct comparison *change = change_clever(run, 0, about(0.5), no_estimate, NO_GATE);
  add_cost(change->baseline, "solve", 3, "  moved();", 5000);
  add_cost(change->baseline, "solve", 4, "  gone();", 1000);
  add_cost(change->subject, "solve", 4, "  moved();", 5000);
  add_cost(change->subject, "extra", 9, "  added();", 7000);
  const char *output = comparing_clever(run);
  says(output, "2.0× more instructions (from 6,000 to 12,000), with the largest changes in "
               "extra +7,000, solve -1,000;");
  says(output, "+7,000 clever.c:9: added(); -1,000 was clever.c:4: gone();");
  lacks(output, "moved");
}

static const char *side_by_side(const struct run *first, const struct run *second) {
  start_capture();
  print_two_runs(first, "a", second, "b");
  return end_capture();
}

// Gives plain, clever and turbo these times on hard, in the run's own build.
static struct run *with_times_on_hard(const double *ns) {
  struct run *run = made_up_run(NULL);
  run->problems.items[0]->main_suite.count--;
  made_up_case(run->problems.items[0], 1, MAIN_SUITE, 10, ns);
  return run;
}

TEST(two_runs_say_whether_the_ranking_holds) {
  const struct run *first = made_up_run(NULL);
  const char *output = side_by_side(first, with_times_on_hard((double[]){500, 700, 50}));
  says(output, "The ranking holds. Every clear");
  says(output, "clever 2nd 3.0× (2.97 to 3.03) 2nd 3.0×");
  lacks(output, "µs");
  says(side_by_side(first, with_times_on_hard((double[]){500, 500, 50})),
       "The ranking holds. No strategy overtakes another, though 1 of the 6");
  says(side_by_side(first, with_times_on_hard((double[]){500, 400, 50})),
       "In toy on hard, clever is faster than plain in the second run, but slower in the first");
  output = side_by_side(first, with_times_on_hard((double[]){40, 400, 50}));
  says(output, "The ranking changes.");
  says(output, "the fastest is turbo in the first run, and plain in the second run.");

  struct run *second = made_up_run(NULL);
  FOR_EACH (at, second->problems.items[0]->main_suite)
    FOR_EACH (pair, at->comparisons)
      set_speedup(pair, (struct estimate){.median = 1.2, .low = 0.9, .high = 1.5});
  says(side_by_side(first, second), "Whether the ranking holds is undecided.");
  withdraw_row(main_case(second, 1)->rows.items[1], WRONG);
  says(side_by_side(first, second), "toy clever fails (wrong) in the second run.");
}

TEST(two_runs_say_what_differs) {
  struct run *first = made_up_run(NULL);
  struct run *second = made_up_run(NULL);
  lacks(side_by_side(first, second), "differs");
  first->flags = "-O2";
  second->flags = "-O3";
  main_case(second, 1)->shape.size++;
  first->problems.items[0]->families.items[0]->checksum = "1a";
  second->problems.items[0]->families.items[0]->checksum = "2b";
  const char *output = side_by_side(first, second);
  says(output, "flags -O2 -O3");
  says(output, "toy at side 11 and");
  says(output, "contents of easy checksum 1a checksum 2b");
  lacks(output, "CPU");
  main_case(second, 0)->shape.size++;
  says(side_by_side(first, second), "The runs have no case in common");
}

TEST(builds_open_with_whether_the_ranking_holds_and_the_fastest_of_them) {
  struct run *run = made_up_run(NEW(struct build, .kind = COMPILER_BUILD, .name = "clang"));
  set_speedup(pair_in(main_case(run, 0), "turbo", BUILDS), about(2));
  const char *output = on_terminal(run, briefly);
  assert_true(starts_with(output, "The ranking holds."));
  says(output, "clever none is clearly faster than another turbo clang toy on");

  const struct bench_case *hard = main_case(run, 1);
  FOR_EACH (pair, hard->comparisons)
    if (pair->subject == hard->rows.items[STRATEGIES + 1] && pair->kind == STEP)
      set_speedup(pair, about(2));
  says(in_summary(run), "In toy on hard, clever is faster than plain with clang, but slower with");
}

int main(void) {
  remember_self("gridbench");
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_slower_mean_is_slower_though_the_usual_input_gained),
      cmocka_unit_test(the_larger_loss_leads_with_a_command_for_both_sides),
      cmocka_unit_test(the_last_line_says_why_a_gate_is_undecided),
      cmocka_unit_test(a_revision_that_is_no_ancestor_names_the_merge_base),
      cmocka_unit_test(what_was_not_measured_is_never_a_tie),
      cmocka_unit_test(a_new_strategy_takes_one_line),
      cmocka_unit_test(an_unoptimised_build_is_called_so),
      cmocka_unit_test(an_edit_has_one_overall_figure_and_names_what_goes_against_it),
      cmocka_unit_test(a_changed_heap_gets_a_line),
      cmocka_unit_test(a_small_case_has_a_row_only_if_it_tells_more),
      cmocka_unit_test(a_line_that_only_moved_has_not_changed),
      cmocka_unit_test(two_runs_say_whether_the_ranking_holds),
      cmocka_unit_test(two_runs_say_what_differs),
      cmocka_unit_test(builds_open_with_whether_the_ranking_holds_and_the_fastest_of_them),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
