// Words a run's failures.
#include "bench/run/failures.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

const char to_repeat[] = "To repeat it:";
const char to_sanitize[] = "To run it under the sanitizers:";

bool has_failures(const struct run *run, bool in_revision_too) {
  FOR_EACH (failure, run->failures)
    if (in_revision_too || !failure->is_in_revision)
      return true;
  return false;
}

const char *failure_sentence(const struct failure *failure) {
  const char *state = " It keeps state: its static data changed between solves.";
  const char *excuse = " A fault in the old revision does not affect the exit status.";
  const char *problem = failure->problem ? text("%s ", failure->problem) : "";
  const char *what = failure->what ? text(". It %s", failure->what) : ", so it has no times";
  return text("%s%s: %s%s.%s%s", problem, failure->label, status_names[failure->status], what,
              failure->keeps_state ? state : "", failure->is_in_revision ? excuse : "");
}

const char *small_input_of(const struct run *run, const struct failure *failure) {
  enum { MOST_LINES = 16, MOST_BYTES = 600 };
  const char *input = failure->input ? attachment_named(run, failure->input) : NULL;
  if (!input || strlen(input) > MOST_BYTES || lines_of(input).count > MOST_LINES)
    return NULL;
  return input;
}

const char *input_sentence(const struct run *run, const struct failure *failure) {
  static const char *const legality_phrases[LEGALITY_COUNT] = {
      [NO_JUDGE] = "",
      [JUDGE_LEGAL] = ", and a judge could give it",
      [NOT_JUDGE_LEGAL] = ", and no judge would give it"};
  const bool is_shown = small_input_of(run, failure);
  const struct problem_entry *problem =
      failure->problem ? problem_named(run, failure->problem) : NULL;
  if (failure->recipe)
    return text("The input is %s.", failure->recipe);
  if (!problem || failure->shape.size == 0)
    return is_shown ? "The input:" : NULL;
  return text("The input has %s%s%s",
              shape_phrase(problem, (double)failure->shape.size, (double)failure->shape.steps),
              legality_phrases[failure->legality], is_shown ? ":" : ".");
}

const char *describe_failure(const struct run *run, const struct failure *failure) {
  const char *description = text("%s\n", failure_sentence(failure));
  const char *about_input = input_sentence(run, failure);
  if (about_input)
    description = text("%s%s\n", description, about_input);
  const char *input = small_input_of(run, failure);
  const struct words lines = lines_of(input ? input : "");
  FOR_EACH (line, lines)
    description = text("%s    %s\n", description, line);
  return description;
}

const char *account_of_failures(const struct run *run) {
  const char *account = "";
  FOR_EACH (failure, run->failures) {
    account = text("%s%s", account, describe_failure(run, failure));
    if (failure->repeat)
      account = text("%s%s\n  %s\n", account, to_repeat, failure->repeat);
    if (failure->sanitize)
      account = text("%s%s\n  %s\n", account, to_sanitize, failure->sanitize);
  }
  return account;
}
