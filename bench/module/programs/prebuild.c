// The last step of `make`: compiles the strategies that have changed, so that gridbench need not.
// Usage: prebuild STARTED LIST...   STARTED is a file that was written when make started, and each
// LIST is the compiler's list of what it read for a part of the program that modules must fit.
#include "bench/base/files.h"
#include "bench/module/sources.h"
#include "bench/module/store.h"

#include <unistd.h>

static void build_all_and_remove_the_rest(void) {
  struct words kept = {0};
  for (const struct problem *const *problem = all_problems; *problem; problem++) {
    const struct modules modules = own_modules(*problem);
    FOR_EACH (module, modules)
      add_word(&kept, base_name(module->path));
  }
  const struct words names = names_in(prebuilt_folder(), "*-*.*");
  FOR_EACH (name, names)
    if (!words_contain(kept, replaced(name, ".note", "")))
      unlink(text("%s/%s", prebuilt_folder(), name));
}

int main(int argc, char **argv) {
  if (argc < 3)
    return EXIT_FAILURE;
  remember_self(argv[0]);
  struct words files = {0};
  for (int i = 2; i < argc; i++)
    add_files_listed_in(argv[i], &files);
  require_unchanged_since(argv[1], source_root(), files);
  note_program(files);
  store_beside_program();
  build_all_and_remove_the_rest();
  return EXIT_SUCCESS;
}
