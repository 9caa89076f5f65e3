// The steps of drawing: stage each plot's figures and script, run gnuplot, and make the copies.
#include "bench/plots/plots.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/plots/kinds.h"

static struct words shell_command(const char *script, struct words arguments) {
  return joined_words(WORDS("/bin/sh", "-c", script, "sh"), arguments);
}

static bool is_installed(const char *tool) {
  return run_command(shell_command("command -v \"$1\" >/dev/null", WORDS(tool))) == 0;
}

static const char *obstacle_to_plotting(const char *formats) {
  if (formats && formats[0]) {
    if (!words_contain(WORDS("png", "pdf", "png,pdf", "pdf,png"), formats))
      return text("--format takes png, pdf or png,pdf, not \"%s\"", printable(formats));
    if (!is_installed("rsvg-convert"))
      return "--format needs rsvg-convert (Debian: apt-get install librsvg2-bin; Homebrew: "
             "librsvg)";
  }
  if (!is_installed("gnuplot"))
    return "the plots need gnuplot (Debian: apt-get install gnuplot-nox)";
  return NULL;
}

static void plot_problem(struct gallery *gallery, const struct problem_entry *problem) {
  plot_inputs(gallery, problem);
  if (problem->run->programs.count > 0) {
    plot_programs(gallery, problem);
    return;
  }
  if (problem->main_suite.count > 0) {
    plot_ladder(gallery, problem);
    plot_grids(gallery, problem);
    plot_steps(gallery, problem);
    plot_revision(gallery, problem);
  }
  FOR_EACH (at, problem->main_suite) {
    plot_times(gallery, at);
    plot_builds(gallery, at);
    plot_instructions(gallery, at);
  }
  FOR_EACH (sweep, problem->sweeps)
    plot_sweep(gallery, sweep);
}

// Runs a shell script for each plot, on every core, in the folder where its file NAME.ENDING is
// staged and with NAME as $2. Returns what failed, or NULL.
static const char *make_each(const struct gallery *gallery, const char *ending,
                             const char *script) {
  const struct plots plots = gallery->plots;
  const char *in_place = text("unset CDPATH; cd -- \"$1\" && %s", script);
  LIST(struct words) commands = {0};
  FOR_EACH (plot, plots) {
    const char *path = stage_path(gallery->folder, text("%s.%s", plot->name, ending));
    APPEND(commands, shell_command(in_place, WORDS(folder_of(path), plot->name)));
  }
  const size_t failed = run_commands(commands.items, commands.count);
  return failed < plots.count ? text("the plot %s.%s failed", plots.items[failed]->name, ending)
                              : NULL;
}

static const char *run_gnuplot(const struct gallery *gallery) {
  const char *failure =
      make_each(gallery, "svg",
                "cd plots && log=$(LC_ALL=C gnuplot -d \"./$2.gp\" </dev/null 2>&1) && "
                "exec mv \"./$2.svg\" ..; printf '%s\\n' \"$log\" >&2; exit 1");
  if (failure)
    return failure;
  FOR_EACH (plot, gallery->plots) {
    const char *name = text("%s.svg", plot->name);
    plot->svg = finished_svg(plot, read_file(stage_path(gallery->folder, name), NULL));
    if (!plot->svg)
      return text("the plot %s came out empty", name);
    stage_text(gallery->folder, name, plot->svg);
  }
  return NULL;
}

const char *draw_plots(const struct run *run, struct folder *folder, const char *formats,
                       struct plots *plots) {
  const char *failure = obstacle_to_plotting(formats);
  if (failure)
    return failure;
  struct gallery gallery = {.folder = folder};
  FOR_EACH (problem, run->problems)
    plot_problem(&gallery, problem);
  *plots = gallery.plots;
  failure = run_gnuplot(&gallery);
  const struct words copies = WORDS("png", "pdf");
  FOR_EACH (format, copies)
    if (!failure && formats && strstr(formats, format))
      failure =
          make_each(&gallery, format,
                    text("exec rsvg-convert --format %s --zoom 3 --output \"./$2.%s\" \"./$2.svg\"",
                         format, format));
  return failure;
}

const struct plot *find_plot(struct plots plots, const struct problem_entry *problem,
                             const char *kind, const char *subject) {
  FOR_EACH (plot, plots)
    if (plot->problem == problem && strcmp(plot->kind, kind) == 0 &&
        strcmp(plot->subject, subject) == 0)
      return plot;
  return NULL;
}

bool has_plots(struct plots plots, const struct problem_entry *problem, const char *kind) {
  FOR_EACH (plot, plots)
    if (plot->problem == problem && strcmp(plot->kind, kind) == 0)
      return true;
  return false;
}
