// The evidence about one problem: its ranking, ideas, counts and sweeps, and then the detail.
#include "bench/report/page.h"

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
    write_paragraph(text("Where the outcome differs from that on %s:", lead), NULL);
  else if (problem->main_suite.count > 1)
    write_paragraph(
        text("No family clearly has another winner than %s, or turns a gain into a loss.", lead),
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
      text("A %s varies one thing about the input, and holds the rest. A crossing is reported "
           "only if the order is clear on both sides of it. The %s is the slope fitted "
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

void write_evidence(struct chapter chapter) {
  write_heading(2, text("%s: the evidence", chapter.problem->name), chapter.problem->name);
  write_problem(chapter);
  write_ranking(chapter);
  write_ideas(chapter);
  write_counts(chapter);
  write_sweeps(chapter);
  write_detail(chapter);
}
