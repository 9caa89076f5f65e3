// What is being computed, and on which inputs.
#include "bench/report/page.h"

#include <string.h>

static void write_rules(const struct saved_problem *problem) {
  write_paragraph(problem->rules, NULL);
  if (problem->example[0]) {
    open_block("example", NULL);
    write_code(problem->example);
    close_block();
  }
  if (problem->link[0])
    write_web_link("The problem on the online judge", problem->link);
}

static void write_terms(struct chapter chapter) {
  const struct saved_problem *problem = chapter.problem;
  const char *limits = "";
  if (!isnan(problem->judge_size) && !isnan(problem->judge_steps))
    limits = text("The online judge allows up to %s%s. ",
                  shape_phrase(problem, problem->judge_size, problem->judge_steps),
                  problem->judge_seconds > 0 && problem->judge_megabytes > 0
                      ? text(", in %g s and %s MB", problem->judge_seconds,
                             whole_phrase(problem->judge_megabytes))
                      : "");
  write_paragraph(text("%sA %s works out the answer to one input. Inputs come in kinds, called %s:",
                       limits, in_bold(timed_noun(chapter.run)), in_bold("families")),
                  NULL);
}

static void write_families(const struct saved_problem *problem) {
  open_block("families", NULL);
  for (size_t i = 0; i < problem->family_count; i++) {
    const struct saved_family *family = &problem->families[i];
    const bool lacks_setting = family->setting_means[0] && !strchr(family->name, ':');
    const char *name = text("%s%s", family->name, lacks_setting ? ":N" : "");
    write_item(text("%s%s", in_bold(name), in_small(family->description)), family->id);
  }
  close_block();
}

void write_problem(struct chapter chapter) {
  const struct figure *picture = find_figure(chapter.gallery, chapter.problem, "inputs", "");
  write_rules(chapter.problem);
  write_terms(chapter);
  open_block(picture ? "pair" : NULL, NULL);
  write_figure(picture, NULL);
  write_families(chapter.problem);
  close_block();
}
