// Shows how programs failed, and says which are right and within the judge's limits.
#include "bench/report/programs/parts.h"

#include "bench/base/files.h"

// Of a program's output or a compiler's message. The file has the rest.
enum { MOST_LINES = 20 };

static const char *file_phrase(const char *folder, const char *name) {
  return folder ? in_code(text("%s/%s", folder, name)) : in_code(name);
}

static const char *status_phrase_of(const struct program *program) {
  static const char *const phrases[STATUS_COUNT] = {[WRONG] = "wrong output",
                                                    [CRASHED] = "crashed",
                                                    [HUNG] = "timed out",
                                                    [TOO_SLOW] = "too slow",
                                                    [NOT_BUILT] = "not built"};
  return text("%s%s", phrases[program->status], program->is_erratic ? ", but not every time" : "");
}

static const char *limit_phrase(struct peak peak, enum unit unit) {
  return unit == BYTES ? text("%g MB", peak.limit / 1e6) : text("%g s", peak.limit / 1e9);
}

// NULL if the problem knows of no limit.
static const char *limits_phrase(const struct program *program) {
  const char *time = limit_phrase(program->time, NANOSECONDS);
  const char *memory = limit_phrase(program->memory, BYTES);
  if (isnan(program->time.limit))
    return isnan(program->memory.limit) ? NULL : memory;
  return isnan(program->memory.limit) ? time : text("%s and %s", time, memory);
}

static void write_excess(struct document *document, const struct program *program, struct peak peak,
                         enum unit unit, const char *folder) {
  if (!is_over_limit(peak))
    return;
  const char *where =
      peak.input ? text(" The input is in %s.", file_phrase(folder, peak.input)) : "";
  write_paragraph(document, DOUBTFUL,
                  text("Over the limit: %s took %s, and the judge allows %s.%s The judge's machine "
                       "differs, so this is only a warning.",
                       program->name, scaled(peak.value, unit), limit_phrase(peak, unit), where));
}

// A text of one short line stands beside its title. Writes nothing for NULL.
static void write_text(struct document *document, const char *title, const char *content,
                       size_t most_lines) {
  enum { LONGEST_BESIDE_A_TITLE = 24 };
  if (!content)
    return;
  const struct words lines = lines_of(content);
  if (lines.count == 0 || (lines.count == 1 && strlen(content) <= LONGEST_BESIDE_A_TITLE)) {
    const char *line = lines.count > 0 ? in_code(lines.items[0]) : "nothing";
    write_paragraph(document, PLAIN, text("%s: %s", title, line));
    return;
  }
  write_paragraph(document, PLAIN, text("%s:", title));
  if (lines.count <= most_lines) {
    write_code(document, content);
    return;
  }
  const char *start = "";
  for (size_t i = 0; i + 2 < most_lines; i++)
    start = text("%s%s\n", start, lines.items[i]);
  write_code(document, text("%s...\n%s\n", start, lines.items[lines.count - 1]));
}

static void write_counterexample(struct document *document, const struct run *run,
                                 const struct program *program, const char *folder) {
  const char *input = program->counterexample;
  const char *answer = answer_file_of(input);
  if (!program->is_erratic)
    write_text(document, "Input", attachment_named(run, input), SIZE_MAX);
  write_text(document, "Right answer", attachment_named(run, answer), MOST_LINES);
  write_text(document, "It printed", attachment_named(run, program->output), MOST_LINES);
  write_text(document, "Its standard error", attachment_named(run, program->errors), MOST_LINES);
  write_paragraph(document, PLAIN, text("The input is in %s.", file_phrase(folder, input)));
  if (program->is_erratic)
    return;
  write_paragraph(document, PLAIN, "This shows the game on that input, step by step:");
  const char *gridbench = folder ? shell_word(self_as_typed()) : "gridbench";
  const char *path = folder ? text("%s/%s", folder, input) : text("./%s", input);
  write_code(document, text("%s solve %s %s --trace\n", gridbench,
                            shell_word(run->problems.items[0]->name), shell_word(path)));
}

static void write_failure(struct document *document, const struct run *run,
                          const struct program *program, const char *folder) {
  if (document->lines.count > 0)
    write_gap(document);
  write_point(document, BAD, text("Failed: %s (%s).", program->name, status_phrase_of(program)),
              program->failure ? program->failure : "");
  if (program->is_erratic)
    write_paragraph(document, STRONG,
                    "The failure did not repeat: run again on the same input, the program was "
                    "right. So look for what varies between runs, such as uninitialised memory, "
                    "threads, the clock or a file that it keeps.");
  if (program->counterexample)
    write_counterexample(document, run, program, folder);
  else
    write_text(document, "The build said", attachment_named(run, program->errors), MOST_LINES);
}

void write_outcomes(struct document *document, const struct run *run, const char *folder) {
  const char *passed = NULL;
  const char *within = NULL;
  FOR_EACH (program, run->programs) {
    if (program->status != OK)
      write_failure(document, run, program, folder);
    if (program->status != OK || program->kind != USERS_PROGRAM)
      continue;
    passed = listed(passed, text("%s (%s inputs)", program->name, whole_phrase(program->passed)));
    if (!is_over_limit(program->time) && !is_over_limit(program->memory))
      within = listed(within, program->name);
  }
  if (!passed)
    return;
  if (document->lines.count > 0)
    write_gap(document);
  write_paragraph(
      document, STRONG,
      text("Passed: %s. %s", passed, in_tone(MUTED, "A judge has its own inputs and machine.")));
  const char *limits = limits_phrase(run->programs.items[0]);
  if (within && limits)
    write_paragraph(document, STRONG, text("Within the judge's %s: %s.", limits, within));
  FOR_EACH (program, run->programs)
    if (program->kind == USERS_PROGRAM) {
      write_excess(document, program, program->time, NANOSECONDS, folder);
      write_excess(document, program, program->memory, BYTES, folder);
    }
}
