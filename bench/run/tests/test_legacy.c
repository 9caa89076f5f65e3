// The runs of earlier releases open whole, with the verdicts that they were saved with.
#include "bench/run/tests/saved_runs.h"

#include "bench/base/csv_reader.h"
#include "bench/run/failures.h"
#include "bench/run/summary.h"

static struct comparison change_in(const struct run *run, const char *now, const char *then) {
  return comparison_of(row_labelled(run, now), row_labelled(run, then));
}

TEST(every_cell_of_a_summary_survives) {
  const struct words releases =
      WORDS("1.0.0", "1.1.0", "1.2.0", "1.2.0-gate", "1.2.0-try", "2.0.0");
  FOR_EACH (release, releases) {
    const char *path = text(SAVED "%s", release);
    const struct run *run = load_run(path);
    FOR_EACH (sentence, run->damage)
      assert_says(sentence, "benchmark.json is missing"); // the first two were kept without it
    const struct csv_table *before = read_csv(text("%s/summary.csv", path));
    const struct csv_table *after = read_csv(text("%s/summary.csv", saved(run)));
    assert_int_equal(after->records.count, before->records.count);
    for (size_t i = 0; i < before->records.count; i++)
      FOR_EACH (column, before->columns)
        if (!words_contain(WORDS("pool", "disturbed_inputs"), column))
          assert_string_equal(cell_text(after->records.items[i], column),
                              cell_text(before->records.items[i], column));
  }
}

static void assert_verdicts_give_the_ranks(const struct run *run) {
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (row, at->rows) {
      size_t rank = 1;
      FOR_EACH (other, at->rows)
        if (other->build == row->build && comparison_of(other, row).verdict == FASTER)
          rank++;
      if (row->status == OK)
        assert_int_equal(rank, (size_t)row->rank);
    }
}

TEST(no_verdict_contradicts_a_rank) {
  const struct words releases =
      WORDS("1.0.0", "1.1.0", "1.2.0", "2.0.0", "made-up-1.0.0", "made-up-1.1.0");
  FOR_EACH (release, releases)
    assert_verdicts_give_the_ranks(load_run(text(SAVED "%s", release)));
  // By the ratios turbo is clearly faster than plain, which this rank denies.
  const struct run *run = load_run(
      edited(copy_of(SAVED "made-up-1.0.0"), "summary.csv", "490.0000,520.0000,3", "490,520,2"));
  assert_verdicts_give_the_ranks(run);
}

static void assert_close(double worked_out, double as_saved, double last_digit) {
  if (fabs(worked_out - as_saved) > last_digit + as_saved / 10000)
    fail_msg("%f was saved as %f", worked_out, as_saved);
}

// These releases set no slice aside, so today's rule must give their figures.
TEST(a_summary_can_be_worked_out_again_from_its_samples) {
  const struct words releases = WORDS("1.0.0", "1.1.0");
  FOR_EACH (release, releases) {
    const struct cases as_saved = all_cases(load_run(text(SAVED "%s", release)));
    struct run *run = load_run(text(SAVED "%s", release));
    summarise(run);
    const struct cases again = all_cases(run);
    for (size_t c = 0; c < again.count; c++)
      for (size_t r = 0; r < again.items[c]->rows.count; r++) {
        struct row *row = again.items[c]->rows.items[r];
        struct row *expected = as_saved.items[c]->rows.items[r];
        if (row->status != OK)
          continue;
        assert_true(row->rounds > 0 && row->rounds == expected->rounds);
        assert_close(row->time.median, expected->time.median, 0.01);
        assert_close(row->time.low, expected->time.low, 0.01);
        assert_close(row->time.high, expected->time.high, 0.01);
        assert_close(row->ratio.median, expected->ratio.median, 0.002 * row->ratio.median);
        assert_close(step_of(row).usual.speedup.median, step_of(expected).usual.speedup.median,
                     0.001);
        if (strcmp(release, "1.0.0") == 0) // 1.1.0 widened the intervals of its ratios
          assert_true(row->rank == expected->rank);
      }
  }
}

TEST(a_saved_verdict_is_not_judged_again) {
  const struct run *run = load_run(edited(copy_of(SAVED "made-up-1.1.0"), "summary.csv",
                                          "6,5.88,6.12,faster", "6,5.88,6.12,tie"));
  assert_int_equal(step_of(row_labelled(run, "clever")).verdict, UNDECIDED);
}

TEST(builds_and_versions_face_the_right_way) {
  const struct run *run = load_run(SAVED "made-up-1.1.0");
  const struct comparison build = change_in(run, "plain built by cc -O3", "plain");
  assert_true(build.verdict == FASTER && build.usual.speedup.median == 2);
  const struct comparison change = change_in(run, "clever", "clever at old");
  assert_true(change.verdict == SLOWER && change.usual.speedup.median == 0.8);
  assert_int_equal(change_in(run, "plain", "plain at old").verdict, SAME_CODE);
  assert_int_equal(run->gate, GATE_FAILED); // it has a slowdown_1
}

TEST(a_gate_that_failed_in_the_mean_is_slower) {
  const char *path = copy_of(SAVED "1.2.0-gate");
  const struct run *run = load_run(path);
  assert_true(run->gate == GATE_FAILED && run->gate_threshold == 0.05);
  struct comparison change = change_in(run, "flat-array", "flat-array at HEAD");
  assert_true(change.verdict == SLOWER && change.gate == GATE_FAILED);
  assert_true(change.usual.verdict == UNDECIDED && change.mean.verdict == SLOWER);
  assert_true(change.mean.speedup.median == 0.539987);

  // Without a gate, only comparison.md says so.
  edited(path, "run.csv", "gate,failed", "gate,");
  edited(path, "run.csv", "slowdown_1", "other");
  edited(path, "summary.csv", ",undecided,1\r", ",undecided,\r");
  change = change_in(load_run(path), "flat-array", "flat-array at HEAD");
  assert_true(change.verdict == SLOWER && change.gate == NO_GATE);

  // And fails_gate is enough by itself.
  edited(path, "comparison.md", "in the mean", "");
  assert_int_equal(change_in(load_run(path), "flat-array", "flat-array at HEAD").verdict,
                   UNDECIDED);
  edited(path, "summary.csv", ",undecided,\r", ",undecided,1\r");
  assert_int_equal(change_in(load_run(path), "flat-array", "flat-array at HEAD").verdict, SLOWER);
}

TEST(each_exponent_has_its_own_range) {
  const struct run *run = load_run(SAVED "made-up-1.0.0");
  const struct rows rows = run->problems.items[0]->sweeps.items[0]->items[0]->rows;
  assert_true(rows.items[0]->exponent_from == 1 && rows.items[0]->exponent_to == 10);
  assert_true(rows.items[1]->exponent_from == 1 && rows.items[1]->exponent_to == 100);
  assert_string_equal(rows.items[0]->growth, "4.0");
}

TEST(a_run_of_try_has_its_programs_and_counterexample) {
  const struct run *run = load_run(SAVED "1.2.0-try");
  assert_true(run->whole_process);
  assert_int_equal(run->programs.count, 5);
  assert_string_equal(attachment_named(run, "wrong.c.counterexample.out"),
                      file_in(SAVED "1.2.0-try", "wrong.c.counterexample.out"));
}

TEST(the_failures_of_format_2_become_data) {
  const struct run *old = load_run(SAVED "2.0.0");
  const struct run *const runs[] = {old, load_run(saved(old))};
  for (size_t i = 0; i < 2; i++) {
    const struct run *run = runs[i];
    assert_string_equal(account_of_failures(run), file_in(SAVED "2.0.0", "failures.txt"));
    assert_int_equal(run->notes.count + run->warnings.count, 0);
    const struct failure *wrong = run->failures.items[0];
    assert_string_equal(wrong->label, "cached-groups");
    assert_string_equal(attachment_named(run, wrong->answer), "8\n");
    assert_true(wrong->status == WRONG && !wrong->is_in_revision);
    assert_true(run->failures.items[1]->is_in_revision);
    assert_int_equal(change_in(run, "bfs-per-move", "bfs-per-move at HEAD").gate, GATE_FAILED);
  }
  const char *facts = file_in(saved(old), "run.csv");
  assert_says(facts,
              "failure_1,\"dice cached-groups: wrong. It answered 9, but the answer is 8.\"");
  assert_says(facts, "comparison_1,dice eager-groups at HEAD: crashed. It ended with signal 4");
}

TEST(the_failures_of_format_1_become_data) {
  const char *path = copy_of(SAVED "made-up-1.0.0");
  assert_string_equal(account_of_failures(load_run(path)),
                      "toy broken: wrong, so it has no times.\n");
  write_file(text("%s/failures.txt", path),
             "toy broken: wrong. It answered 1. To repeat it:\n  solve it\n");
  assert_string_equal(account_of_failures(load_run(path)),
                      "toy broken: wrong. It answered 1.\nTo repeat it:\n  solve it\n");
  assert_string_equal(account_of_failures(load_run(SAVED "1.2.0-try")),
                      "dice wrong.c: wrong. It failed as a process.\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_cell_of_a_summary_survives),
      cmocka_unit_test(no_verdict_contradicts_a_rank),
      cmocka_unit_test(a_summary_can_be_worked_out_again_from_its_samples),
      cmocka_unit_test(a_saved_verdict_is_not_judged_again),
      cmocka_unit_test(builds_and_versions_face_the_right_way),
      cmocka_unit_test(a_gate_that_failed_in_the_mean_is_slower),
      cmocka_unit_test(each_exponent_has_its_own_range),
      cmocka_unit_test(a_run_of_try_has_its_programs_and_counterexample),
      cmocka_unit_test(the_failures_of_format_2_become_data),
      cmocka_unit_test(the_failures_of_format_1_become_data),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
