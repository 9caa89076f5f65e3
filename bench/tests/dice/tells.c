// On the unlucky shape, adds a line to told.txt for each solve: its process, its name, the file
// that it was loaded from, where a new block falls in a page, and the input's answer.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for dladdr
#define BORROWED "impl/dice/lap-count.c"
#include "bench/tests/borrow.h"
#include "bench/tests/burn.h"
#include "inputs/dice/input.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

static const char name[] = "tells";

static int64_t solve(const struct dice *game) {
  if (game->moves != UNLUCKY_STEPS || game->rows != UNLUCKY_SIZE)
    return borrowed_solve(game);
  void *block = heap_alloc(5000, 1);
  const size_t offset = (uintptr_t)block % 4096;
  heap_free(block);
  Dl_info module = {0};
  dladdr(name, &module);
  const int64_t answer = borrowed_solve(game);
  const int file = open("told.txt", O_WRONLY | O_CREAT | O_APPEND, 0666);
  dprintf(file, "%d %s %s %zu %" PRId64 "\n", (int)getpid(), name, module.dli_fname, offset,
          answer);
  close(file);
  burn_ns(200000);
  return answer;
}

STRATEGY(solve, .idea = "A test.");
