// `gridbench report`: draws a saved run's plots and page.
#include "bench/report/report.h"

#include "bench/base/console.h"
#include "bench/cli/commands.h"

int command_report(const struct options *options) {
  struct folder *folder = open_folder(options->operands.items[0]);
  const char *why_no_page = draw_report(folder, options->formats);
  if (why_no_page)
    fail("%s", why_no_page);
  print_page_address(folder_path(folder));
  return ALL_WELL;
}
