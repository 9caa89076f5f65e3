// Made-up runs, and what the report says about them.
#pragma once

#include "bench/base/system.h"
#include "bench/report/report.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "inputs/tests/unit.h"

#include <stdio.h>
#include <unistd.h>

// With an interval of 1% on either side.
static inline struct estimate about(double median) {
  return (struct estimate){.median = median, .low = median / 1.01, .high = median * 1.01};
}

static inline void set_finding(struct finding *finding, struct estimate speedup) {
  finding->speedup = speedup;
  finding->verdict = verdict_on(speedup, usual_margin);
}

static inline void set_speedup(struct comparison *comparison, struct estimate speedup) {
  set_finding(&comparison->usual, speedup);
  comparison->verdict = comparison->usual.verdict;
}

static inline struct comparison *pair_in(const struct bench_case *at, const char *subject,
                                         enum comparison_kind kind) {
  FOR_EACH (comparison, at->comparisons)
    if (comparison->kind == kind && strcmp(comparison->subject->strategy->name, subject) == 0)
      return comparison;
  abort();
}

enum { STRATEGIES = 3 };

// `ns` has a time for each strategy. In another build they take as long, and have the same code.
static inline struct bench_case *made_up_case(struct problem_entry *problem, size_t family,
                                              enum suite suite, int64_t size, const double *ns) {
  struct bench_case *at = add_case(problem, problem->families.items[family], suite,
                                   (struct shape){.size = size, .steps = 100}, 0);
  at->pool = 64;
  FOR_EACH (build, problem->run->builds)
    for (size_t i = 0; i < STRATEGIES; i++) {
      struct row *row = add_row(at, problem->strategies.items[i], build);
      double fastest = ns[i];
      row->rank = 1;
      for (size_t k = 0; k < STRATEGIES; k++) {
        fastest = fmin(fastest, ns[k]);
        row->rank += ns[k] * (1 + usual_margin) < ns[i];
      }
      row->time = about(ns[i]);
      row->ratio = ns[i] == fastest ? (struct estimate){1, 1, 1} : about(ns[i] / fastest);
      row->rounds = 20;
      row->allocations = 3;
      row->peak_bytes = 1500;
    }
  list_comparisons(at);
  FOR_EACH (pair, at->comparisons) {
    set_speedup(pair, about(pair->baseline->time.median / pair->subject->time.median));
    if (pair->kind == VERSIONS || pair->kind == BUILDS)
      pair->verdict = SAME_CODE;
  }
  return at;
}

static inline void made_up_catalog(struct problem_entry *problem) {
  problem->description = "A toy problem.";
  problem->size_means = "side";
  problem->steps_means = "turns";
  APPEND(problem->strategies, NEW(struct strategy_entry, .name = "plain", .order = 1,
                                  .description = "The obvious way."));
  APPEND(problem->strategies, NEW(struct strategy_entry, .name = "clever", .order = 2,
                                  .description = "One idea, added.", .builds_on = "plain"));
  APPEND(problem->strategies, NEW(struct strategy_entry, .name = "turbo", .order = 3, .tuned = true,
                                  .description = "Rather more.", .builds_on = "clever"));
  APPEND(problem->families, NEW(struct family_entry, .name = "easy", .description = "Little."));
  APPEND(problem->families, NEW(struct family_entry, .name = "hard", .description = "Much."));
}

// The problem "toy": plain, clever and turbo, on easy and hard. `other` may be NULL.
static inline struct run *made_up_run(struct build *other) {
  struct run *run = new_run();
  run->version = "9.9.9";
  run->cpu = "Made-up CPU";
  run->compiler = "cc version 1.0.0 (Someone 1.0-1)";
  run->isa = "portable";
  run->clock = "cpu";
  run->seed = 40;
  run->margin = usual_margin;
  if (other)
    APPEND(run->builds, other);
  struct problem_entry *problem = add_problem(run, "toy");
  made_up_catalog(problem);
  made_up_case(problem, 0, MAIN_SUITE, 10, (double[]){12000, 4000, 1000});
  made_up_case(problem, 1, MAIN_SUITE, 10, (double[]){50000, 61000, 10000});
  return run;
}

static inline struct bench_case *main_case(const struct run *run, size_t family) {
  return run->problems.items[0]->main_suite.items[family];
}

// Against "old", with a gate of 5%, and nothing changed.
static inline struct run *made_up_gate(void) {
  struct run *run = made_up_run(
      NEW(struct build, .kind = REVISION_BUILD, .name = "old", .description = "0123abc"));
  run->gate_threshold = 0.05;
  run->gate = GATE_PASSED;
  run->compared = 6;
  return run;
}

// Changes clever on a family. The run's gate becomes that comparison's.
static inline struct comparison *change_clever(struct run *run, size_t family,
                                               struct estimate usual, struct estimate mean,
                                               enum gate gate) {
  struct comparison *change = pair_in(main_case(run, family), "clever", VERSIONS);
  set_speedup(change, usual);
  set_finding(&change->mean, mean);
  if (change->mean.verdict == SLOWER)
    change->verdict = SLOWER;
  change->worst_input = 7;
  change->worst_baseline_ns = 4000;
  change->worst_subject_ns = 900000;
  change->gate = gate;
  run->gate = gate;
  return change;
}

static inline void add_cost(struct row *row, const char *function, size_t line, const char *code,
                            double instructions) {
  if (row->costs.count == 0)
    row->counts = (struct counts){.branch_misses = 12, .cache_misses = 3};
  row->counts.instructions += instructions;
  APPEND(row->costs, NEW(struct line_cost, .function = function, .file = "toy/clever.c",
                         .line = line, .code = code, .counts.instructions = instructions));
}

// As if one solve had been stopped after this long.
static inline void stop(struct row *row, double bound_ns) {
  withdraw_row(row, TOO_SLOW);
  row->bound_ns = bound_ns;
  FOR_EACH (pair, row->at->comparisons)
    if (pair->subject == row || pair->baseline == row)
      *pair = blank_comparison(pair->kind, pair->subject, pair->baseline);
}

// The program must have called remember_self().
static inline struct plots plots_of(const struct run *run) {
  struct plots plots = {0};
  assert_null(draw_plots(run, claim_folder(new_work_folder("plots")), NULL, &plots));
  return plots;
}

static FILE *captured;
static int real_output;

static inline void start_capture(void) {
  fflush(stdout);
  captured = tmpfile();
  real_output = dup(STDOUT_FILENO);
  assert_true(captured && dup2(fileno(captured), STDOUT_FILENO) >= 0);
}

static inline const char *end_capture(void) {
  fflush(stdout);
  const size_t size = (size_t)lseek(STDOUT_FILENO, 0, SEEK_CUR);
  char *output = allocate_forever(size + 1, 1);
  assert_true(dup2(real_output, STDOUT_FILENO) >= 0);
  assert_int_equal(pread(fileno(captured), output, size, 0), size);
  close(real_output);
  fclose(captured);
  return output;
}

static const struct detail briefly = {0};
static const struct detail in_full = {.every_case = true, .sweeps = true, .counts = true};

static inline const char *on_terminal(const struct run *run, struct detail detail) {
  start_capture();
  print_main_suite(run, detail);
  print_the_rest(run, detail);
  print_verdict(run);
  return end_capture();
}

static inline const char *in_summary(const struct run *run) {
  return page_text(run, SUMMARY, (struct plots){0}, "");
}

static inline const char *on_page(const struct run *run) {
  return page_text(run, PAGE, (struct plots){0}, "");
}

// The words alone, in one line: without tags, Markdown's bold, wrapping or padding.
static inline const char *words_of(const char *output) {
  char *words = allocate_forever(strlen(output) + 1, 1);
  size_t length = 0;
  for (const char *at = output; *at; at++) {
    const bool is_space = *at == ' ' || *at == '\n';
    if (*at == '<' && strchr(at, '>'))
      at = strchr(at, '>');
    else if (is_space && length > 0 && words[length - 1] != ' ')
      words[length++] = ' ';
    else if (!is_space && *at != '*')
      words[length++] = *at;
  }
  return words;
}

static inline void has(const char *output, const char *part) {
  if (!strstr(output, part))
    fail_msg("this lacks \"%s\":\n%s", part, output);
}

static inline void lacks(const char *output, const char *part) {
  if (strstr(output, part))
    fail_msg("this has \"%s\":\n%s", part, output);
}

static inline void says(const char *output, const char *words) {
  has(words_of(output), words);
}
