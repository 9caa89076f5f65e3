// The page in its order: the answer, then the evidence, then the detail, folded away.
#include "bench/report/page.h"

#include "bench/report/programs.h"

// What the parts about one problem need.
struct chapter {
  const struct saved_run *run;
  const struct gallery *gallery;
  const struct saved_problem *problem;
};

// A plot of the whole problem, if `family` is NULL. `table` is the kind of table that it links to.
static void show(struct chapter chapter, const char *kind, const struct saved_family *family,
                 const char *table) {
  write_figure(find_figure(chapter.gallery, chapter.problem, kind, family ? family->name : ""),
               table ? table_id(chapter.problem, table, family) : NULL);
}

static void write_changes(struct changes changes) {
  for (size_t i = 0; i < changes.count; i++)
    write_item(change_sentence(changes.items[i]), NULL);
}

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
  show(chapter, "ladder", NULL, "ladder");
  write_html("</div></section>");
}

static void write_rules(const struct saved_problem *problem) {
  write_paragraph(problem->rules, NULL);
  if (problem->example[0])
    write_code(problem->example);
  if (problem->link[0])
    write_web_link("The problem on the online judge", problem->link);
}

static void write_families(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  const char *limits = "";
  if (!isnan(problem->judge_size) && !isnan(problem->judge_steps))
    limits = text("The judge allows up to %s%s. ",
                  shape_phrase(problem, problem->judge_size, problem->judge_steps),
                  problem->judge_seconds > 0 && problem->judge_megabytes > 0
                      ? text(", in %g s and %s MB", problem->judge_seconds,
                             whole_phrase(problem->judge_megabytes))
                      : "");
  write_paragraph(text("%sA %s works out the answer to one input. Inputs come in kinds, called %s:",
                       limits, in_bold(timed_noun(chapter.run)), in_bold("families")),
                  NULL);
  open_block("families", NULL);
  for (size_t i = 0; i < problem->family_count; i++) {
    const struct saved_family *family = &problem->families[i];
    write_item(text("%s%s", in_bold(family->name), in_small(family->description)), family->id);
  }
  close_block();
}

static void write_problem(struct chapter chapter) {
  if (!find_figure(chapter.gallery, chapter.problem, "inputs", "")) {
    write_rules(chapter.problem);
    write_families(chapter);
    return;
  }
  open_block("pair", NULL);
  open_block(NULL, NULL);
  write_rules(chapter.problem);
  close_block();
  open_block(NULL, NULL);
  show(chapter, "inputs", NULL, NULL);
  close_block();
  close_block();
  write_families(chapter);
}

static void write_ranking(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  if (!find_figure(chapter.gallery, problem, "heatmap", ""))
    return;
  write_heading(3, "Which is fastest, on each family", "Ranking");
  open_block("pair", NULL);
  show(chapter, "heatmap", NULL, "figures");
  open_block(NULL, NULL);
  const struct changes changes = changes_by_family(problem);
  const char *lead = family_link(problem->lead->family);
  if (changes.count)
    write_paragraph(text("Where the winner, or a step's verdict, is not as on %s:", lead), NULL);
  else if (problem->main_suite.count > 1)
    write_paragraph(text("No family clearly has another winner than %s, or clearly gives a step "
                         "another verdict.",
                         lead),
                    NULL);
  write_changes(changes);
  close_block();
  close_block();
}

static void write_card(struct chapter chapter, const struct saved_strategy *strategy) {
  open_block("card", strategy->id);
  write_heading(5, text("%s%s", marked_name(strategy), strategy->tuned ? " (tuned)" : ""), NULL);
  write_paragraph(strategy->description, NULL);
  write_paragraph(step_sentence(chapter.problem, strategy), NULL);
  write_paragraph(counts_sentence(chapter.problem, strategy), "counts");
  write_paragraph(source_named(chapter.run, strategy->source)
                      ? linked_to(text("%s-source", strategy->id), strategy->source)
                      : strategy->source,
                  "path");
  close_block();
}

// The strategies that build on `base`, side by side; for NULL, those that have none in this run.
static void write_cards(struct chapter chapter, const struct saved_strategy *base) {
  bool is_open = false;
  for (size_t i = 0; i < chapter.problem->strategy_count; i++) {
    if (chapter.problem->strategies[i].base != base)
      continue;
    if (!is_open) {
      open_block("group", NULL);
      write_heading(4, base ? text("Built on %s", strategy_link(base)) : "To start with", NULL);
      open_block("cards", NULL);
      is_open = true;
    }
    write_card(chapter, &chapter.problem->strategies[i]);
  }
  if (is_open) {
    close_block();
    close_block();
  }
}

static void write_ideas(struct chapter chapter) {
  write_heading(3, "What each idea buys", "Ideas");
  write_paragraph("A step is a strategy set against the one that it builds on. Brackets hold 95% "
                  "confidence intervals.",
                  "muted");
  write_cards(chapter, NULL);
  for (size_t i = 0; i < chapter.problem->strategy_count; i++)
    write_cards(chapter, &chapter.problem->strategies[i]);
  open_block("pair", NULL);
  show(chapter, "ideas", NULL, "steps");
  show(chapter, "tuned", NULL, "steps");
  close_block();
}

static void write_counts(struct chapter chapter) {
  const struct saved_run *run = chapter.run;
  const struct saved_problem *problem = chapter.problem;
  bool is_counted = false;
  for (size_t i = 0; i < problem->strategy_count; i++)
    is_counted |= first_counted(problem, &problem->strategies[i]) != NULL;
  if (!is_counted)
    return;
  write_heading(3, "Where the instructions go", "Counts");
  write_paragraph(text("Instructions are counted, and are not time. Mispredicted branches and "
                       "first-level cache misses are modelled, not measured (caches: %s). Vector "
                       "instructions counted: %s; timed: %s.",
                       run_fact(run, "counted_caches"), run_fact(run, "counted_isa"),
                       run_fact(run, "isa")),
                  "muted");
  open_block("pair", NULL);
  for (size_t i = 0; i < problem->main_suite.count; i++) {
    const struct saved_case *at = &problem->main_suite.cases[i];
    show(chapter, "instructions", at->family, "counts");
    write_counts_table(at, NULL);
    for (size_t b = 0; b < problem->build_count; b++)
      write_counts_table(at, &problem->builds[b]);
  }
  close_block();
}

static void write_sweep(struct chapter chapter, struct series sweep) {
  const struct saved_family *family = sweep.cases->family;
  open_block("sweep", NULL);
  show(chapter, sweep_name(sweep), family, sweep_name(sweep));
  if (sweep.cases->suite == OVER_SETTING) {
    close_block();
    open_block("sweep", NULL);
    show(chapter, "speedup", family, "speedup");
  }
  write_changes(changes_along(sweep));
  close_block();
}

static void write_sweeps(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  if (problem->sweep_count == 0)
    return;
  write_heading(3, "When each idea pays", "Sweeps");
  write_paragraph(
      text("A %s varies one thing about the input, and holds the rest. A change of order is told "
           "only between two points that are clearly on opposite sides. The %s is the slope fitted "
           "to a line's last three points: at 2, doubling takes four times as long. It is no proof "
           "of complexity.",
           in_bold("sweep"), in_bold("exponent")),
      "muted");
  open_block("pair", NULL);
  for (size_t i = 0; i < problem->sweep_count; i++) {
    if (problem->sweeps[i].cases->suite == OVER_SETTING) { // its two plots share a row
      close_block();
      open_block("pair", NULL);
    }
    write_sweep(chapter, problem->sweeps[i]);
  }
  close_block();
}

static void write_detail(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  write_heading(3, "In detail", NULL);
  open_fold("Every figure, in tables", "printed", "Tables");
  write_tables(chapter.run, problem);
  close_fold();
  if (find_figure(chapter.gallery, problem, "memory", "")) {
    open_fold("Memory", NULL, "Memory");
    open_block("pair", NULL);
    show(chapter, "allocations", NULL, "figures");
    show(chapter, "memory", NULL, "figures");
    close_block();
    close_fold();
    open_fold("Every round's time", NULL, NULL);
    open_block("pair", NULL);
    for (size_t i = 0; i < problem->main_suite.count; i++)
      show(chapter, "times", problem->main_suite.cases[i].family, "figures");
    close_block();
    close_fold();
  }
  for (size_t i = 0; i < problem->strategy_count; i++)
    write_source(chapter.run, problem, &problem->strategies[i]);
}

static void write_evidence(struct chapter chapter) {
  write_heading(2, text("%s: the evidence", chapter.problem->name), chapter.problem->name);
  write_problem(chapter);
  write_ranking(chapter);
  write_ideas(chapter);
  write_counts(chapter);
  write_sweeps(chapter);
  write_detail(chapter);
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
