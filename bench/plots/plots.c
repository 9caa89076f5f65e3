// The steps of drawing: stage each plot's figures and script, run gnuplot, and make the copies.
#include "bench/plots/plots.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/plots/figure/svg.h"
#include "bench/plots/kinds.h"

#include <unistd.h>

static struct words shell_command(const char *script, struct words arguments) {
  return joined_words(WORDS("/bin/sh", "-c", script, "sh"), arguments);
}

static bool is_installed(const char *tool) {
  return run_command(shell_command("command -v \"$1\" >/dev/null", WORDS(tool))) == 0;
}

const char *obstacle_to_plotting(const char *formats) {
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

// Runs a shell script for each plot, on every core, in the folder `place` and with the plot's name
// as $2. Returns the first plot for which it failed, or NULL.
static const struct plot *run_for_each(struct plots plots, const char *place, const char *script) {
  const char *in_place = text("unset CDPATH; cd -- \"$1\" && %s", script);
  struct words *commands = allocate_forever(plots.count, sizeof *commands);
  for (size_t i = 0; i < plots.count; i++)
    commands[i] = shell_command(in_place, WORDS(place, plots.items[i]->name));
  const size_t failed = run_commands(commands, plots.count);
  return failed < plots.count ? plots.items[failed] : NULL;
}

// Reads and removes a file that gnuplot has left beside the script. It is "" if there is none.
static char *take_output(const char *scripts, const struct plot *plot, const char *ending) {
  const char *path = text("%s/%s.%s", scripts, plot->name, ending);
  char *content = read_if_present(path, NULL);
  unlink(path);
  return content ? content : allocate_forever(1, 1);
}

static void run_gnuplot(const struct gallery *gallery) {
  const struct plot *failed =
      run_for_each(gallery->plots, gallery->scripts,
                   "LC_ALL=C exec gnuplot -d \"./$2.gp\" </dev/null >\"./$2.log\" 2>&1");
  FOR_EACH (plot, gallery->plots) {
    const char *log = take_output(gallery->scripts, plot, "log");
    plot->svg = finished_svg(plot, take_output(gallery->scripts, plot, "svg"));
    if (plot == failed || !plot->svg) {
      fputs(log, stderr);
      fail("the plot %s.svg failed or came out empty; the CSV files in %s are unharmed", plot->name,
           printable(folder_path(gallery->folder)));
    }
    stage_text(gallery->folder, text("%s.svg", plot->name), plot->svg);
  }
}

static void make_copies(const struct gallery *gallery, const char *format) {
  const char *place = NULL;
  FOR_EACH (plot, gallery->plots)
    place = folder_of(stage_path(gallery->folder, text("%s.%s", plot->name, format)));
  const char *script = text(
      "exec rsvg-convert --format %s --zoom 3 --output \"./$2.%s\" \"./$2.svg\"", format, format);
  const struct plot *failed = run_for_each(gallery->plots, place, script);
  if (failed)
    fail("rsvg-convert could not make %s.%s", failed->name, format);
}

struct plots draw_plots(const struct run *run, struct folder *folder, const char *formats) {
  const char *obstacle = obstacle_to_plotting(formats);
  if (obstacle)
    fail("%s; the CSV files are in %s", obstacle, printable(folder_path(folder)));
  struct gallery gallery = {.folder = folder};
  FOR_EACH (problem, run->problems)
    plot_problem(&gallery, problem);
  run_gnuplot(&gallery);
  if (formats && strstr(formats, "png"))
    make_copies(&gallery, "png");
  if (formats && strstr(formats, "pdf"))
    make_copies(&gallery, "pdf");
  return gallery.plots;
}

const struct plot *find_plot(struct plots plots, const struct problem_entry *problem,
                             const char *kind, const char *subject) {
  FOR_EACH (plot, plots)
    if (plot->problem == problem && strcmp(plot->kind, kind) == 0 &&
        strcmp(plot->subject, subject) == 0)
      return plot;
  return NULL;
}
