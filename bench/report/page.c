// The page in its order: the answer, then the evidence, then the detail, folded away.
#include "bench/report/page.h"

#include "bench/report/programs.h"

// A run of `try` from before programs.csv has the user's program as its last strategy.
static void write_own_program(const struct saved_problem *problem) {
  const struct result *own = &problem->lead->results[problem->strategy_count - 1];
  if (own->status == TIMED)
    write_paragraph(text("%s, at %s.",
                         in_bold(text("%s is %s", strategy_link(own->strategy), rank_phrase(own))),
                         time_phrase(own)),
                    "lead");
}

static void write_answer(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  write_html("<section><div>");
  write_heading(2, problem->name, NULL);
  write_paragraph(problem->description, "muted");
  if (chapter.run->whole_process && problem->lead)
    write_own_program(problem);
  write_paragraph(headline_sentence(problem), "lead");
  write_html("</div><div>");
  write_figure(find_figure(chapter.gallery, problem, "ladder", ""),
               table_id(problem, "ladder", NULL));
  write_html("</div></section>");
}

static void write_answers(struct chapter chapter) {
  const struct saved_run *run = chapter.run;
  bool has_ladder = false;
  open_block("pair answers", NULL);
  for (size_t i = 0; i < run->problem_count; i++) {
    chapter.problem = &run->problems[i];
    write_answer(chapter);
    has_ladder |= find_figure(chapter.gallery, chapter.problem, "ladder", "") != NULL;
  }
  close_block();
  if (has_ladder)
    write_paragraph("Each ratio is a median over rounds in which the two ran side by side, so it "
                    "need not equal the quotient of their median times.",
                    "muted");
  write_paragraph(run_fact(run, "not_counted"), "muted");
}

static bool has_failure(const struct saved_run *run) {
  for (size_t p = 0; p < run->problem_count; p++) {
    const struct saved_problem *problem = &run->problems[p];
    for (size_t s = 0; problem->lead && s < problem->strategy_count; s++)
      if (has_failed(&problem->lead->results[s]))
        return true;
  }
  return run_facts(run, "failure").count > 0;
}

static const char *title_of(const struct saved_run *run) {
  if (has_failure(run))
    return "What failed, and how to repeat it";
  for (size_t i = 0; i < run->problem_count; i++)
    if (revision_of(&run->problems[i]))
      return text("What has changed since %s?", revision_of(&run->problems[i])->name);
  return has_other_builds(run->problems) ? "What does the build change?"
                                         : "Which strategy, and why?";
}

static void write_page_of_programs(struct chapter chapter, const char *folder) {
  start_document(folder, "How do the programs compare?");
  write_paragraph(text("Checked and timed side by side on %s.", run_fact(chapter.run, "cpu")),
                  "muted");
  write_contents();
  write_programs(chapter.run, chapter.gallery);
  write_heading(2, text("The problem: %s", chapter.problem->name), "The problem");
  write_problem(chapter);
}

static void write_page_of_strategies(struct chapter chapter, const char *folder) {
  const struct saved_run *run = chapter.run;
  start_document(folder, title_of(run));
  write_paragraph(text("Ways to solve a problem, checked and timed side by side on %s.%s",
                       run_fact(run, "cpu"),
                       run->whole_process ? " Whole processes were timed, start-up included." : ""),
                  "muted");
  write_contents();
  write_alerts(run);
  write_builds(run, chapter.gallery);
  write_answers(chapter);
  for (size_t i = 0; i < run->problem_count; i++) {
    chapter.problem = &run->problems[i];
    write_evidence(chapter);
  }
  write_trust(run);
}

void write_page(const struct saved_run *run, const struct gallery *gallery, const char *folder) {
  const struct chapter first = {.run = run, .gallery = gallery, .problem = run->problems};
  if (has_programs(run))
    write_page_of_programs(first, folder);
  else
    write_page_of_strategies(first, folder);
  write_run_facts(run);
  finish_document();
}
