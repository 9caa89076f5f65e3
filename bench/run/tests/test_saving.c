// A run reads back as it was saved, and its files are as bench/manual/results.md says.
#include "bench/run/tests/same_run.h"

#include "bench/run/files/parts.h"
#include "bench/run/judge.h"
#include "bench/run/summary.h"

enum { ROUNDS = 8 };

static void play(struct row *row, enum stage stage, bool is_pass, size_t round, double ns) {
  add_sample((struct sample){.row = row,
                             .stage = stage,
                             .is_pass = is_pass,
                             .round = round,
                             .iterations = 3,
                             .ns = ns,
                             .wall_ns = ns + 5,
                             .probe_ns = 700,
                             .disturbed = round == 2});
}

// `clever` is twice as fast as `plain`; the other build takes twice as long; and the revision takes
// as long on the usual input, but half as long in the mean.
static void time_case(struct bench_case *at) {
  for (size_t round = 0; round <= ROUNDS; round++) {
    const enum stage stage = round == 0 ? PILOT_STAGE : MAIN_STAGE;
    if (at->control)
      play(at->control, stage, false, round, 40000);
    FOR_EACH (row, at->rows) {
      const double factor = row->build->kind == COMPILER_BUILD ? 2 : 1;
      const double ns = (4000 + 8 * (double)round) * (double)at->shape.size * factor;
      if (row->status == OK)
        play(row, stage, false, round, ns / (double)row->strategy->order);
    }
  }
  FOR_EACH (change, at->comparisons) {
    if (change->kind != VERSIONS || change->subject->status != OK)
      continue;
    change->mean.stage = CONFIRM_STAGE;
    change->mean.risk = 0.025;
    change->worst_input = 3;
    change->worst_subject_ns = 9000.5;
    change->worst_baseline_ns = 100.25;
    for (size_t pass = 0; pass < ROUNDS; pass++) {
      play(change->subject, CONFIRM_STAGE, true, ROUNDS + 1 + pass, 8000 + 2 * (double)pass);
      play(change->baseline, CONFIRM_STAGE, true, ROUNDS + 1 + pass, 4000);
    }
  }
}

static void add_timed_case(struct problem_entry *problem, const struct family_entry *family,
                           enum suite suite, struct shape shape, int64_t setting) {
  struct bench_case *at = add_case(problem, family, suite, shape, setting);
  at->pool = 16;
  FOR_EACH (build, problem->run->builds)
    FOR_EACH (strategy, problem->strategies)
      if (build->kind == OWN_BUILD ||
          ((suite == MAIN_SUITE || suite == SMALL_SUITE) && !strategy->tuned))
        add_row(at, strategy, build)->status = strategy->tuned ? CRASHED : OK;
  if (suite == MAIN_SUITE)
    add_control(at->rows.items[0]);
  list_comparisons(at);
  time_case(at);
}

static void describe_problem(struct problem_entry *problem) {
  problem->description = "=A toy; \"quoted\".";
  problem->file = "my toy.c";
  problem->has_no_steps = true;
  problem->shows_rate = true;
  problem->size_means = "side";
  problem->steps_means = "turns";
  problem->judge_size = 10;
  problem->judge_steps = 100;
  problem->judge_seconds = 1.5;
  problem->judge_megabytes = 512;
  problem->rules = text("First.\n%0100000d\n", 7);
  problem->input_format = "One line.\n";
  problem->example = "  1 2 \n\n-3\n";
  problem->whole_example = "In:\n 4\n";
  problem->link = "https://example.org/toy";
  problem->caption = "Dots.";
  struct picture *picture = NEW(struct picture, .family = "random", .setting = 2);
  APPEND(picture->points, (struct picture_point){PATH_LAYER, 1, 2, -3});
  APPEND(problem->pictures, picture);
  add_word(&problem->removed, "gone");
  APPEND(problem->strategies, NEW(struct strategy_entry, .name = "plain", .description = "Plain.",
                                  .source = "plain.c", .order = 1, .remark = "the usual"));
  APPEND(problem->strategies,
         NEW(struct strategy_entry, "clever", .order = 2, .builds_on = "plain"));
  APPEND(problem->strategies, NEW(struct strategy_entry, "broken", .order = 3, .tuned = true,
                                  .plain_version = "clever"));
}

static void add_details(struct row *row) {
  row->checker = BY_PEERS;
  row->marks = (struct marks){.keeps_state = true, .prints = true, .near_call_cost = true};
  row->mean_ns = 11.25;
  row->worst_ns = 12.5;
  row->worst_input = 13;
  row->timed_inputs = 14;
  row->work = (struct estimate){1.5, -2.5, 3.5};
  row->allocations = 15;
  row->peak_bytes = 16;
  row->leaked_bytes = 17;
  row->counts = (struct counts){18, 19, 20};
  row->allocator_instructions = 21;
  row->counted_inputs = 22;
  APPEND(row->costs, NEW(struct line_cost, "solve", "plain.c", 2, .counts = {17.5, 19, 20}));
  APPEND(row->costs, NEW(struct line_cost, LIBRARY_FUNCTION, "", 0, .counts = {0.5, 0, 0}));
}

static struct run *made_up_run(void) {
  struct run *run = new_run();
  const char **facts[] = {&run->version,     &run->date,
                          &run->commit,      &run->command,
                          &run->repeat,      &run->cpu,
                          &run->system,      &run->isa,
                          &run->compiler,    &run->flags,
                          &run->clock,       &run->benchmark_version,
                          &run->counted_isa, &run->counted_caches,
                          &run->not_counted, &run->merge_base};
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
    *facts[i] = text("-fact %zu", i);
  run->seed = UINT64_MAX;
  run->partial = true;
  run->margin = 0.025;
  run->gate_threshold = 0.05;
  run->checked_inputs = 200;
  run->calm_probe_ns = 800;
  add_word(&run->warnings, "One.");
  add_word(&run->warnings, "Two.");
  APPEND(run->failures, NEW(struct failure, .problem = "toy", .label = "broken", .status = CRASHED,
                            .what = "ended", .keeps_state = true, .shape = {.size = 3, .steps = 4},
                            .legality = NOT_JUDGE_LEGAL, .input = "it.in", .answer = "it.out",
                            .repeat = "solve 'it,'", .sanitize = "solve --sanitize"));
  APPEND(run->failures, NEW(struct failure, .label = "broken at @~1", .status = WRONG,
                            .is_in_revision = true, .recipe = "shuffled, size 17"));
  add_word(&run->notes, "It is new.");
  run->builds.items[0]->unoptimised = true;
  APPEND(run->builds, NEW(struct build, COMPILER_BUILD, "cc -O0", "cc 1.0", .unoptimised = true));
  APPEND(run->builds, NEW(struct build, REVISION_BUILD, "@~1", "abc1234", .unoptimised = false));
  APPEND(run->sources, NEW(struct source_file, "plain.c", lines_of("  int a; \n\n-1;\n")));
  attach(run, "it.in", "3 4\n\t5\n");

  struct problem_entry *problem = add_problem(run, "toy");
  describe_problem(problem);
  const struct words names = WORDS("random", " random", "random ", "=\"a\",'b");
  FOR_EACH (name, names) {
    APPEND(problem->families,
           NEW(struct family_entry, name, "A family.", "knots", .checksum = "x12"));
    add_timed_case(problem, family_named(problem, name), MAIN_SUITE, (struct shape){10, 100}, 0);
  }
  for (int64_t value = 1; value <= 4; value++)
    add_timed_case(problem, problem->families.items[0], SIZE_SWEEP, (struct shape){value, 100}, 0);
  for (int64_t value = 1; value <= 2; value++)
    add_timed_case(problem, problem->families.items[0], SETTING_SWEEP, (struct shape){10, 100},
                   value);
  const struct shape small_shapes[] = {{1, 1}, {1, 100}, {10, 1}};
  for (size_t i = 0; i < sizeof small_shapes / sizeof *small_shapes; i++)
    add_timed_case(problem, problem->families.items[0], SMALL_SUITE, small_shapes[i], 0);
  struct row *stopped = problem->sweeps.items[0]->items[3]->rows.items[2];
  stopped->status = TOO_SLOW;
  stopped->bound_ns = 1e10;
  add_details(row_labelled(run, "plain"));
  summarise(run);
  return run;
}

TEST(a_run_reads_back_as_it_was) {
  struct run *run = made_up_run();
  struct comparison *change = comparisons_of_kind(run, VERSIONS).items[0];
  change->unfinished = true;
  change->other_inputs = true;
  change->unfinished_size = 7;
  change->unfinished_steps = 8;
  change->usual.verdict = SLIGHTLY_FASTER; // which its samples would never give
  same_run(run, load_run(saved(run)));
}

TEST(the_summary_can_be_worked_out_again_from_the_samples) {
  const struct run *run = made_up_run();
  struct run *loaded = load_run(saved(run));
  row_labelled(loaded, "clever")->time = no_estimate;
  comparisons_of_kind(loaded, VERSIONS).items[0]->mean.speedup = no_estimate;
  summarise(loaded);
  same_run(run, loaded);
}

TEST(a_spreadsheet_may_sort_the_records) {
  const struct run *run = made_up_run();
  const char *path = saved(run);
  const struct words names = listed_files(path);
  FOR_EACH (name, names) {
    if (!strstr(name, ".csv") || strcmp(name, "profile.csv") == 0)
      continue;
    const struct words lines = lines_of(file_in(path, name));
    struct words reversed = {0};
    add_word(&reversed, lines.items[0]);
    for (size_t i = lines.count - 1; i > 0; i--)
      add_word(&reversed, lines.items[i]);
    write_file(text("%s/%s", path, name), joined_by(reversed, "\n"));
  }
  same_run(run, load_run(path));
}

static const char *cells(const struct csv_table *summary, const char *strategy, const char *build,
                         struct words columns) {
  struct words found = {0};
  FOR_EACH (record, summary->records)
    if (found.count == 0 && strcmp(cell_text(record, "strategy"), strategy) == 0 &&
        strcmp(cell_text(record, "build"), build) == 0)
      FOR_EACH (column, columns)
        add_word(&found, cell_text(record, column));
  return joined_by(found, ",");
}

TEST(the_summary_faces_the_right_way) {
  const struct csv_table *summary = read_csv(text("%s/summary.csv", saved(made_up_run())));
  const struct words step = WORDS("base", "speedup", "verdict", "versus", "checked");
  assert_string_equal(cells(summary, "clever", "", step), "plain,2.000000,faster,,reference");
  assert_string_equal(cells(summary, "broken", "", step), ",,,,");
  const struct words versus = WORDS("versus", "versus_verdict", "versus_tie", "versus_mean",
                                    "versus_mean_verdict", "fails_gate");
  assert_string_equal(cells(summary, "plain", "cc -O0", versus), "2.000000,slower,,,,");
  assert_string_equal(cells(summary, "plain", "@~1", versus),
                      "1.000000,tie,same,0.499563,faster,1");
  assert_string_equal(cells(summary, "plain", "", WORDS("marks")),
                      "keeps-state prints near-call-cost");
}

TEST(benchmark_json_has_the_slices_that_count) {
  const struct words lines = lines_of(file_in(saved(made_up_run()), "benchmark.json"));
  size_t count = 0;
  FOR_EACH (line, lines)
    if (strstr(line, "\"main/toy/=\\\"a\\\",'b/10/100/plain\""))
      count++;
  assert_int_equal(count, ROUNDS - 1); // one was disturbed
}

// The part of the page from the heading that names the file to the next heading; or if it has no
// heading, its line in the table of files.
static const char *section_on(const char *page, const char *file_name) {
  const char *start = strstr(page, text("\n## %s", file_name));
  if (!start) {
    const char *line = strstr(page, text("| `%s` |", file_name));
    assert_non_null(line);
    return first_line(line);
  }
  const char *end = strstr(start + 1, "\n## ");
  return end ? text("%.*s", (int)(end - start), start) : start;
}

TEST(every_file_and_column_is_explained) {
  const char *page = read_file("bench/manual/results.md", NULL);
  const struct csv_format *const formats[] = {
      &summary_format,  &comparisons_format, &samples_format, &facts_format,   &catalog_format,
      &problems_format, &pictures_format,    &sources_format, &profile_format, &failures_format};
  for (size_t i = 0; i < sizeof formats / sizeof(const struct csv_format *); i++) {
    const char *section = section_on(page, formats[i]->file_name);
    for (size_t column = 0; column < formats[i]->count; column++)
      assert_says(section, text("`%s`", formats[i]->columns[column].name));
  }
  const struct words names = listed_files(saved(made_up_run()));
  FOR_EACH (name, names)
    if (strcmp(name, "it.in") != 0)
      assert_says(page, text("`%s`", name));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_run_reads_back_as_it_was),
      cmocka_unit_test(the_summary_can_be_worked_out_again_from_the_samples),
      cmocka_unit_test(a_spreadsheet_may_sort_the_records),
      cmocka_unit_test(the_summary_faces_the_right_way),
      cmocka_unit_test(benchmark_json_has_the_slices_that_count),
      cmocka_unit_test(every_file_and_column_is_explained),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
