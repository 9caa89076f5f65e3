// Chooses what `compare` times.
#include "bench/cli/edits.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/measure/plan/choices.h"
#include "bench/module/build/sources.h"
#include "bench/module/versions.h"

#include <inttypes.h>

// It is the source on disk, whatever make has built.
static struct module *compile_named(const char *name, const struct problem *known) {
  const struct problem *owner = NULL;
  const char *valid = NULL;
  const struct words problems = problem_names();
  FOR_EACH (problem, problems) {
    if (known && strcmp(problem, known->name) != 0)
      continue;
    const struct words names = strategies_in(source_root(), problem);
    FOR_EACH (candidate, names) {
      if (!is_named(name, candidate, &valid))
        continue;
      if (owner)
        fail("both %s and %s have a strategy named %s; add --problem", owner->name, problem, name);
      owner = find_problem(problem);
    }
  }
  if (!owner)
    fail_unknown(known ? text("%s strategy", known->name) : "file, folder or strategy", name,
                 valid);
  return compile_module(own_toolchain(), &(struct module){.problem = owner, .name = name});
}

static bool is_whole_problem(const char *operand) {
  return is_problem_file(operand) && real_path(operand) &&
         has_line_starting(".", operand, "PROBLEM");
}

static struct modules identified_strategies(const struct problem *problem) {
  identify(problem);
  return own_modules(problem);
}

// `problem` is NULL if it is not yet known.
static struct modules strategies_of(const char *operand, const struct problem *problem) {
  const bool is_whole = is_whole_problem(operand);
  if (problem && is_whole != (problem->file != NULL))
    fail("%s %s a whole problem, so it cannot be compared with a strategy of %s",
         printable(operand), is_whole ? "is" : "is not", printable(typed_name(problem)));
  if (is_whole)
    return identified_strategies(problem ? version_at(problem, operand) : find_problem(operand));
  struct modules one = {0};
  const bool is_file = strpbrk(operand, "./"); // a strategy's name has neither
  APPEND(one, is_file ? compile_file(operand, problem) : compile_named(operand, problem));
  return one;
}

// A strategy's own file has only the one, whatever either is called.
static const struct module *namesake_of(const struct module *module, struct modules others) {
  FOR_EACH (other, others)
    if (!module->problem->file || strcmp(other->name, module->name) == 0)
      return other;
  return NULL;
}

static const struct module *base_of(const struct module *module) {
  if (!module->builds_on || strcmp(module->builds_on, module->name) == 0)
    return NULL;
  return module->problem->file ? module_named(module->problem, module->builds_on)
                               : compile_named(module->builds_on, module->problem);
}

// Each strategy whose code differs from its namesake's. A new one is set against its base.
static struct edits edits_since(struct modules older, struct modules today) {
  struct edits edits = {0};
  FOR_EACH (module, today) {
    const struct module *namesake = namesake_of(module, older);
    if (!namesake)
      APPEND(edits, NEW(struct edit, .subject = module, .rival = base_of(module)));
    else if (namesake->identity != module->identity)
      APPEND(edits, NEW(struct edit, .subject = module, .older = namesake));
  }
  return edits;
}

static const char *name_of(struct modules today) {
  const struct module *first = today.items[0];
  return first->problem->file ? printable(first->problem->file) : first->name;
}

static void choose_old(struct choice *choice, const char *operand) {
  const struct modules old = strategies_of(operand, choice->today.items[0]->problem);
  choice->edits = edits_since(old, choice->today);
  choice->older_build = NEW(struct build, .kind = REVISION_BUILD, .name = printable(operand));
  if (choice->edits.count == 0)
    add_word(&choice->remarks, text("%s is the same machine code as %s.", name_of(choice->today),
                                    printable(operand)));
  FOR_EACH (edit, choice->edits)
    if (edit->older && !are_versions(edit->older, edit->subject))
      *edit = (struct edit){.subject = edit->subject, .rival = edit->older};
}

static const char *real_source_of(const struct module *module) {
  return real_path(path_from(module->code->root, module->code->source));
}

// The built-in strategy of which it is an unedited copy, or NULL.
static const struct module *original_of(const struct module *module) {
  const struct modules built_in =
      module->added ? own_modules(module->problem) : (struct modules){0};
  FOR_EACH (other, built_in)
    if (other->identity == module->identity &&
        strcmp(real_source_of(other), real_source_of(module)) != 0)
      return other;
  return NULL;
}

static void choose_without_history(struct choice *choice) {
  const struct module *first = choice->today.items[0];
  const struct module *original = original_of(first);
  say("%s has no previous version to be compared with. This one is kept for the next time.",
      name_of(choice->today));
  if (original)
    add_word(&choice->remarks,
             text("%s is the same machine code as %s.", first->name, original->name));
  else if (!first->problem->file)
    APPEND(choice->edits, NEW(struct edit, .subject = first, .rival = base_of(first)));
}

static void choose_from_history(struct choice *choice, const char *options) {
  const struct version *version = kept_version(choice->today, LAST_VERSION);
  choice->has_changed = !version || edits_since(version->strategies, choice->today).count > 0;
  if (!choice->has_changed) {
    const bool is_asked_again = strcmp(version->options, printable(options)) == 0;
    const char *unchanged = text("%s is unchanged since the last time (%s).",
                                 name_of(choice->today), version->timed_at);
    add_word(&choice->remarks,
             text("%s %s", unchanged,
                  is_asked_again ? "Other options, such as --rounds, time its last edit again."
                                 : "The options differ, so its last edit is timed again."));
    if (is_asked_again)
      return;
    version = kept_version(choice->today, VERSION_BEFORE);
  }
  if (!version) {
    choose_without_history(choice);
    return;
  }
  choice->edits = edits_since(version->strategies, choice->today);
  choice->is_older_kept = true;
  choice->older_build = NEW(struct build, .kind = REVISION_BUILD, .name = "its previous version",
                            .description = text("timed at %s", version->timed_at));
}

const char *timing_options(const struct options *options) {
  return text("families %s, size %s, steps %s, isa %s, seed %" PRIu64 ", rounds %" PRIu64
              ", pool %" PRIu64 ", explain %d",
              joined_by(options->families_as_typed, ","), options->size ? options->size : "",
              options->steps ? options->steps : "", options->isa ? options->isa : "", options->seed,
              options->rounds, options->pool, options->explain);
}

struct choice choose_edits(const struct options *options) {
  const struct words operands = options->operands;
  const char *newer = operands.items[operands.count - 1];
  if (options->problem && is_whole_problem(newer))
    fail("%s is a problem, so --problem cannot go with it", printable(newer));
  struct choice choice = {
      .today = strategies_of(newer, options->problem ? find_problem(options->problem) : NULL),
      .has_changed = true};
  const struct problem *problem = choice.today.items[0]->problem;
  FOR_EACH (family, options->families_as_typed) // this refuses one that the problem lacks
    chosen_family(problem, family, chosen_shape(problem, options));
  if (operands.count == 2)
    choose_old(&choice, operands.items[0]);
  else
    choose_from_history(&choice, timing_options(options));
  if (choice.edits.count == 0)
    FOR_EACH (module, choice.today)
      APPEND(choice.edits, NEW(struct edit, .subject = module));
  return choice;
}
