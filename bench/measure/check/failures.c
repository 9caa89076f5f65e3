// Words each fault, and the commands that repeat it.
#include "bench/measure/check/failures.h"

#include "bench/base/files.h"
#include "bench/base/folder.h"
#include "bench/run/failures.h"
#include "bench/run/files/files.h"
#include "inputs/reader.h"

#include <inttypes.h>

bool has_faults(const struct plan *plan, bool in_revision_too) {
  const struct contenders all = all_contenders(plan);
  FOR_EACH (contender, all)
    if (contender->fault.status != OK &&
        (in_revision_too || contender->build->kind != REVISION_BUILD))
      return true;
  return false;
}

// The OLD of `compare` is in a revision's place, but is the user's own file or strategy.
static bool is_from_revision(const struct contender *contender) {
  return contender->module && contender->module->toolchain != own_toolchain() &&
         contender->build->kind == REVISION_BUILD;
}

static const char *choosing_flags(const struct plan *plan, const struct problem_plan *problem,
                                  const struct contender *contender) {
  const struct module *module = contender->module;
  const char *flags = text("--strategy %s --isa %s", shell_word(module->name), plan->run->isa);
  if (module->added)
    flags = text("%s --add %s", flags, shell_word(module->added));
  FOR_EACH (other, problem->contenders) {
    const bool is_added_too = other->module && other->module->added && !other->own;
    if (module->added && is_added_too &&
        other->strategy != contender->strategy) // it may be the base
      flags = text("%s --add %s", flags, shell_word(other->module->added));
  }
  if (contender->build->kind == COMPILER_BUILD)
    return text("%s --build %s", flags, shell_word(contender->build->name));
  if (is_from_revision(contender))
    return text("%s --against %s", flags, shell_word(contender->build->name));
  return flags;
}

static void add_commands(struct failure *failure, const struct plan *plan,
                         const struct problem_plan *problem, const struct contender *contender,
                         const char *input) {
  const struct fault *fault = &contender->fault;
  const char *self = shell_word(self_as_typed());
  const char *name = problem->problem->name;
  if (!contender->module) {
    failure->repeat = text("%s solve %s %s --trace", self, name, input);
    return;
  }
  const char *flags = choosing_flags(plan, problem, contender);
  const char *solve = text("%s solve %s %s %s", self, name, input, flags);
  const char *check = text("%s check %s %s%s", self, name, flags, fault->check_flags);
  failure->repeat = solve;
  if (fault->repeat == CHECK_INPUT)
    failure->repeat = text("%s --input %s", check, input);
  if (fault->repeat == CHECK_SERIES)
    failure->repeat = text("%s --seed %" PRIu64, check, plan->run->seed);
  if (fault->status == CRASHED)
    failure->sanitize = text("%s --sanitize", solve);
}

static void add_shape(struct failure *failure, const struct format *format,
                      const char *input_text) {
  struct complaint complaint;
  void *input = parse_input(format, input_text, "", &complaint);
  if (!input)
    return;
  failure->shape = format->shape_of(input);
  failure->legality = is_judge_legal(format, input) ? JUDGE_LEGAL : NOT_JUDGE_LEGAL;
  free(input);
}

static const char *file_stem(const struct run *run, const struct problem_plan *problem,
                             const struct contender *contender) {
  const char *stem = text("failed-%s-%s", problem->problem->name, contender->strategy->name);
  for (size_t i = 1; i < run->builds.count; i++)
    if (contender->build == run->builds.items[i])
      return text("%s.build-%zu", stem, i);
  return stem;
}

void attach_failures(const struct plan *plan, const char *folder) {
  struct run *run = plan->run;
  run->failures = (struct failures){0};
  FOR_EACH (problem, plan->problems)
    FOR_EACH (contender, problem->contenders) {
      const struct fault *fault = &contender->fault;
      if (fault->status == OK)
        continue;
      const char *stem = file_stem(run, problem, contender);
      struct failure *failure =
          NEW(struct failure, .problem = contender->module ? problem->problem->name : NULL,
              .label = contender_label(contender), .status = fault->status, .what = fault->what,
              .keeps_state = contender->marks.keeps_state,
              .is_in_revision = is_from_revision(contender), .input = text("%s.in", stem),
              .answer = fault->answer ? text("%s.out", stem) : NULL);
      attach(run, failure->input, fault->input);
      if (failure->answer)
        attach(run, failure->answer, fault->answer);
      add_shape(failure, problem->problem->format, fault->input);
      add_commands(failure, plan, problem, contender,
                   shell_word(text("%s/%s", folder, failure->input)));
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
