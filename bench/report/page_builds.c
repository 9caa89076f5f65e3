// The same strategies from other builds: a git revision (--against), or other commands (--build).
#include "bench/report/page.h"

static const char *standing_of(const struct result *other) {
  const struct comparison comparison = compare_builds(other);
  if (other->same_code)
    return "same code";
  if (comparison.verdict == NOT_COMPARED)
    return text("not compared: %s", why_not_compared(other));
  const char *verdict = verdict_phrase(comparison);
  return text("%s%s", is_clear(comparison.verdict) ? in_bold(verdict) : verdict,
              mark_signs(other->marks));
}

static const char *mean_note(const struct result *old) {
  if (isnan(old->versus_mean) || old->same_code)
    return "";
  return in_small(
      text("the mean over the inputs takes %s as long", factor_phrase(1 / old->versus_mean)));
}

static void write_revision_table(const struct saved_problem *problem,
                                 const struct saved_build *revision) {
  const struct series suite = problem->main_suite;
  struct words header = {0};
  add_word(&header, "Strategy");
  for (size_t i = 0; i < suite.count; i++)
    add_word(&header, family_link(suite.cases[i].family));
  start_table(table_id(problem, "revision", NULL),
              text("%s: now, against %s", problem->name, revision->name), header);
  for (size_t s = 0; s < problem->strategy_count; s++) {
    struct words cells = {0};
    add_word(&cells, strategy_link(&problem->strategies[s]));
    for (size_t i = 0; i < suite.count; i++) {
      const struct result *old = result_of(&suite.cases[i], &problem->strategies[s], revision);
      add_word(&cells, text("%s%s", standing_of(old), mean_note(old)));
    }
    write_row(cells);
  }
}

static void write_build_row(const struct saved_case *at, const struct saved_build *build) {
  struct words cells = {0};
  add_word(&cells, build ? build->name : "this run's own build");
  for (size_t s = 0; s < at->problem->strategy_count; s++) {
    const struct result *result = result_of(at, &at->problem->strategies[s], build);
    const bool has_standing = build && result->status == TIMED;
    add_word(&cells,
             text("%s%s", time_phrase(result), has_standing ? in_small(standing_of(result)) : ""));
  }
  write_row(cells);
}

static void write_builds_table(const struct saved_case *at) {
  const struct saved_problem *problem = at->problem;
  start_table(table_id(problem, "builds", at->family),
              text("%s on %s: time, and against this run's own build", problem->name,
                   family_link(at->family)),
              strategy_header("Build", problem));
  write_build_row(at, NULL);
  for (size_t b = 0; b < problem->build_count; b++)
    if (!problem->builds[b].is_revision)
      write_build_row(at, &problem->builds[b]);
}

static void write_gate(const struct saved_run *run) {
  const char *gate = run_fact(run, "gate");
  if (gate[0])
    write_paragraph(text("The --fail-slower gate: %s.", in_bold(gate)), "lead");
}

static void write_revision_outcome(const struct saved_problem *problem) {
  const struct words sentences = revision_sentences(problem, revision_of(problem));
  write_heading(4, problem->name, NULL);
  open_block("lead", NULL);
  for (size_t i = 0; i < sentences.count; i++)
    write_item(sentences.items[i], NULL);
  close_block();
}

static void write_plots(const struct gallery *gallery, const struct saved_problem *problem) {
  write_figure(find_figure(gallery, problem, "builds", ""), table_id(problem, "revision", NULL));
  for (size_t i = 0; i < problem->main_suite.count; i++) {
    const struct saved_family *family = problem->main_suite.cases[i].family;
    write_figure(find_figure(gallery, problem, "builds", family->name),
                 table_id(problem, "builds", family));
  }
}

void write_builds(const struct saved_run *run, const struct gallery *gallery) {
  const struct saved_problem *const end = run->problems + run->problem_count;
  const char *title = NULL;
  for (const struct saved_problem *problem = run->problems; problem < end; problem++)
    if (revision_of(problem))
      title = text("The working tree against %s", revision_of(problem)->name);
    else if (!title && problem->build_count)
      title = "Across builds";
  if (!title)
    return;
  write_heading(2, title, "Builds");
  write_gate(run);
  for (const struct saved_problem *problem = run->problems; problem < end; problem++)
    if (revision_of(problem))
      write_revision_outcome(problem);
  const struct words remarks = run_facts(run, "comparison");
  for (size_t i = 0; i < remarks.count; i++)
    write_paragraph(remarks.items[i], NULL);

  open_block("pair", NULL);
  for (const struct saved_problem *problem = run->problems; problem < end; problem++)
    write_plots(gallery, problem);
  close_block();
  open_block("wordy", NULL);
  for (const struct saved_problem *problem = run->problems; problem < end; problem++) {
    if (revision_of(problem))
      write_revision_table(problem, revision_of(problem));
    for (size_t i = 0; has_other_builds(problem) && i < problem->main_suite.count; i++)
      write_builds_table(&problem->main_suite.cases[i]);
  }
  close_block();
  write_paragraph(
      "Brackets hold 95% confidence intervals. All that follows is about this run's own "
      "build.",
      "muted");
}
