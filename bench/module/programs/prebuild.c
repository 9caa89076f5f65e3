// The last step of `make`: compiles the strategies that have changed, so that gridbench need not.
// Usage: prebuild STARTED LIST...   STARTED is a file that was written when make started, and each
// LIST is the compiler's list of what it read for a part of the program that modules must fit.
#include "bench/base/files.h"
#include "bench/module/notes.h"
#include "bench/module/own.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc < 3)
    return EXIT_FAILURE;
  remember_self(argv[0]);
  struct words files = {0};
  for (int i = 2; i < argc; i++)
    add_files_listed_in(argv[i], &files);
  require_unchanged_since(argv[1], source_root(), files);
  store_beside_program();
  save_program_sources(files);
  prebuild_modules();
  return EXIT_SUCCESS;
}
