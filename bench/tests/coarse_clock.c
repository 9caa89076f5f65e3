// With LD_PRELOAD, makes every clock tick in microseconds, as macOS's do.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for RTLD_NEXT
#include <dlfcn.h>
#include <string.h>
#include <time.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *now) {
  static int (*real)(clockid_t, struct timespec *);
  if (!real) {
    void *address = dlsym(RTLD_NEXT, "clock_gettime");
    memcpy(&real, &address, sizeof address);
  }
  const int result = real(clock, now);
  now->tv_nsec -= now->tv_nsec % 1000;
  return result;
}
