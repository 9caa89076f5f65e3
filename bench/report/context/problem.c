// What is being computed, and on which inputs: enough to solve the problem without its judge.
#include "bench/report/context/context.h"

static void write_paragraphs(struct document *document, const char *paragraphs) {
  const struct words lines = lines_of(paragraphs ? paragraphs : "");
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
  if (problem->rules)
    write_heading(document, 4, "The rules", NULL);
  write_paragraphs(document, problem->rules);
  write_example(document, problem->example);
  close_block(document);
  open_block(document, NULL, NULL);
  if (problem->input_format)
    write_heading(document, 4, "The input", NULL);
  write_paragraphs(document, problem->input_format);
  write_paragraph(document, PLAIN, limits_of(problem));
  if (problem->whole_example)
    write_heading(document, 4, "A whole example", NULL);
  write_example(document, problem->whole_example);
  if (problem->link)
    write_paragraph(document, PLAIN, web_link(problem->link, "Where the problem comes from"));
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

static void write_families(struct document *document, const struct problem_entry *problem) {
  open_block(document, "families", NULL);
  FOR_EACH (family, problem->families) {
    if (!is_used(problem, family))
      continue;
    const bool lacks_setting = family->setting_means && !strchr(family->name, ':');
    write_item(document,
               text("%s%s", in_bold(text("%s%s", family->name, lacks_setting ? ":N" : "")),
                    in_small(family->description ? family->description : "")),
               id_of(problem, "family", family->name));
  }
  close_block(document);
}

void write_problem(struct document *document, const struct problem_entry *problem) {
  write_statement(document, problem);
  write_heading(document, 4, "The families", NULL);
  write_paragraph(document, PLAIN,
                  text("A %s works out the answer to one input. Inputs come in kinds, called %s:",
                       in_bold(problem->run->whole_process ? "process" : "solve"),
                       in_bold("families")));
  const bool has_picture = has_plot(document, problem, "inputs", "");
  open_block(document, has_picture ? "pair" : NULL, NULL);
  show_plot(document, problem, "inputs", "", NULL);
  write_families(document, problem);
  close_block(document);
}
