// A file that was cut, lost or spoiled is named, so that no failure can vanish with it.
#include "bench/run/tests/saved_runs.h"

static void load_or_complain(const char *path) {
  const struct run *run = load_run(path);
  if (run->damage.count == 0)
    return;
  say("%s", joined_by(run->damage, " "));
  exit(CANNOT_DO);
}

// Why the run was refused, or what its damage is.
static const char *complaint_about(const char *path) {
  return refusal_of(load_or_complain, path);
}

static const char *in_todays_format(const char *name) {
  return saved(load_run(text(SAVED "%s", name)));
}

static void assert_cut_is_named(const char *path, const char *name, size_t length) {
  const char *whole = file_in(path, name);
  write_file(text("%s/%s", path, name), text("%.*s", (int)length, whole));
  const char *complaint = complaint_about(path);
  if (!strstr(complaint, name))
    fail_msg("%s was cut to %zu bytes, and the message is \"%s\"", name, length, complaint);
  write_file(text("%s/%s", path, name), whole);
}

// At the start and in the middle of every line.
static void assert_every_cut_is_named(const char *path, const char *name) {
  const char *whole = file_in(path, name);
  for (const char *line = whole; *line; line = strchr(line, '\n') + 1) {
    assert_cut_is_named(path, name, (size_t)(line - whole));
    assert_cut_is_named(path, name, (size_t)(line - whole) + strcspn(line, "\r\n") / 2);
  }
}

TEST(run_csv_cut_anywhere_is_named) {
  const char *path = in_todays_format("1.2.0-gate");
  assert_every_cut_is_named(path, "run.csv");
  assert_cut_is_named(path, "run.csv", strlen(file_in(path, "run.csv")) - strlen("1\r\n"));
}

TEST(an_old_run_csv_that_has_lost_its_gate_is_named) {
  // Its last line is a warning, and nothing shows when all of that is gone.
  const char *path = copy_of(SAVED "1.2.0-gate");
  const char *whole = file_in(path, "run.csv");
  assert_cut_is_named(path, "run.csv", strlen(whole) - 10);
  edited(path, "run.csv", strstr(whole, "warning_1"), "");
  assert_every_cut_is_named(path, "run.csv");

  // 1.1.0 had only its last sentences to show that the gate failed.
  path = edited(copy_of(SAVED "made-up-1.1.0"), "run.csv", "--explain", "--fail-slower 10");
  assert_string_equal(complaint_about(path), "");
  whole = file_in(path, "run.csv");
  assert_cut_is_named(path, "run.csv", (size_t)(strstr(whole, "slowdown_1") - whole));
  edited(path, "run.csv", "--fail-slower 10", "");
  whole = file_in(path, "run.csv");
  assert_cut_is_named(path, "run.csv", (size_t)(strstr(whole, "failure_1") - whole));
}

TEST(programs_csv_cut_anywhere_is_named) {
  assert_every_cut_is_named(in_todays_format("1.2.0-try"), "programs.csv");

  // In format 1 that can be known of every cut that loses one of the user's programs.
  const char *path = copy_of(SAVED "1.2.0-try");
  const char *whole = file_in(path, "programs.csv");
  for (size_t order = 1; order <= 4; order++)
    assert_cut_is_named(path, "programs.csv",
                        (size_t)(strstr(whole, text("dice,%zu,", order)) - whole));
  unlink(text("%s/programs.csv", path));
  unlink(text("%s/.manifest", path));
  assert_says(complaint_about(path), "programs.csv is missing or cut short");
}

TEST(any_file_that_is_cut_or_missing_is_named) {
  const struct words runs = WORDS("1.2.0-try", "2.0.0", "made-up-1.1.0");
  FOR_EACH (run, runs) {
    const char *path = in_todays_format(run);
    assert_string_equal(complaint_about(path), "");
    const struct words names = listed_files(path);
    FOR_EACH (name, names) {
      const char *whole = file_in(path, name);
      size_t last_line = strlen(whole) - 1;
      while (last_line > 0 && whole[last_line - 1] != '\n')
        last_line--;
      assert_cut_is_named(path, name, last_line);
      unlink(text("%s/%s", path, name));
      assert_says(complaint_about(path), name);
      write_file(text("%s/%s", path, name), whole);
    }
  }
}

static const char *complaint_after(const char *run, const char *name, const char *from,
                                   const char *to) {
  return complaint_about(edited(copy_of(text(SAVED "%s", run)), name, from, to));
}

TEST(any_file_of_another_run_is_named) {
  struct run *other = load_run(SAVED "2.0.0");
  other->date = "another day";
  FOR_EACH (attachment, other->attachments)
    attachment->content = text("7%s", attachment->content);
  other->failures.items[0]->what = "answered 10";
  row_labelled(other, "bfs-per-move")->samples.items[0]->ns++;
  const char *others = saved(other);
  const struct words names = listed_files(others);
  FOR_EACH (name, names) {
    const char *path = in_todays_format("2.0.0");
    write_file(text("%s/%s", path, name), file_in(others, name));
    assert_says(complaint_about(path), name);
    assert_says(complaint_about(path), "from another run");
  }
  // Format 2 has only what its files repeat of each other.
  assert_says(complaint_after("2.0.0", "run.csv", "gate,failed", "gate,passed"),
              "run.csv does not say so");
  assert_says(complaint_after("2.0.0", "comparisons.csv", "versions,0.2", "versions,0.9"),
              "comparisons.csv:");
}

// In the first two records, and in all of run.csv.
static void assert_every_emptied_cell_is_named(const char *path, const char *name) {
  const char *whole = file_in(path, name);
  const char *end = strchr(whole, '\n');
  for (int i = 0; i < 2 && end[1]; i++)
    end = strchr(end + 1, '\n');
  if (strcmp(name, "run.csv") == 0)
    end = whole + strlen(whole);
  for (const char *cell = strchr(whole, '\n') + 1; cell < end;) {
    const char *after = cell;
    while (*after == '"')
      after = strchr(after + 1, '"') + 1;
    after += strcspn(after, ",\r");
    write_file(text("%s/%s", path, name), text("%.*s%s", (int)(cell - whole), whole, after));
    if (after > cell)
      assert_says(complaint_about(path), name);
    cell = after + (*after == ',' ? strlen(",") : strlen("\r\n"));
  }
  write_file(text("%s/%s", path, name), whole);
}

TEST(any_cell_that_was_emptied_is_named) {
  const char *path = in_todays_format("2.0.0");
  const struct words names = listed_files(path);
  FOR_EACH (name, names)
    if (ends_with(name, ".csv"))
      assert_every_emptied_cell_is_named(path, name);
  const char *speedup = strstr(file_in(SAVED "2.0.0", "comparisons.csv"), "versions,0.2");
  assert_says(
      complaint_after(
          "2.0.0", "comparisons.csv",
          text("%.*s", (int)(strchr(speedup + strlen("versions,"), ',') - speedup), speedup),
          "versions,"),
      "found \"\" in column speedup");
}

TEST(an_empty_account_loses_no_failure) {
  const char *path = copy_of(SAVED "2.0.0");
  write_file(text("%s/failures.txt", path), "");
  assert_says(complaint_about(path), "failures.txt is cut short");
  assert_int_equal(load_run(path)->failures.count, 2);
}

TEST(a_seed_that_a_spreadsheet_rounded_is_whole_again) {
  const struct words forms = WORDS("1.23456789012346E+018", "1.23457E+18", "1234567890123460000");
  FOR_EACH (form, forms) {
    const char *path = edited(copy_of(SAVED "2.0.0"), "run.csv", "seed,1", text("seed,%s", form));
    edited(path, "run.csv", "--seed 1", "--seed 1234567890123456789");
    assert_int_equal(load_run(path)->seed, 1234567890123456789);
  }
}

TEST(what_does_not_fit_the_summary_is_named_and_left_out) {
  const char *path = edited(copy_of(SAVED "made-up-1.1.0"), "samples.csv", ",12000,", ",13000,");
  edited(path, "profile.csv", ",9900,", ",900,");
  const struct run *run = load_run(path);
  assert_says(run->damage.items[0],
              "samples.csv and summary.csv disagree, as at line 2 of summary.csv");
  assert_says(run->damage.items[1],
              "profile.csv and summary.csv disagree, as at line 3 of summary.csv");
  assert_int_equal(row_labelled(run, "plain")->samples.count, 0);
  assert_true(row_labelled(run, "plain")->time.median == 12000);
  assert_int_equal(row_labelled(run, "clever")->costs.count, 0);
  assert_says(
      complaint_after("made-up-1.1.0", "samples.csv", "turbo,old,1,5,20200", "memo,old,1,5,1"),
      "disagree, as at line 21 of samples.csv");
  assert_says(complaint_after("made-up-1.1.0", "sources.csv", "plain.c,2,", "plain.c,9,"),
              "sources.csv lacks or repeats lines of toy/plain.c");
}

TEST(a_run_that_was_cut_down_by_hand_still_opens) {
  const char *path = in_todays_format("made-up-1.1.0");
  struct words kept = {0};
  const struct words lines = lines_of(file_in(path, "summary.csv"));
  FOR_EACH (line, lines)
    if (!strstr(line, ",100,plain,") && !strstr(line, ",hard,"))
      add_word(&kept, replaced(line, ",clever,ok,", ",clever,too-slow,"));
  write_file(text("%s/summary.csv", path), joined_by(kept, "\n"));
  const struct run *run = load_run(path);
  assert_says(run->damage.items[0], "summary.csv is cut short");
  assert_says(joined_by(run->damage, " "), "comparisons.csv and summary.csv disagree");
  assert_null(strategy_named(run->problems.items[0], "plain"));
  assert_null(family_named(run->problems.items[0], "hard"));
  assert_int_equal(step_of(row_labelled(run, "turbo")).verdict, NOT_COMPARED);
}

TEST(an_unreadable_run_names_the_cause) {
  const struct {
    const char *file, *from, *to, *message;
  } spoils[] = {
      {"summary.csv", "median_ns", "median",
       "summary.csv:1: the header has no column \"median_ns\""},
      {"summary.csv", ",2000.00,", ",0,", "summary.csv:3: found \"0\" in column median_ns"},
      {"summary.csv", ",2000.00,", ",,", "summary.csv:3: found \"\" in column median_ns"},
      {"summary.csv", ",2100.00,", ",,",
       "in column high_ns, expected a number, since low_ns has one"},
      {"summary.csv", "wrong", "bad", "summary.csv:4: found \"bad\" in column status"},
      {"summary.csv", "easy,10,100,clever", "Easy,10,100,clever", "has no family \"Easy\""},
      {"summary.csv", "easy,10,100,clever", "easy,10,100,plain", "case and strategy as line 2"},
      {"samples.csv", "turbo,1,", "turbo,99999999,", "in column round"},
      {"run.csv", "seed,42", "seed,1.8E+19", "expected the seed with all its digits"},
      {"run.csv", "format_version,1", "format_version,4", "has format_version \"4\""},
  };
  for (size_t i = 0; i < sizeof spoils / sizeof *spoils; i++)
    assert_says(complaint_after("made-up-1.0.0", spoils[i].file, spoils[i].from, spoils[i].to),
                spoils[i].message);
  assert_says(complaint_about(SAVED "nowhere"), "there is no folder");
  assert_says(complaint_about(SAVED), "is not a complete run");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(run_csv_cut_anywhere_is_named),
      cmocka_unit_test(an_old_run_csv_that_has_lost_its_gate_is_named),
      cmocka_unit_test(programs_csv_cut_anywhere_is_named),
      cmocka_unit_test(any_file_that_is_cut_or_missing_is_named),
      cmocka_unit_test(any_file_of_another_run_is_named),
      cmocka_unit_test(any_cell_that_was_emptied_is_named),
      cmocka_unit_test(an_empty_account_loses_no_failure),
      cmocka_unit_test(a_seed_that_a_spreadsheet_rounded_is_whole_again),
      cmocka_unit_test(what_does_not_fit_the_summary_is_named_and_left_out),
      cmocka_unit_test(a_run_that_was_cut_down_by_hand_still_opens),
      cmocka_unit_test(an_unreadable_run_names_the_cause),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
