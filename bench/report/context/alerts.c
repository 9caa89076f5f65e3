// What a reader must know about the figures: marks, failures and warnings.
#include "bench/report/context/context.h"

// Of one strategy in one build, over the main suite. Each follows the strategy's name.
static struct words caveats_on(const struct problem_entry *problem,
                               const struct strategy_entry *strategy, const struct build *build) {
  struct words phrases = {0}, unchecked = {0};
  double leaked_bytes = 0;
  FOR_EACH (at, problem->main_suite) {
    const struct row *row = row_of(at, strategy, build);
    if (!row || row->status != OK)
      continue;
    phrases = mark_meanings(row->marks);
    leaked_bytes = fmax(leaked_bytes, row->leaked_bytes);
    if (row->checker == UNCHECKED)
      add_word(&unchecked, family_link(at));
  }
  if (leaked_bytes > 0)
    add_word(&phrases,
             text(" leaks up to %s of the heap in one solve", scaled(leaked_bytes, BYTES)));
  if (unchecked.count > 0)
    add_word(&phrases, text(" is unchecked on %s: neither the reference nor a second strategy was "
                            "fast enough",
                            list_phrase(unchecked)));
  return phrases;
}

void write_marks(struct document *document, const struct problem_entry *problem) {
  FOR_EACH (strategy, problem->strategies) {
    // What is so in the run's own build is not said again for the others.
    struct words told = {0};
    FOR_EACH (build, problem->run->builds) {
      const struct words phrases = caveats_on(problem, strategy, build);
      FOR_EACH (phrase, phrases)
        if (!words_contain(told, phrase))
          write_paragraph(document, DOUBTFUL, text("%s%s.", label_of(strategy, build), phrase));
      if (build->kind == OWN_BUILD)
        told = phrases;
    }
  }
}

static bool starts_with_any(const char *line, struct words starts) {
  FOR_EACH (start, starts)
    if (starts_with(line, start))
      return true;
  return false;
}

// The account tells each failure as run.csv does, and has its inputs and commands on indented
// lines.
static void write_account(struct document *document, const char *account, struct words failures) {
  const struct words lines = lines_of(account);
  const char *code = "";
  size_t indent = 0;
  FOR_EACH (line, lines) {
    if (line[0] == ' ') {
      if (!code[0] || strspn(line, " ") < indent)
        indent = strspn(line, " ");
      code = text("%s%s\n", code, line + indent);
      continue;
    }
    write_code(document, code);
    code = "";
    if (starts_with_any(line, failures))
      write_point(document, BAD, "Failed:", line);
    else
      write_paragraph(document, PLAIN, line);
  }
  write_code(document, code);
}

void write_failures(struct document *document, const struct run *run) {
  const struct words failures = run->failures;
  const char *account = attachment_named(run, "failures.txt");
  if (failures.count > 0)
    write_gap(document);
  // A note is short, and the account's commands need files that its readers lack.
  if (document->destination == NOTE)
    account = NULL;
  FOR_EACH (failure, failures)
    if (!account || !strstr(account, failure))
      write_point(document, BAD, "Failed:", failure);
  if (account)
    write_account(document, account, failures);
  if (account && is_full(document))
    FOR_EACH (file, run->attachments)
      write_item(document, file_link(file->name));
}

void write_notes_and_warnings(struct document *document, const struct run *run) {
  FOR_EACH (note, run->notes)
    write_paragraph(document, PLAIN, note);
  const struct words warnings = joined_words(run->damage, run->warnings);
  FOR_EACH (warning, warnings)
    write_point(document, DOUBTFUL, "Warning:", warning);
  if (run->partial)
    write_point(document, DOUBTFUL, "This run is partial:",
                "it was interrupted after the main suite, so sweeps and counts may be missing.");
}
