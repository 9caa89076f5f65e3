// Words each fault, and the commands that repeat it.
#include "bench/measure/check/failures.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/folder.h"
#include "bench/measure/check/inputs.h"
#include "bench/module/problems.h"
#include "bench/run/failures.h"
#include "bench/run/files/files.h"
#include "bench/run/phrases.h"
#include "inputs/reader.h"

#include <inttypes.h>

bool has_faults(const struct plan *plan, bool in_revision_too) {
  FOR_EACH (contender, plan->contenders)
    if (contender->fault.status != OK &&
        (in_revision_too || contender->build->kind != REVISION_BUILD))
      return true;
  return false;
}

// The OLD of `compare` is in a revision's place, but is the user's own file or strategy.
static bool is_from_revision(const struct contender *contender) {
  return contender->build->kind == REVISION_BUILD &&
         (contender->unchanged || contender->module->toolchain != own_toolchain());
}

static const char *choosing_flags(const struct plan *plan, const struct contender *contender) {
  const struct module *module = contender->module;
  const char *flags = text("--strategy %s", shell_word(module->name));
  if (!module->problem->file || plan->options->isa)
    flags = text("%s --isa %s", flags, plan->run->isa);
  if (module->added)
    flags = text("%s --add %s", flags, shell_word(module->added));
  FOR_EACH (other, plan->contenders) {
    const bool is_added_too = other->module && other->module->added && !other->own &&
                              other->problem == contender->problem;
    if (module->added && is_added_too &&
        other->strategy != contender->strategy) // it may be the base
      flags = text("%s --add %s", flags, shell_word(other->module->added));
  }
  if (contender->build->kind == COMPILER_BUILD)
    return text("%s --build %s", flags, shell_word(contender->build->name));
  if (is_from_revision(contender))
    return text("%s --against %s", flags, shell_word(contender->build->name));
  const struct toolchain *other = contender->fault.other_version;
  return other && other->repository ? text("%s --against %s", flags, shell_word(other->name))
                                    : flags;
}

static void add_commands(struct failure *failure, const struct plan *plan,
                         const struct contender *contender, const char *input) {
  const struct fault *fault = &contender->fault;
  const char *self = shell_word(self_as_typed());
  const struct problem *problem = contender->problem->descriptor;
  const char *name = shell_word(typed_name(problem));
  if (!contender->module) {
    failure->repeat = text("%s solve %s %s --trace", self, name, input);
    return;
  }
  const char *flags = choosing_flags(plan, contender);
  const char *solve = text("%s solve %s %s %s", self, name, input, flags);
  const char *check = text("%s check %s %s%s", self, name, flags, fault->check_flags);
  const char *check_alone = text("%s --input %s", check, input);
  if (!fault->input && fault->task.recipe.family) {
    const char *recipe = recipe_flags(problem, &fault->task);
    solve = text("%s solve %s %s%s", self, name, flags, recipe);
    check_alone = text("%s%s --pool 1", check, recipe);
  }
  failure->repeat = solve;
  if (fault->repeat == CHECK_INPUT)
    failure->repeat = check_alone;
  if (fault->repeat == CHECK_SERIES)
    failure->repeat = fault->task.recipe.family && fault->check_flags[0]
                          ? check
                          : text("%s --seed %" PRIu64, check, plan->run->seed);
  if (fault->status == CRASHED)
    failure->sanitize = text("%s --sanitize", solve);
}

static void add_legality(struct failure *failure, const struct format *format,
                         const char *input_text) {
  struct complaint complaint;
  void *input = parse_input(format, input_text, "", &complaint);
  if (!input)
    return;
  failure->legality = is_judge_legal(format, input) ? JUDGE_LEGAL : NOT_JUDGE_LEGAL;
  free(input);
}

static const char *file_stem(const struct run *run, const struct contender *contender) {
  const char *stem = text("failed-%s-%s", contender->problem->name, contender->strategy->name);
  for (size_t i = 1; i < run->builds.count; i++)
    if (contender->build == run->builds.items[i])
      return text("%s.build-%zu", stem, i);
  return stem;
}

static void attach_input(struct run *run, struct failure *failure,
                         const struct contender *contender) {
  const struct fault *fault = &contender->fault;
  const char *stem = file_stem(run, contender);
  failure->input = text("%s.in", stem);
  attach(run, failure->input, fault->input);
  if (fault->answer) {
    failure->answer = text("%s.out", stem);
    attach(run, failure->answer, fault->answer);
  }
  add_legality(failure, contender->problem->descriptor->format, fault->input);
}

void attach_failures(const struct plan *plan, const char *folder) {
  struct run *run = plan->run;
  run->failures = (struct failures){0};
  FOR_EACH (contender, plan->contenders) {
    const struct fault *fault = &contender->fault;
    if (fault->status == OK)
      continue;
    const struct problem *problem = contender->problem->descriptor;
    struct failure *failure = NEW(
        struct failure, .problem = problem->name, .label = contender_label(contender),
        .status = fault->status, .what = fault->what, .shape = fault->task.shape,
        .keeps_state = contender->marks.keeps_state, .is_in_revision = is_from_revision(contender));
    const char *path = fault->task.recipe.path;
    if (fault->input) {
      attach_input(run, failure, contender);
      path = text("%s/%s", folder, failure->input);
    } else {
      failure->recipe = recipe_phrase(problem, &fault->task);
    }
    add_commands(failure, plan, contender, shell_word(path ? path : ""));
    APPEND(run->failures, failure);
  }
}

const char *publish_failures(const struct plan *plan) {
  struct folder *folder = claim_folder(NULL);
  attach_failures(plan, folder_path(folder));
  save_attachments(plan->run, folder);
  publish(folder, BESIDE_THE_RUN);
  return account_of_failures(plan->run);
}

// What the contender left unfinished, worded to follow its name; or NULL.
static const char *unfinished_by(const struct contender *contender) {
  if (contender->fault.status != OK || contender->same_code || contender->skipped_inputs == 0)
    return NULL;
  const struct shape shape = contender->too_slow_at;
  return text("did not finish %s %s, %s %s",
              plural_phrase((double)contender->skipped_inputs, "input"),
              has_text_form(contender->problem->descriptor->format) ? "beyond the judge's limits"
                                                                    : "of the check in time",
              contender->skipped_inputs == 1 ? "with" : "such as one with",
              shape_phrase(contender->problem, (double)shape.size, (double)shape.steps));
}

void say_how_the_check_went(const struct plan *plan, const char *folder) {
  attach_failures(plan, folder);
  FOR_EACH (failure, plan->run->failures)
    say("%s", describe_failure(plan->run, failure));

  size_t strategies = 0;
  struct words omissions = {0};
  FOR_EACH (contender, plan->contenders) {
    strategies += !contender->own;
    if (unfinished_by(contender) && !words_contain(omissions, unfinished_by(contender)))
      add_word(&omissions, unfinished_by(contender));
  }
  const struct problem *first = plan->run->problems.items[0]->descriptor;
  if (!first->reference && !first->verify && own_modules(first).count == 1)
    say("The only strategy is its own reference, so nothing could show its answers to be wrong.");
  else if (!has_faults(plan, true))
    say("The check found no wrong answer in %s.",
        strategies == 1 ? "the strategy" : text("the %zu strategies", strategies));
  FOR_EACH (omission, omissions) {
    struct words names = {0};
    FOR_EACH (contender, plan->contenders)
      if (unfinished_by(contender) && strcmp(unfinished_by(contender), omission) == 0)
        add_word(&names, contender_label(contender));
    say("%s %s.", list_phrase(names), omission);
  }
}
