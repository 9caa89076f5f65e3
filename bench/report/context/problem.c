// What is being computed, and on which inputs: enough to solve the problem without its judge.
#include "bench/report/context/context.h"

static void write_part(struct document *document, const char *title, const char *paragraphs) {
  if (!paragraphs)
    return;
  write_heading(document, 4, title, NULL);
  const struct words lines = lines_of(paragraphs);
  FOR_EACH (line, lines)
    write_paragraph(document, PLAIN, line);
}

// It must not wrap, so its type is as large as its longest line allows.
static void write_example(struct document *document, const char *example) {
  const struct words lines = lines_of(example ? example : "");
  size_t longest = 1;
  FOR_EACH (line, lines)
    if (strlen(line) > longest)
      longest = strlen(line);
  write_html(document, text("<div class=example style=--columns:%zu>", longest));
  write_code(document, example);
  close_block(document);
}

static const char *limits_of(const struct problem_entry *problem) {
  if (isnan(problem->judge_size) || isnan(problem->judge_steps))
    return NULL;
  const bool has_budget = problem->judge_seconds > 0 && problem->judge_megabytes > 0;
  return text("The judge's limits are up to %s%s.",
              shape_phrase(problem, problem->judge_size, problem->judge_steps),
              has_budget ? text(", in %g s and %s MB", problem->judge_seconds,
                                whole_phrase(problem->judge_megabytes))
                         : "");
}

static void write_statement(struct document *document, const struct problem_entry *problem) {
  open_block(document, "pair statement", NULL);
  open_block(document, NULL, NULL);
  write_part(document, "The rules", problem->rules);
  write_example(document, problem->example);
  close_block(document);
  open_block(document, NULL, NULL);
  write_part(document, "The input", problem->input_format);
  write_paragraph(document, PLAIN, limits_of(problem));
  if (problem->whole_example)
    write_heading(document, 4, "A whole example", NULL);
  write_example(document, problem->whole_example);
  if (problem->link)
    write_paragraph(document, PLAIN, text("The problem comes from %s", problem->link));
  close_block(document);
  close_block(document);
}

static bool is_used(const struct problem_entry *problem, const struct family_entry *family) {
  FOR_EACH (at, problem->main_suite)
    if (at->family == family)
      return true;
  FOR_EACH (sweep, problem->sweeps)
    if (sweep->items[0]->family == family)
      return true;
  return false;
}

void write_problem(struct document *document, const struct problem_entry *problem) {
  write_statement(document, problem);
  write_heading(document, 4, "The families", NULL);
  write_paragraph(document, PLAIN,
                  text("A %s works out the answer to one input. Inputs come in kinds, called %s:",
                       in_bold(problem->run->whole_process ? "process" : "solve"),
                       in_bold("families")));
  open_block(document, "pair families", id_of(problem, "families", ""));
  show_plot(document, problem, "inputs", "");
  FOR_EACH (family, problem->families) {
    const bool lacks_setting = family->setting_means && !strchr(family->name, ':');
    if (is_used(problem, family))
      write_item(document,
                 text("%s%s", in_bold(text("%s%s", family->name, lacks_setting ? ":N" : "")),
                      in_small(family->description ? family->description : "")));
  }
  close_block(document);
}
