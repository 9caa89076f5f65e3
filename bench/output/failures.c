#include "bench/output/failures.h"

#include "bench/base/system.h"
#include "bench/base/text.h"
#include "bench/output/folder.h"
#include "impl/isa.h"

#include <string.h>

static const char *save_fault(const char *problem, const struct contender *contender) {
  const struct fault *fault = &contender->fault;
  const char *name = contender->strategy->name;
  const char *path = folder_put(text("failed-%s-%s.in", problem, name), fault->input);
  if (fault->answer)
    folder_put(text("failed-%s-%s.out", problem, name), fault->answer);
  const char *how = strcmp(name, "reference") != 0
                        ? text("--strategy %s --isa %s", name, isa_names[isa_in_use])
                        : "--trace";
  return text("%s %s: %s. It %s. To repeat it:\n  %s solve %s %s %s\n", problem, name,
              status_names[fault->status], fault->what, shell_word(self_as_typed()), problem,
              shell_word(path), how);
}

const char *save_faults(const struct run *run) {
  const char *account = "";
  for (const struct lineup *lineup = run->lineups; lineup < run->lineups + run->lineup_count;
       lineup++)
    for (size_t i = 0; i < lineup->count; i++)
      if (lineup->contenders[i].fault.status != OK)
        account = text("%s%s", account, save_fault(lineup->problem->name, &lineup->contenders[i]));
  if (account[0])
    folder_put("failures.txt", account);
  return account;
}
