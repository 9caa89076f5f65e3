// The section that leads the page of a run of `try`.
#include "bench/report/programs.h"

#include "bench/report/document.h"

#include <string.h>
#include <unistd.h>

static void write_alert(const char *title, const char *content, const char *class) {
  write_paragraph(text("%s %s", in_bold(text("%s:", title)), content), class);
}

static const char *failure_sentence(const struct program_result *result) {
  static const char *const failures[] = {[PROGRAM_WRONG] = "did not give the right output",
                                         [PROGRAM_CRASHED] = "crashed",
                                         [PROGRAM_HUNG] = "ran out of time",
                                         [PROGRAM_NOT_BUILT] = "could not be built"};
  const char *where = result->counterexample ? text(" on %s", result->counterexample) : "";
  return text("%s %s%s, so it has no times.", result->name, failures[result->status], where);
}

static void write_failures(const struct saved_run *run, struct program_results results) {
  for (size_t i = 0; i < results.count; i++)
    if (results.items[i].status != PROGRAM_OK)
      write_alert("Failed", failure_sentence(&results.items[i]), "alert alarm");
  if (access(text("%s/failures.txt", run->folder), F_OK) == 0)
    write_alert("Failed", "One of gridbench's own strategies failed; see failures.txt.",
                "alert alarm");
}

static void write_warnings(const struct saved_run *run, struct program_results results) {
  for (size_t i = 0; i < results.count; i++) {
    const struct words excesses = describe_excesses(&results.items[i], "");
    for (size_t k = 0; k < excesses.count; k++)
      write_alert("Over the limit", excesses.items[k], "alert");
  }
  for (size_t i = 0; i < run->misfits.count; i++)
    write_alert("Warning", run->misfits.items[i], "alert");
  const char *doubts = describe_doubts(results);
  if (doubts)
    write_alert("Warning", doubts, "alert");
}

// The brackets keep the two apart in summary.md, which has no small type.
static const char *with_note(const char *content, const char *note) {
  return text("%s%s", content, in_small(text("(%s)", note)));
}

static const char *name_cell(const struct program_result *result) {
  return result->is_strategy ? with_note(result->name, "for scale") : in_bold(result->name);
}

// The value, with the share of the judge's limit under it.
static const char *peak_cell(const char *value, struct peak peak) {
  if (isnan(peak.value) || isnan(peak.limit))
    return value;
  if (is_over_limit(peak))
    return with_note(in_bold(value), "over the limit");
  return with_note(value, text("%s of the limit", share_phrase(peak.value / peak.limit)));
}

static const char *work_cell(struct estimate work, enum unit unit) {
  if (stands_out(work))
    return with_note(scaled(work.median, unit),
                     text("%s to %s", scaled(work.low, unit), scaled(work.high, unit)));
  if (work.high > 0)
    return with_note("in the noise", text("under %s", scaled(work.high, unit)));
  return describe_work(work, unit);
}

static const char *passed_cell(const struct program_result *result) {
  if (!result->counterexample)
    return describe_passed(result);
  return with_note(describe_passed(result), text("after %zu", result->passed));
}

static const char *rank_cell(const struct program_result *result) {
  const bool was_compared = !result->is_strategy && result->rounds > 0;
  return was_compared && result->best_rank == 0 ? "none" : describe_rank(result);
}

static void write_times(struct program_results results) {
  struct words header = WORDS("Program", "Inputs passed", "Slowest", "Start-up", "Work");
  if (count_timed_programs(results) > 1)
    add_word(&header, "Rank by work");
  const char *limits = describe_limits(&results.items[0]);
  start_table("program-times", limits ? text("Time; %s", limits) : "Time", header);
  for (size_t i = 0; i < results.count; i++) {
    const struct program_result *result = &results.items[i];
    write_row(WORDS(name_cell(result), passed_cell(result),
                    peak_cell(describe_amount(result->time.value, NANOSECONDS), result->time),
                    describe_amount(result->startup_ns.median, NANOSECONDS),
                    work_cell(result->work_ns, NANOSECONDS), rank_cell(result)));
  }
}

static void write_memory(struct program_results results) {
  start_table(NULL, "Peak resident memory, with the runtime's own",
              WORDS("Program", "Most on any input", "Start-up", "Work"));
  bool has_bounds = false;
  for (size_t i = 0; i < results.count; i++) {
    const struct program_result *result = &results.items[i];
    if (result->rounds == 0)
      continue;
    const bool is_hidden = isnan(result->startup_bytes.median);
    has_bounds |= is_hidden || result->memory_is_bound;
    write_row(WORDS(name_cell(result), peak_cell(describe_peak_memory(result), result->memory),
                    is_hidden ? "unknown" : scaled(result->startup_bytes.median, BYTES),
                    work_cell(result->work_bytes, BYTES)));
  }
  if (has_bounds)
    write_paragraph("A new process begins as a copy of gridbench, and the system counts that too. "
                    "So the memory of a smaller program is unknown, or only an upper bound (≤).",
                    "muted");
}

// Of the named program in one case of summary.csv.
static struct estimate work_in(const struct saved_case *at, const char *name) {
  for (size_t i = 0; i < at->problem->strategy_count; i++) {
    const struct result *result = &at->results[i];
    if (result->status == TIMED && strcmp(result->strategy->name, name) == 0)
      return (struct estimate){.median = cell_number(result->record, "work_ns"),
                               .low = cell_number(result->record, "work_low_ns"),
                               .high = cell_number(result->record, "work_high_ns")};
  }
  return no_estimate;
}

// The first case is the start-up itself, which has no work.
static void write_families(const struct saved_problem *problem, struct program_results results) {
  const struct series suite = problem->main_suite;
  struct words header = WORDS("Program");
  for (size_t i = 1; i < suite.count; i++)
    add_word(&header, family_link(suite.cases[i].family));
  start_table(NULL, "Work on an input of the maximum size, by family", header);
  for (size_t p = 0; p < results.count; p++) {
    const struct program_result *result = &results.items[p];
    if (result->rounds == 0)
      continue;
    struct words cells = WORDS(name_cell(result));
    for (size_t i = 1; i < suite.count; i++)
      add_word(&cells, work_cell(work_in(&suite.cases[i], result->name), NANOSECONDS));
    write_row(cells);
  }
}

static void write_point(const char *title, const char *content) {
  write_paragraph(text("%s %s", in_bold(title), content), NULL);
}

static void write_method(void) {
  open_block(NULL, NULL);
  write_point("Start-up and work.",
              "Start-up is a whole process's time on the smallest input. Work is what an input of "
              "the maximum size takes beyond that, on average over the families; it includes "
              "reading the input. Both are medians over the rounds, and ranges are 95% confidence "
              "intervals.");
  write_point("The programs took turns.",
              "In each round they all got the same inputs, and each one's start-up was timed next "
              "to its work. Where the work's interval includes 0, it is in the noise.");
  write_point("Only clear differences count.",
              "One program is faster if it did less work in more rounds than chance can explain, "
              "and by 3% or more. A rank of 2-4 says that the run could not narrow it further.");
  write_point("The judge may disagree.",
              "A pass here is no promise: the judge has its own inputs and its own machine. It "
              "limits the whole time, start-up included, which is what the slowest time shows.");
  close_block();
}

void write_programs(const struct saved_run *run, const struct gallery *gallery) {
  const struct program_results results = load_programs(run);
  const struct saved_problem *problem = run->problems;
  write_heading(2, text("Your programs for %s", problem->name), "Programs");
  const struct words sentences = compare_programs(results);
  for (size_t i = 0; i < sentences.count; i++)
    write_paragraph(sentences.items[i], "lead");
  write_failures(run, results);
  write_warnings(run, results);
  write_times(results);
  open_block("pair", NULL);
  write_figure(find_figure(gallery, problem, "programs", ""), "program-times");
  write_method();
  close_block();

  write_heading(3, "Work on each family", "Families");
  write_families(problem, results);
  write_heading(3, "Memory", "Memory");
  write_memory(results);
}
