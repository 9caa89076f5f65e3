// What a reader must know about the figures: marks, failures and warnings.
#include "bench/report/context/context.h"
#include "bench/run/failures.h"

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
  write_notes_on_times(document, problem->main_suite);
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

static void write_command(struct document *document, const char *purpose, const char *command) {
  if (!command)
    return;
  write_paragraph(document, PLAIN, purpose);
  write_code(document, command);
}

void write_failures(struct document *document, const struct run *run) {
  if (run->failures.count > 0)
    write_gap(document);
  FOR_EACH (failure, run->failures) {
    if (failure->is_in_revision)
      write_paragraph(document, PLAIN, failure_sentence(failure));
    else
      write_point(document, BAD, "Failed:", failure_sentence(failure));
    // A note is short, and the commands need files that its readers lack.
    if (document->destination == NOTE)
      continue;
    write_paragraph(document, PLAIN, input_sentence(run, failure));
    write_code(document, small_input_of(run, failure));
    write_command(document, to_repeat, failure->repeat);
    write_command(document, to_sanitize, failure->sanitize);
  }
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
