// The report's steps: read the run, write the plots' scripts, draw them, write the page. All is
// made in a hidden folder and then moved in, so that a failure leaves an earlier report as it was.
#include "bench/report/report.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/report/page.h"
#include "bench/report/plots.h"
#include "bench/report/programs.h"
#include "bench/report/svg.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *staging;

static void remove_staging(void) {
  remove_tree(staging);
}

static const char *staged(const char *name) {
  return text("%s/%s", staging, name);
}

static _Noreturn void cannot_write_to(const char *folder) {
  fail("cannot write to %s: %s", printable(folder), strerror(errno));
}

static struct words shell_command(const char *script, struct words arguments) {
  return joined_words(joined_words((struct words){0}, WORDS("/bin/sh", "-c", script, "sh")),
                      arguments);
}

static bool is_installed(const char *tool) {
  return run_command(shell_command("command -v \"$1\" >/dev/null", WORDS(tool))) == 0;
}

static struct words formats_in(const char *list) {
  struct words formats = {0};
  if (!list || !list[0])
    return formats;
  if (!words_contain(WORDS("png", "pdf", "png,pdf", "pdf,png"), list))
    fail("--format takes png, pdf or png,pdf, not \"%s\"", printable(list));
  if (!is_installed("rsvg-convert"))
    fail("--format needs rsvg-convert (Debian: apt-get install librsvg2-bin; Homebrew: librsvg)");
  if (strstr(list, "png"))
    add_word(&formats, "png");
  if (strstr(list, "pdf"))
    add_word(&formats, "pdf");
  return formats;
}

static void start_staging(const char *folder) {
  defer_interrupts();
  staging = mkdtemp(text("%s/.partial-report.XXXXXX", folder));
  if (!staging)
    cannot_write_to(folder);
  on_leaving(remove_staging);
  if (mkdir(staged("plots"), 0777) != 0)
    cannot_write_to(folder);
}

static struct gallery write_plot_scripts(const struct saved_run *run) {
  struct gallery gallery = {.folder = staged("plots")};
  for (size_t i = 0; i < run->problem_count; i++) {
    const struct saved_problem *problem = &run->problems[i];
    plot_inputs(&gallery, run, problem);
    if (has_programs(run)) {
      plot_programs(&gallery, run);
      break;
    }
    plot_ranking(&gallery, run, problem);
    plot_comparisons(&gallery, problem);
    plot_instructions(&gallery, problem);
    plot_sweeps(&gallery, run, problem);
  }
  return gallery;
}

// Runs a shell script for each plot, on all cores, with the staging folder as $1 and the plot's
// name as $2. Returns a plot for which it failed, or NULL.
static const struct figure *run_for_each(const struct gallery *gallery, const char *script) {
  size_t count = 0;
  for (const struct figure *figure = gallery->first; figure; figure = figure->next)
    count++;
  struct words *commands = allocate_forever(count, sizeof *commands);
  const struct figure *figure = gallery->first;
  for (size_t i = 0; i < count; i++, figure = figure->next)
    commands[i] = shell_command(text("unset CDPATH; %s", script), WORDS(staging, figure->name));
  figure = gallery->first;
  for (size_t failed = run_commands(commands, count); figure && failed > 0; failed--)
    figure = figure->next;
  return figure;
}

static _Noreturn void plot_failed(const struct figure *figure, const char *folder) {
  const char *log = staged(text("plots/%s.log", figure->name));
  if (access(log, R_OK) == 0)
    fputs(read_file(log, NULL), stderr);
  fail("the plot %s.svg failed or came out empty; the CSV files in %s are unharmed", figure->name,
       printable(folder));
}

static void draw_plots(const struct gallery *gallery, const char *folder) {
  const struct figure *failed = run_for_each(
      gallery,
      "cd \"$1/plots\" && LC_ALL=C exec gnuplot -d \"./$2.gp\" </dev/null >\"$2.log\" 2>&1");
  if (failed)
    plot_failed(failed, folder);
  for (const struct figure *figure = gallery->first; figure; figure = figure->next) {
    const char *drawn = staged(text("plots/%s.svg", figure->name));
    const char *svg =
        access(drawn, R_OK) == 0 ? finished_svg(figure, read_file(drawn, NULL)) : NULL;
    if (!svg)
      plot_failed(figure, folder);
    write_file(staged(text("%s.svg", figure->name)), svg);
  }
}

static void convert_plots(const struct gallery *gallery, const char *format) {
  const struct figure *failed = run_for_each(
      gallery, text("cd \"$1\" && exec rsvg-convert --format %s --zoom 3 --output \"./$2.%s\" "
                    "\"./$2.svg\"",
                    format, format));
  if (failed)
    fail("rsvg-convert could not make %s.%s", failed->name, format);
}

// The names of what was made, as paths in the run's folder.
static struct words files_made(const struct gallery *gallery, struct words formats) {
  struct words names = {0};
  for (const struct figure *figure = gallery->first; figure; figure = figure->next) {
    add_word(&names, text("plots/%s.csv", figure->name));
    add_word(&names, text("plots/%s.gp", figure->name));
    add_word(&names, text("%s.svg", figure->name));
    for (size_t i = 0; i < formats.count; i++)
      add_word(&names, text("%s.%s", figure->name, formats.items[i]));
  }
  return joined_words(names, WORDS("summary.md", "index.html"));
}

static int alphabetical(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The manifest tells `--out` which files are gridbench's own, and so may be replaced.
static void write_manifest(const char *folder, struct words made) {
  const char *path = text("%s/.manifest", folder);
  struct words names = joined_words((struct words){0}, made);
  if (access(path, R_OK) == 0)
    names = joined_words(names, lines_of(read_file(path, NULL)));
  qsort(names.items, names.count, sizeof *names.items, alphabetical);
  const char *manifest = "";
  for (size_t i = 0; i < names.count; i++)
    if (i == 0 || strcmp(names.items[i], names.items[i - 1]) != 0)
      manifest = text("%s%s\n", manifest, names.items[i]);
  write_file(staged(".manifest"), manifest);
}

static void move_in(const char *folder, const char *name) {
  const char *path = text("%s/%s", folder, name);
  if (rename(staged(name), path) != 0)
    cannot_write_to(path);
}

static void publish(const char *folder, struct words made) {
  const char *plots = text("%s/plots", folder);
  write_manifest(folder, made);
  heed_interrupt();
  if (mkdir(plots, 0777) != 0 && access(text("%s/.", plots), W_OK) != 0)
    cannot_write_to(plots);
  move_in(folder, ".manifest");
  for (size_t i = 0; i < made.count; i++)
    move_in(folder, made.items[i]);
  remove_staging();
}

void make_report(const char *folder, const char *formats) {
  const struct words copies = formats_in(formats);
  const struct saved_run *run = load_run(folder);
  if (!is_installed("gnuplot"))
    fail("the plots need gnuplot (Debian: apt-get install gnuplot-nox); the CSV files are in %s",
         printable(folder));
  for (size_t i = 0; i < run->misfits.count; i++)
    say("gridbench: %s", run->misfits.items[i]);

  start_staging(folder[0] == '-' ? text("./%s", folder) : folder);
  const struct gallery gallery = write_plot_scripts(run);
  draw_plots(&gallery, folder);
  for (size_t i = 0; i < copies.count; i++)
    convert_plots(&gallery, copies.items[i]);
  write_page(run, &gallery, staging);
  publish(folder, files_made(&gallery, copies));
}
