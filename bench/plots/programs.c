// The plot of each program's work.
#include "bench/plots/kinds.h"

#include "bench/run/programs.h"

// Work that is lost in the noise has only an upper bound, which may itself be 0 or less.
static void add_program(struct figure *figure, const struct program *program) {
  struct estimate work = program->by[WORK].ns;
  const bool is_for_scale = program->kind == STRATEGY_PROGRAM;
  struct end_label label = {.words = scaled(work.median, NANOSECONDS), .scale = 1};
  if (!stands_out(work)) {
    label.words = "in the noise";
    work.median = NO_FIGURE;
    cover_value(&figure->x, work.high / 2); // leaves room for a stretch of its line
  }
  add_caption(&figure->rows,
              (struct caption){.name = program->name, .note = is_for_scale ? "for scale" : NULL});
  put_count(figure, "for_scale", is_for_scale);
  put_count(figure, "in_the_noise", !stands_out(work));
  put_value(figure, "work_ns", work, label);
  put_text(figure, "program", program->name);
  end_record(figure);
}

void plot_programs(struct gallery *gallery, const struct problem_entry *problem) {
  bool has_work_to_show = false;
  FOR_EACH (program, problem->run->programs)
    has_work_to_show |= stands_out(program->by[WORK].ns);
  if (!has_work_to_show)
    return;
  struct figure figure = {.problem = problem,
                          .kind = "programs",
                          .drawing = "programs",
                          .title = "work, without start-up",
                          .subtitle = "Medians with 95% intervals; further left is faster (log "
                                      "scale). A dashed line ends at an upper bound.",
                          .x.unit = TIME_AXIS,
                          .row_height = 26};
  FOR_EACH (program, problem->run->programs)
    if (!isnan(program->by[WORK].ns.low))
      add_program(&figure, program);
  finish_figure(gallery, &figure);
}
