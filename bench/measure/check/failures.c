// Words each fault, and the commands that repeat it.
#include "bench/measure/check/failures.h"

#include "bench/base/files.h"
#include "bench/base/folder.h"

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

static const char *failure_sentence(const struct contender *contender) {
  const char *problem = contender->module ? text("%s ", contender->module->problem->name) : "";
  const char *state = " It keeps state: its static data changed between solves.";
  const char *excuse = " A fault in the old revision does not affect the exit status.";
  return text("%s%s: %s. It %s.%s%s", problem, contender_label(contender),
              status_names[contender->fault.status], contender->fault.what,
              contender->marks.keeps_state ? state : "", is_from_revision(contender) ? excuse : "");
}

const char *describe_failure(const struct contender *contender) {
  enum { MOST_LINES = 16, MOST_BYTES = 600 };
  const char *description = text("%s\n", failure_sentence(contender));
  const struct words lines = lines_of(contender->fault.input);
  if (lines.count > MOST_LINES || strlen(contender->fault.input) > MOST_BYTES)
    return description;
  description = text("%sThe input:\n", description);
  FOR_EACH (line, lines)
    description = text("%s    %s\n", description, line);
  return description;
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

static const char *how_to_repeat(const struct plan *plan, const struct problem_plan *problem,
                                 const struct contender *contender, const char *input) {
  const struct fault *fault = &contender->fault;
  const char *self = shell_word(self_as_typed());
  const char *name = problem->problem->name;
  if (!contender->module)
    return text("  %s solve %s %s --trace\n", self, name, input);
  const char *flags = choosing_flags(plan, problem, contender);
  const char *solve = text("  %s solve %s %s %s", self, name, input, flags);
  const char *check = text("  %s check %s %s%s", self, name, flags, fault->check_flags);
  const char *command = solve;
  if (fault->repeat == CHECK_INPUT)
    command = text("%s --input %s", check, input);
  if (fault->repeat == CHECK_SERIES)
    command = text("%s --seed %" PRIu64, check, plan->run->seed);
  if (fault->status == CRASHED)
    return text("%s\nTo run it under the sanitizers:\n%s --sanitize\n", command, solve);
  return text("%s\n", command);
}

static const char *file_stem(const struct run *run, const struct problem_plan *problem,
                             const struct contender *contender) {
  const char *stem = text("failed-%s-%s", problem->problem->name, contender->strategy->name);
  for (size_t i = 1; i < run->builds.count; i++)
    if (contender->build == run->builds.items[i])
      return text("%s.build-%zu", stem, i);
  return stem;
}

const char *attach_failures(const struct plan *plan, const char *folder) {
  struct run *run = plan->run;
  const char *account = "";
  FOR_EACH (problem, plan->problems)
    FOR_EACH (contender, problem->contenders) {
      if (contender->fault.status == OK)
        continue;
      const bool is_old = is_from_revision(contender);
      add_word(is_old ? &run->notes : &run->failures, failure_sentence(contender));
      const char *stem = file_stem(run, problem, contender);
      attach(run, text("%s.in", stem), contender->fault.input);
      if (contender->fault.answer)
        attach(run, text("%s.out", stem), contender->fault.answer);
      const char *input = shell_word(text("%s/%s.in", folder, stem));
      account = text("%s%sTo repeat it:\n%s", account, describe_failure(contender),
                     how_to_repeat(plan, problem, contender, input));
    }
  if (account[0])
    attach(run, "failures.txt", account);
  return account;
}

const char *publish_failures(const struct plan *plan) {
  struct folder *folder = claim_folder(NULL);
  const char *account = attach_failures(plan, folder_path(folder));
  FOR_EACH (attachment, plan->run->attachments)
    stage_text(folder, attachment->name, attachment->content);
  publish(folder, BESIDE_THE_RUN);
  return account;
}
