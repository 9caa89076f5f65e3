// The plot of the programs' ranking.
#include "bench/plots/kinds.h"

#include "bench/run/programs.h"

static void add_program(struct figure *figure, const struct program *program, struct estimate ns) {
  const bool is_for_scale = program->kind == STRATEGY_PROGRAM;
  add_caption(&figure->rows,
              (struct caption){.name = program->name, .note = is_for_scale ? "for scale" : NULL});
  put_count(figure, "for_scale", is_for_scale);
  put_value(figure, "ns", ns,
            (struct end_label){.words = scaled(ns.median, NANOSECONDS), .scale = 1});
  put_text(figure, "program", program->name);
  end_record(figure);
}

void plot_programs(struct gallery *gallery, const struct problem_entry *problem) {
  const enum measure measure = ranked_measure(problem->run);
  struct figure figure = {.problem = problem,
                          .kind = "programs",
                          .drawing = "programs",
                          .title = measure == WORK ? "work, without start-up" : "whole runs",
                          .subtitle =
                              "Medians with 95% intervals; further left is faster (log scale).",
                          .x.unit = TIME_AXIS,
                          .row_height = 26};
  const struct programs programs = timed_programs(problem->run);
  FOR_EACH (program, programs)
    if (stands_out(program->by[measure].ns))
      add_program(&figure, program, program->by[measure].ns);
  finish_figure(gallery, &figure);
}
