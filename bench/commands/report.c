#include "bench/base/console.h"
#include "bench/base/system.h"
#include "bench/commands/commands.h"

int draw_report(const char *folder, const char *formats) {
  return run_command(script("scripts/report.sh", WORDS(folder, formats ? formats : ""))) == 0
             ? ALL_WELL
             : CANNOT_DO;
}

int command_report(const struct options *options) {
  defer_interrupts();
  return draw_report(options->operands.items[0], options->formats);
}
