// One file for each form of output. With RENEW_GOLDEN in the environment it writes them anew.
#include "bench/base/files.h"
#include "bench/report/tests/made_up.h"

static void is_golden(const char *name, const char *output) {
  const char *path = text("bench/report/tests/golden/%s", name);
  if (getenv("RENEW_GOLDEN"))
    write_file(path, output);
  const struct words found = lines_of(output), expected = lines_of(read_file(path, NULL));
  for (size_t i = 0; i < found.count && i < expected.count; i++)
    if (strcmp(found.items[i], expected.items[i]) != 0)
      fail_msg(
          "%s:%zu has\n%s\nbut the output has\n%s\nbench/report/README.md says how to renew it",
          path, i + 1, expected.items[i], found.items[i]);
  assert_int_equal(found.count, expected.count);
}

static void add_statement(struct problem_entry *problem) {
  problem->rules = "Add them up.\nThen stop.\n";
  problem->example = "1  2  gives  3\n";
  problem->input_format = "One line has the numbers.\n";
  problem->whole_example = "1 2 3\nThe answer is 6.\n";
  problem->link = "https://example.org/1";
  problem->judge_size = 10;
  problem->judge_steps = 100;
  problem->judge_seconds = 1;
  problem->judge_megabytes = 1024;
}

static void add_sweep(struct problem_entry *problem) {
  made_up_case(problem, 1, SIZE_SWEEP, 2, (double[]){100, 200, 90});
  made_up_case(problem, 1, SIZE_SWEEP, 4, (double[]){1600, 800, 180});
  made_up_case(problem, 1, SIZE_SWEEP, 8, (double[]){25600, 3200, 360});
  FOR_EACH (at, *problem->sweeps.items[0])
    for (size_t i = 0; i < STRATEGIES; i++) {
      at->rows.items[i]->growth = WORDS("4.0", "2.0", "1.0").items[i];
      at->rows.items[i]->exponent_from = 2;
      at->rows.items[i]->exponent_to = 8;
    }
}

static struct run *whole_run(void) {
  struct run *run = made_up_run(NULL);
  run->date = "2000-01-01T00:00:00Z";
  run->repeat = "gridbench run --report --seed 40";
  run->noise_floor = 0.012;
  struct problem_entry *problem = run->problems.items[0];
  problem->strategies.items[0]->remark = "the usual solution";
  add_statement(problem);
  add_sweep(problem);
  const struct rows rows = main_case(run, 0)->rows;
  add_cost(rows.items[0], ALLOCATOR_FUNCTION, 0, NULL, 54000);
  add_cost(rows.items[0], "solve", 0, NULL, 20000);
  rows.items[0]->allocator_instructions = 54000;
  add_cost(rows.items[1], "solve", 2, NULL, 10000);
  rows.items[1]->allocator_instructions = 0;
  problem->strategies.items[1]->source = "toy/clever.c";
  APPEND(run->sources, NEW(struct source_file, .name = "toy/clever.c",
                           .lines = lines_of("// Cold.\n\tpush(\"</code>\");\n")));
  add_word(&run->warnings, "These figures are made up.");
  return run;
}

static struct plots ladder_of(const struct run *run) {
  struct plots plots = {0};
  APPEND(plots, NEW(struct plot, .problem = run->problems.items[0], .kind = "ladder", .subject = "",
                    .name = "toy-ladder", .description = "A ladder.", .svg = ""));
  return plots;
}

static struct run *failed_gate(void) {
  struct run *run = made_up_gate();
  change_clever(run, 0, about(1.002), about(0.998), GATE_PASSED);
  change_clever(run, 1, about(1 / 1.04), about(1 / 2.3), GATE_FAILED);
  return run;
}

TEST(the_terminal) {
  is_golden("terminal.txt",
            text("%s%s%s", on_terminal(whole_run(), briefly), on_terminal(whole_run(), in_full),
                 on_terminal(failed_gate(), briefly)));
}

TEST(the_note) {
  is_golden("comparison.md", note_text(failed_gate()));
}

TEST(the_summary) {
  const struct run *run = whole_run();
  is_golden("summary.md", page_text(run, SUMMARY, ladder_of(run), ""));
}

TEST(the_page) {
  const struct run *run = whole_run();
  is_golden("index.html", page_text(run, PAGE, ladder_of(run), ""));
}

int main(void) {
  remember_self("gridbench");
  const struct CMUnitTest tests[] = {cmocka_unit_test(the_terminal), cmocka_unit_test(the_note),
                                     cmocka_unit_test(the_summary), cmocka_unit_test(the_page)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
