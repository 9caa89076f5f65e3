#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/commands/commands.h"

int draw_report(const char *folder) {
  return run_script("scripts/report.sh", folder, NULL) == 0 ? ALL_WELL : CANNOT_DO;
}

int command_report(const struct options *options) {
  defer_interrupts();
  return draw_report(options->operands.items[0]);
}
