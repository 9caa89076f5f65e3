// `gridbench report`: draws a saved run's plots and page.
#include "bench/report/report.h"

#include "bench/base/console.h"
#include "bench/commands/commands.h"

#include <string.h>

int draw_report(const char *folder, const char *formats) {
  size_t length = strlen(folder);
  if (length > 1 && folder[length - 1] == '/')
    length--;
  folder = text("%.*s", (int)length, folder);
  make_report(folder, formats);
  printf("Report: %s/index.html\n", folder);
  return ALL_WELL;
}

int command_report(const struct options *options) {
  return draw_report(options->operands.items[0], options->formats);
}
