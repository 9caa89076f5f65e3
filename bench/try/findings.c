// Explains a failure to the solution's author, and keeps the files that show it.
#include "bench/try/findings.h"

#include "bench/base/system.h"

#include <inttypes.h>

enum file { INPUT, ANSWER, OUTPUT, ERRORS, SLOWEST_INPUT, LARGEST_INPUT, FILE_COUNT };
static const char *const file_names[FILE_COUNT] = {
    [INPUT] = "counterexample.in",  [ANSWER] = "counterexample.out",
    [OUTPUT] = "stdout.txt",        [ERRORS] = "stderr.txt",
    [SLOWEST_INPUT] = "slowest.in", [LARGEST_INPUT] = "most-memory.in"};

struct words files_about(const struct solution *solution) {
  struct words names = {0};
  for (size_t file = 0; file < FILE_COUNT; file++)
    add_word(&names, text("%s%s", solution->file_prefix, file_names[file]));
  return names;
}

// Returns the attachment's name.
static const char *attach_file(struct run *run, const struct solution *solution, enum file file,
                               const char *content) {
  const char *name = files_about(solution).items[file];
  attach(run, name, text("%s", content));
  return name;
}

static const char *outcome_sentence(const struct solution *solution) {
  const struct ending *ending = &solution->failure.ending;
  switch (solution->failure.outcome) {
  case CRASH: return text("It crashed, with %s.", describe_end(ending->wait_status));
  case OUT_OF_MEMORY:
    return text("It was stopped when it held over %zu MB of memory.", solution->command.megabytes);
  case TIME_OUT: return text("It had not ended after %g s, twice.", solution->command.timeout);
  case ENDLESS_OUTPUT: return "It printed without end.";
  case EXTRA_OUTPUT:
    return "The right answer is in its output, but the judge wants nothing else: remove the "
           "debugging lines, or print them to standard error.";
  default:
    return ending->output.words > 1 ? "It gave a wrong answer. It also printed more than one "
                                      "number, and the judge wants the answer alone."
                                    : "It gave a wrong answer.";
  }
}

static const char *failure_sentences(const struct solution *solution) {
  const char *sentences = outcome_sentence(solution);
  const struct ending *ending = &solution->failure.ending;
  const struct words suspects = solution->suspects;
  if (suspects.count > 0 && (!ending->has_read || ending->output.words == 0))
    sentences = text("%s If it uses a file in place of standard input or output, remove the "
                     "freopen or the like, as you must for the judge: see %s %s.",
                     sentences, suspects.count == 1 ? "line" : "lines", joined_by(suspects, ", "));
  if (!solution->problem->format->simplify)
    sentences = text("%s The input could not be shrunk, since the problem has no simplify "
                     "function, so a much smaller one may show the same fault.",
                     sentences);
  return sentences;
}

// The answer is usually last, so an output that is cut short keeps its last word.
static const char *text_of(const struct capture *capture) {
  if (strlen(capture->start) == capture->bytes)
    return capture->start;
  return text("%s\n...\n%s\n", capture->start, capture->last_word);
}

static void enter_failure(struct run *run, const struct solution *solution) {
  struct program *program = solution->program;
  const struct ending *ending = &solution->failure.ending;
  const char *input = input_text(solution->problem->format, solution->counterexample);
  program->failure = failure_sentences(solution);
  program->counterexample = attach_file(run, solution, INPUT, input);
  attach_file(run, solution, ANSWER, text("%" PRId64 "\n", solution->failure.answer));
  program->output = attach_file(run, solution, OUTPUT, text_of(&ending->output));
  // A traceback has the path of the copy that ran, in a folder that will soon be gone.
  const char *errors = text_of(&ending->errors);
  if (solution->command.folder)
    errors = replaced(errors, text("%s/", solution->command.folder), "");
  if (ending->errors.words > 0)
    program->errors = attach_file(run, solution, ERRORS, errors);
}

void enter_findings(struct run *run, const struct solution *solution) {
  struct program *program = solution->program;
  if (program->status == NOT_BUILT)
    program->errors = attach_file(run, solution, ERRORS, solution->build_log);
  if (solution->counterexample)
    enter_failure(run, solution);
  if (is_over_limit(program->time))
    program->time.input = attach_file(run, solution, SLOWEST_INPUT, solution->slowest_input);
  if (is_over_limit(program->memory))
    program->memory.input = attach_file(run, solution, LARGEST_INPUT, solution->largest_input);
}

void warn_of_a_weak_check(struct run *run, const struct problem *problem) {
  if (!problem->format->probe)
    add_word(&run->warnings,
             text("%s has no probe function, so no input was built to trip a wrong program. A slip "
                  "that its families never provoke passes unseen, as one that mixes up rows and "
                  "columns does on square boards.",
                  problem->name));
}
