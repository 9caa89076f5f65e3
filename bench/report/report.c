// Which sections go to the terminal and to comparison.md, and the steps that draw a report.
#include "bench/report/report.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/report/changes/changes.h"
#include "bench/report/context/context.h"
#include "bench/report/ranking/ranking.h"
#include "bench/run/files/files.h"

#include <limits.h>
#include <unistd.h>

// "HEAD (1a2b3c4)"
static const char *revision_phrase(const struct run *run) {
  const struct build *revision = revision_of(run);
  return text("%s (%s)", build_phrase(run, revision), or_unknown(revision->description));
}

void print_main_suite(const struct run *run, struct detail detail) {
  struct document *document = new_document(TERMINAL);
  const bool is_ranking = run->builds.count == 1 || detail.every_case;
  if (has_other_builds(run))
    write_builds(document, run);
  FOR_EACH (problem, run->problems) {
    if (is_ranking)
      write_answer(document, problem);
    if (detail.every_case)
      write_cases(document, problem);
  }
  if (revision_of(run)) {
    write_heading(document, 2,
                  text("The working tree%s against %s",
                       own_build(run)->unoptimised ? " (unoptimised)" : "", revision_phrase(run)),
                  NULL);
    write_changes(document, run);
  }
  if (!is_ranking)
    FOR_EACH (problem, run->problems)
      write_marks(document, problem);
  write_gap(document);
  write_paragraph(document, MUTED, conditions_of(run));
  print_document(document);
}

void print_the_rest(const struct run *run, struct detail detail) {
  struct document *document = new_document(TERMINAL);
  FOR_EACH (problem, run->problems) {
    if (detail.sweeps)
      write_sweeps(document, problem);
    if (detail.counts)
      write_counts(document, problem);
  }
  if (detail.counts) {
    write_count_changes(document, run);
    write_paragraph(document, DOUBTFUL, run->not_counted);
  }
  if (detail.sweeps || detail.counts)
    write_gap(document);
  if (run->builds.count == 1)
    FOR_EACH (problem, run->problems)
      write_reason(document, problem);
  write_notes_and_warnings(document, run);
  write_failures(document, run);
  print_document(document);
}

void print_verdict(const struct run *run) {
  if (!revision_of(run))
    return;
  struct document *document = new_document(TERMINAL);
  write_grounds(document, run);
  write_verdict(document, run);
  print_document(document);
}

const char *note_text(const struct run *run) {
  struct document *document = new_document(NOTE);
  write_verdict(document, run);
  write_grounds(document, run);
  write_failures(document, run);
  write_changes(document, run);
  write_count_changes(document, run);
  FOR_EACH (problem, run->problems)
    write_marks(document, problem);
  write_notes_and_warnings(document, run);
  write_paragraph(document, MUTED,
                  text("gridbench %s against %s. %s Brackets hold confidence intervals of 95%% or "
                       "more.",
                       or_unknown(run->version), revision_phrase(run), conditions_of(run)));
  return finished_text(document);
}

const char *draw_report(struct folder *folder, const char *formats) {
  const struct run *run = load_run(folder_path(folder));
  FOR_EACH (sentence, run->damage)
    say("gridbench: %s", sentence);
  const char *style = read_file(text("%s/scripts/report/page.css", source_root()), NULL);
  struct plots plots = {0};
  const char *failure = draw_plots(run, folder, formats, &plots);
  if (failure)
    return text("no page was drawn, since %s; the CSV files are in %s", failure,
                printable(folder_path(folder)));
  stage_text(folder, "summary.md", page_text(run, SUMMARY, plots, style));
  stage_text(folder, "index.html", page_text(run, PAGE, plots, style));
  publish(folder, IN_PLACE_OF_THE_REPORT);
  return NULL;
}

void print_page_address(const char *folder) {
  char here[PATH_MAX];
  const bool is_relative = folder[0] != '/' && getcwd(here, sizeof here);
  const char *path = text("%s/index.html", is_relative ? text("%s/%s", here, folder) : folder);
  printf("Plots: file:///%s\n", as_address(path + 1));
}
