// Formats 1 and 2 kept failures only in words, which become data here. The words are those that
// the releases wrote, whatever today's are.
#include "bench/base/files.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

static const char excuse[] = " A fault in the old revision does not affect the exit status.";

// Returns whether the sentence had that end.
static bool cut_end(char *sentence, const char *end) {
  if (!ends_with(sentence, end))
    return false;
  sentence[strlen(sentence) - strlen(end)] = '\0';
  return true;
}

// "PROBLEM LABEL: STATUS. It WHAT." A reference had no PROBLEM. NULL for any other sentence.
static struct failure *failure_in(const struct run *run, const char *sentence) {
  for (enum status status = WRONG; status <= HUNG; status++) {
    const char *middle = text(": %s. It ", status_names[status]);
    const char *at = strstr(sentence, middle);
    if (!at)
      continue;
    char *what = text("%s", at + strlen(middle));
    struct failure *failure = NEW(struct failure, .status = status, .what = what,
                                  .label = text("%.*s", (int)(at - sentence), sentence));
    cut_end(what, " To repeat it:");
    failure->is_in_revision = cut_end(what, excuse);
    failure->keeps_state =
        cut_end(what, " It keeps state: its static data changed between solves.");
    cut_end(what, ".");
    FOR_EACH (problem, run->problems)
      if (starts_with(sentence, text("%s ", problem->name))) {
        failure->problem = problem->name;
        failure->label += strlen(problem->name) + 1;
      }
    return failure;
  }
  return NULL;
}

static void find_input(const struct run *run, struct failure *failure) {
  FOR_EACH (problem, run->problems)
    FOR_EACH (strategy, problem->strategies)
      for (size_t i = 0; i < run->builds.count; i++) {
        const char *stem = text("failed-%s-%s%s", problem->name, strategy->name,
                                i > 0 ? text(".build-%zu", i) : "");
        if (problem->name != failure->problem ||
            strcmp(label_of(strategy, run->builds.items[i]), failure->label) != 0)
          continue;
        if (attachment_named(run, text("%s.in", stem)))
          failure->input = text("%s.in", stem);
        if (attachment_named(run, text("%s.out", stem)))
          failure->answer = text("%s.out", stem);
      }
}

// Each command is indented below the line that introduces it.
static void find_commands(const struct run *run, struct failure *failure, const char *account) {
  const struct words lines = lines_of(account);
  for (size_t i = 1; i < lines.count; i++) {
    const char *above = lines.items[i - 1];
    const char *command = lines.items[i] + strspn(lines.items[i], " ");
    if (i > 1 && failure_in(run, above))
      return;
    if (ends_with(above, "To repeat it:"))
      failure->repeat = command;
    if (ends_with(above, "To run it under the sanitizers:"))
      failure->sanitize = command;
  }
}

// A sentence of another form is kept as a warning.
static void add_failure(struct run *run, const char *sentence, const char *account) {
  struct failure *failure = failure_in(run, sentence);
  if (!failure) {
    add_word(&run->warnings, sentence);
    return;
  }
  const char *its_part = strstr(account, sentence);
  find_commands(run, failure, its_part ? its_part : "");
  find_input(run, failure);
  APPEND(run->failures, failure);
}

// The first release had no keys for them, and its failures.txt may be gone.
static void add_unsaid_failures(struct run *run, const char *account) {
  const struct words lines = lines_of(account);
  FOR_EACH (line, lines)
    if (failure_in(run, line))
      add_failure(run, line, account);
  if (run->failures.count > 0)
    return;
  FOR_EACH (problem, run->problems)
    FOR_EACH (at, problem->main_suite)
      FOR_EACH (row, at->rows)
        if (at == problem->main_suite.items[0] && row->build->kind == OWN_BUILD && has_failed(row))
          APPEND(run->failures, NEW(struct failure, .problem = problem->name,
                                    .label = row->strategy->name, .status = row->status));
}

void load_worded_failures(struct loading *loading) {
  struct run *run = loading->run;
  const char *file = read_if_present(text("%s/" ACCOUNT_FILE, loading->path), NULL);
  const char *account = file ? file : "";
  const struct words sentences = read_sentences(loading, "failure");
  FOR_EACH (sentence, sentences)
    add_failure(run, sentence, account);
  const struct words notes = run->notes;
  run->notes = (struct words){0};
  FOR_EACH (note, notes)
    if (ends_with(note, excuse))
      add_failure(run, note, account);
    else
      add_word(&run->notes, note);
  if (run->failures.count == 0 && !run->whole_process)
    add_unsaid_failures(run, account);
}
