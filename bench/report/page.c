// The page in its order: the answer, then the evidence, then the detail, folded away.
#include "bench/report/report.h"

#include "bench/report/changes/changes.h"
#include "bench/report/context/context.h"
#include "bench/report/programs/parts.h"
#include "bench/report/ranking/ranking.h"
#include "bench/run/failures.h"

static const char *title_of(const struct run *run) {
  if (has_failures(run, false))
    return "What failed, and how to repeat it";
  if (revision_of(run))
    return text("What has changed since %s?", revision_of(run)->name);
  return has_other_builds(run) ? "What does the build change?" : "Which strategy, and why?";
}

static void write_other_builds(struct document *document, const struct run *run) {
  if (revision_of(run)) {
    write_heading(document, 2,
                  text("The working tree against %s", build_phrase(run, revision_of(run))),
                  "Changes");
    write_verdict(document, run);
    write_grounds(document, run);
    write_changes(document, run);
    write_count_changes(document, run);
  }
  if (has_other_builds(run)) {
    write_heading(document, 2, "Across builds", "Builds");
    write_builds(document, run);
  }
  if (run->builds.count > 1)
    write_paragraph(
        document, MUTED,
        text("Brackets hold confidence intervals of 95%% or more. All that follows is about %s.",
             revision_of(run) ? "the working tree" : build_phrase(run, own_build(run))));
}

static void write_answers(struct document *document, const struct run *run) {
  open_block(document, "pair answers", NULL);
  FOR_EACH (problem, run->problems) {
    open_block(document, "answer", NULL);
    write_answer(document, problem);
    close_block(document);
    open_block(document, "more", NULL);
    write_order(document, problem);
    write_reason(document, problem);
    show_plot(document, problem, "ladder", "");
    close_block(document);
  }
  open_block(document, "notes", NULL);
  write_notes_and_warnings(document, run);
  close_block(document);
  close_block(document);
  write_paragraph(document, MUTED, run->not_counted);
}

static void write_detail(struct document *document, const struct problem_entry *problem) {
  write_heading(document, 3, "In detail", NULL);
  open_fold(document, "Every figure, in tables", "printed", "Tables");
  write_cases(document, problem);
  FOR_EACH (sweep, problem->sweeps)
    write_sweep_times(document, sweep);
  close_fold(document);
  if (has_plots(document->plots, problem, "memory")) {
    open_fold(document, problem->run->whole_process ? "Memory" : "Memory on the heap", NULL,
              "Memory");
    open_block(document, "pair", NULL);
    show_plot(document, problem, "allocations", "");
    show_plot(document, problem, "memory", "");
    close_block(document);
    close_fold(document);
  }
  if (has_plots(document->plots, problem, "times")) {
    open_fold(document, "Every round's time", NULL, NULL);
    open_block(document, "pair", NULL);
    FOR_EACH (at, problem->main_suite)
      show_plot(document, problem, "times", at->family->name);
    close_block(document);
    close_fold(document);
  }
  write_sources(document, problem);
}

static void write_evidence(struct document *document, const struct problem_entry *problem) {
  write_heading(document, 2, text("%s: the evidence", problem->name), problem->name);
  write_problem(document, problem);
  if (has_plots(document->plots, problem, "heatmap"))
    write_heading(document, 3, "Which is fastest, on each family", "Ranking");
  show_plot(document, problem, "heatmap", "");
  write_ideas(document, problem);
  write_counts(document, problem);
  write_sweeps(document, problem);
  write_detail(document, problem);
}

static void write_page_of_strategies(struct document *document, const struct run *run) {
  write_heading(document, 1, title_of(run), NULL);
  write_failures(document, run);
  write_other_builds(document, run);
  write_answers(document, run);
  FOR_EACH (problem, run->problems)
    write_evidence(document, problem);
  write_trust(document, run);
}

static void write_page_of_programs(struct document *document, const struct run *run) {
  const struct problem_entry *problem = run->problems.items[0];
  write_heading(document, 1, text("Your programs for %s", problem->name), NULL);
  write_programs(document, run, NULL);
  write_heading(document, 2, text("The problem: %s", problem->name), "The problem");
  write_paragraph(document, MUTED, problem->description);
  write_problem(document, problem);
}

const char *page_text(const struct run *run, enum destination destination, struct plots plots,
                      const char *style) {
  struct document *document =
      NEW(struct document, .destination = destination, .plots = plots, .style = style);
  if (run->programs.count > 0)
    write_page_of_programs(document, run);
  else
    write_page_of_strategies(document, run);
  write_run_facts(document, run);
  return finished_text(document);
}
