// Saves each fault with its input, and words the commands that repeat it.
#include "bench/output/output.h"

#include "bench/base/files.h"
#include "bench/output/folder.h"
#include "impl/isa.h"

#include <inttypes.h>
#include <string.h>

static const char *describe_failure(const struct contender *contender,
                                    const struct problem *problem) {
  return text("%s %s: %s. It %s.%s%s", problem->name, label_of(contender),
              status_names[contender->fault.status], contender->fault.what,
              contender->keeps_state ? " It keeps state: its static data changed between solves."
                                     : "",
              contender->build->kind == REVISION
                  ? " A fault in the old revision does not affect the exit status."
                  : "");
}

struct words failures_in(const struct run *run, bool in_revision) {
  struct words sentences = {0};
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++)
    for (const struct contender *each = lineup->contenders;
         each < lineup->contenders + lineup->count; each++)
      if (each->fault.status != OK && (each->build->kind == REVISION) == in_revision)
        add_word(&sentences, describe_failure(each, lineup->problem));
  return sentences;
}

static const char *choosing_flags(const struct contender *contender, const struct lineup *lineup) {
  const struct build *build = contender->build;
  const char *flags =
      text("--strategy %s --isa %s", shell_word(contender->strategy->name), isa_names[isa_in_use]);
  for (size_t i = 0; i < lineup->own_count; i++) // one may build on another
    if (lineup->contenders[i].added && (contender->added || build->kind == REVISION))
      flags = text("%s --add %s", flags, shell_word(lineup->contenders[i].added));
  if (build->kind != OWN_BUILD)
    flags = text("%s --%s %s", flags, build->kind == REVISION ? "against" : "build",
                 shell_word(build->name));
  return flags;
}

static const char *how_to_repeat(const struct run *run, const struct lineup *lineup,
                                 const struct contender *contender, const char *input) {
  const struct fault *fault = &contender->fault;
  const char *self = shell_word(self_as_typed()), *problem = lineup->problem->name;
  if (strcmp(contender->strategy->name, "reference") == 0)
    return text("  %s solve %s %s --trace\n", self, problem, input);
  const char *flags = choosing_flags(contender, lineup);
  const char *solve = text("  %s solve %s %s %s", self, problem, input, flags);
  const char *check = text("  %s check %s %s%s", self, problem, flags, fault->check_flags);
  const char *command = solve;
  if (fault->repeat == CHECK_INPUT)
    command = text("%s --input %s", check, input);
  if (fault->repeat == CHECK_SERIES)
    command = text("%s --seed %" PRIu64, check, run->options->seed);
  return fault->status == CRASHED
             ? text("%s\nTo run it under the sanitizers:\n%s --sanitize\n", command, solve)
             : text("%s\n", command);
}

static const char *save_failure(const struct run *run, const struct lineup *lineup,
                                const struct contender *contender) {
  const char *name = text("failed-%s-%s", lineup->problem->name, contender->strategy->name);
  if (contender->build != &own_build)
    name = text("%s.build-%td", name, contender->build - run->builds + 1);
  const char *path = folder_put(text("%s.in", name), contender->fault.input);
  if (contender->fault.answer)
    folder_put(text("%s.out", name), contender->fault.answer);
  return text("%s To repeat it:\n%s", describe_failure(contender, lineup->problem),
              how_to_repeat(run, lineup, contender, shell_word(path)));
}

const char *save_failures(const struct run *run) {
  const char *account = "";
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++)
    for (size_t i = 0; i < lineup->count; i++)
      if (lineup->contenders[i].fault.status != OK)
        account = text("%s%s", account, save_failure(run, lineup, &lineup->contenders[i]));
  if (account[0])
    folder_put("failures.txt", account);
  return account;
}
