// What a reader must know before the figures: failures, regressions, caveats and warnings.
#include "bench/report/page.h"

#include "bench/base/files.h"

#include <string.h>
#include <sys/stat.h>

enum { LARGEST_SHOWN_INPUT = 1000 }; // bytes

static void write_alarm(const char *title, const char *content) {
  write_paragraph(text("%s %s", in_bold(text("%s:", title)), content), "alert alarm");
}

static void write_caveat(const char *title, const char *content) {
  write_paragraph(text("%s %s", in_bold(text("%s:", title)), content), "alert");
}

// Of a file in the run's folder; or -1 if there is none.
static off_t size_of(const struct saved_run *run, const char *name) {
  struct stat status;
  return stat(text("%s/%s", run->folder, name), &status) == 0 ? status.st_size : -1;
}

static const char *content_of(const struct saved_run *run, const char *name) {
  return size_of(run, name) < 0 ? "" : read_file(text("%s/%s", run->folder, name), NULL);
}

static const char *who_is(const struct result *result) {
  return text("%s (%s%s)", strategy_link(result->strategy), result->at->problem->name,
              result->build ? text(", %s", result->build->name) : "");
}

static bool starts_with_any(const char *line, struct words starts) {
  for (size_t i = 0; i < starts.count; i++)
    if (strncmp(line, starts.items[i], strlen(starts.items[i])) == 0)
      return true;
  return false;
}

// failures.txt tells each failure as run.csv does, and then has its commands on indented lines.
static void write_failures(const struct saved_run *run) {
  const struct words failures = run_facts(run, "failure");
  const char *account = content_of(run, "failures.txt");
  for (size_t i = 0; i < failures.count; i++)
    if (!strstr(account, failures.items[i]))
      write_alarm("Failed", failures.items[i]);
  const struct words lines = lines_of(account);
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = printable(lines.items[i]);
    if (line[0] == ' ')
      write_code(line + strspn(line, " "));
    else if (starts_with_any(line, failures))
      write_alarm("Failed", line);
    else
      write_paragraph(line, NULL);
  }
}

static void write_failing_input(const struct saved_run *run, const struct result *result) {
  const struct saved_problem *problem = result->at->problem;
  const char *name = text("failed-%s-%s", problem->name, result->strategy->name);
  if (result->build)
    name = text("%s.build-%td", name, result->build - problem->builds + 1);
  const char *input = text("%s.in", name);
  if (size_of(run, input) < 0)
    return;
  const char *answer = printable(first_line(content_of(run, text("%s.out", name))));
  const bool is_small = size_of(run, input) <= LARGEST_SHOWN_INPUT;
  write_paragraph(text("%s fails on %s%s%s", who_is(result), input,
                       answer[0] ? text(", whose right answer is %s", answer) : "",
                       is_small ? ":" : ". It is too long to show here."),
                  NULL);
  if (is_small)
    write_code(content_of(run, input));
}

// Over all the families, for one strategy in one build.
struct caveats {
  struct marks marks;
  double leaked_bytes;
};

static struct caveats caveats_on(const struct result *result, const struct saved_build *build) {
  const struct series suite = result->at->problem->main_suite;
  struct caveats caveats = {0};
  for (size_t i = 0; i < suite.count; i++) {
    const struct result *each = result_of(&suite.cases[i], result->strategy, build);
    caveats.marks.keeps_state |= each->marks.keeps_state;
    caveats.marks.uncounted |= each->marks.uncounted;
    caveats.leaked_bytes = fmax(caveats.leaked_bytes, each->leaked_bytes);
  }
  return caveats;
}

// What is so in the run's own build is not said again for the others.
static void write_caveats(const struct result *result) {
  const struct caveats found = caveats_on(result, result->build);
  const struct caveats told = result->build ? caveats_on(result, NULL) : (struct caveats){0};
  if (found.marks.keeps_state && !told.marks.keeps_state)
    write_caveat("Marked †", text("%s %s.", who_is(result), keeps_state_caveat));
  if (found.marks.uncounted && !told.marks.uncounted)
    write_caveat("Marked ‡", text("%s %s.", who_is(result), uncounted_caveat));
  if (found.leaked_bytes > 0 && told.leaked_bytes == 0)
    write_caveat("Leak", text("%s leaks up to %s in one solve.", who_is(result),
                              scaled(found.leaked_bytes, BYTES)));
}

static void write_strategy_alerts(const struct saved_run *run, const struct saved_case *lead) {
  const bool failures_are_told = run_facts(run, "failure").count > 0; // not so in the first release
  for (size_t i = 0; i < result_count(lead->problem); i++) {
    const struct result *result = &lead->results[i];
    if (has_failed(result) && !result->build && !failures_are_told)
      write_alarm("Failed", text("%s %s, so it has no times.", who_is(result),
                                 result->status == GAVE_WRONG_ANSWER ? "gave a wrong answer"
                                                                     : status_phrase(result)));
    if (has_failed(result))
      write_failing_input(run, result);
  }
  for (size_t i = 0; i < result_count(lead->problem); i++)
    write_caveats(&lead->results[i]);
}

// The first warnings are about single cases, and can be so many that they would bury the answer.
// An older run does not say how many those are.
static void write_warnings(const struct saved_run *run) {
  const double shown_of_older_runs = 2;
  const struct words warnings = run_facts(run, "warning");
  double about_cases = run_number(run, "case_warnings");
  if (isnan(about_cases))
    about_cases = (double)warnings.count - shown_of_older_runs;
  const size_t folded = (size_t)fmax(0, fmin(about_cases, (double)warnings.count));
  for (size_t i = folded; i < warnings.count; i++)
    write_caveat("Warning", warnings.items[i]);
  for (size_t i = 0; i < run->misfits.count; i++)
    write_caveat("Warning", run->misfits.items[i]);
  if (folded == 0)
    return;
  open_fold(folded < warnings.count
                ? plural_phrase((double)folded, "more warning")
                : text("%s about close comparisons", plural_phrase((double)folded, "warning")),
            "alert printed", NULL);
  for (size_t i = 0; i < folded; i++)
    write_item(warnings.items[i], NULL);
  close_fold();
}

void write_alerts(const struct saved_run *run) {
  const struct words slowdowns = run_facts(run, "slowdown");
  for (size_t i = 0; i < slowdowns.count; i++)
    write_alarm("Slower", slowdowns.items[i]);
  write_failures(run);
  for (size_t i = 0; i < run->problem_count; i++)
    if (run->problems[i].lead)
      write_strategy_alerts(run, run->problems[i].lead);
  write_warnings(run);
}
