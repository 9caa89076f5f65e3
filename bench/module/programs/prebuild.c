// The last step of `make`: compiles the problems and the strategies, so that gridbench need not.
#include "bench/base/files.h"
#include "bench/module/alone.h"
#include "bench/module/build/store.h"
#include "bench/module/problems.h"

int main(int argc, char **argv) {
  (void)argc;
  remember_self(argv[0]);
  store_beside_program();
  const struct words names = problem_names();
  FOR_EACH (name, names)
    own_modules(find_problem(name));
  alone_program(own_toolchain());
  remove_unused_files();
  return EXIT_SUCCESS;
}
