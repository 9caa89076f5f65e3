// `gridbench new`: writes an example of a problem's own file.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/module/build/sources.h"

#include <errno.h>

int command_new(const struct options *options) {
  const char *path = options->operands.items[0];
  name_of_file(path); // it refuses a name that no other command would take
  const char *example = read_file(path_from(source_root(), "bench/examples/sort.c"), NULL);
  const char *word = printable(shell_word(path));
  FILE *file = fopen(path, "wx");
  if (!file)
    fail("cannot write %s: %s", printable(path), strerror(errno));
  fputs(replaced(example, "bench sort.c", text("bench %s", word)), file);
  if (fclose(file) != 0)
    fail("cannot write %s: %s", printable(path), strerror(errno));
  printf("Wrote %s. To check, time and plot it:\n  %s bench %s\n", printable(path),
         shell_word(self_as_typed()), word);
  return ALL_WELL;
}
