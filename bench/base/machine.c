#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for CPU affinity
#include "bench/base/machine.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/text.h"

#include <errno.h>
#include <fnmatch.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

const char *cpu_name(void) {
  char line[256], model[256] = "unknown CPU";
  FILE *file = fopen("/proc/cpuinfo", "r");
  while (file && fgets(line, sizeof line, file) &&
         sscanf(line, "model name : %255[^\n]", model) != 1)
    continue;
  if (file)
    fclose(file);
  return text("%s (%ld cores)", model, sysconf(_SC_NPROCESSORS_ONLN));
}

const char *system_name(void) {
  struct utsname system;
  return uname(&system) == 0 ? text("%s %s", system.sysname, system.machine) : "unknown";
}

// The number after `skipped` others on a file's first line, or 0.
static double number_in(const char *path, size_t skipped) {
  char line[256] = "", *at = line;
  FILE *file = fopen(path, "r");
  if (file && !fgets(line, sizeof line, file))
    line[0] = '\0';
  if (file)
    fclose(file);
  while (skipped-- > 0)
    strtod(at, &at);
  return strtod(at, NULL);
}

double ns_waited_for_core(pid_t process) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/schedstat", (int)process);
  return number_in(path, 1);
}

double ns_of_cpu(const struct rusage *usage) {
  return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * 1e9 +
         (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e3;
}

double memory_limit(void) {
  double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
  const double container = number_in("/sys/fs/cgroup/memory.max", 0);
  struct rlimit process;
  if (getrlimit(RLIMIT_AS, &process) == 0)
    bytes = fmin(bytes, (double)process.rlim_cur);
  return container > 0 ? fmin(bytes, container) : bytes;
}

size_t bytes_in_block(void *block) {
  return malloc_usable_size(block);
}

#ifdef __linux__
static cpu_set_t allowed_cores;

void pin_to_core(void) {
  const int core = sched_getcpu();
  if (core < 0 || sched_getaffinity(0, sizeof allowed_cores, &allowed_cores) != 0)
    return;
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET((size_t)core, &one);
  sched_setaffinity(0, sizeof one, &one);
}

void unpin(void) {
  sched_setaffinity(0, sizeof allowed_cores, &allowed_cores);
}
#else
void pin_to_core(void) {}
void unpin(void) {}
#endif

void keep_freed_memory(void) {
#ifdef __GLIBC__
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

void start_heap_at(size_t offset) {
#ifdef __GLIBC__
  enum { PAGE = 4096, SIZES_CACHED_APART = 1024, STEP = 16 };
  static void *volatile block; // all are leaked on purpose
  const uintptr_t top = (uintptr_t)(block = malloc(16 << 20));
  free(block);
  if (top == 0 || top > (uintptr_t)sbrk(0) || (uintptr_t)sbrk(0) - top > 64 << 20)
    return; // some other allocator is in use
  for (size_t size = 1 << 16; size > 0; size = size > SIZES_CACHED_APART ? size / 4 : size - STEP)
    while ((block = malloc(size)) && (uintptr_t)block < top)
      continue;
  const uintptr_t here = (uintptr_t)(block = malloc(PAGE));
  block = malloc(PAGE + (offset - here) % PAGE);
#else
  (void)offset;
#endif
}

static bool changes_measurement(const char *variable) {
  static const char *const patterns[] = {"BENCHMARK_*", "V=*", "MALLOC_*", "Malloc*",
                                         "GLIBC_TUNABLES=*"};
  for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++)
    if (fnmatch(patterns[i], variable, 0) == 0)
      return true;
  return false;
}

void restart_in_clean_environment(char *const *argv) {
  extern char **environ; // NOLINT(readability-redundant-declaration): not declared everywhere
  size_t kept = 0, count = 0;
  for (; environ[count]; count++)
    if (!changes_measurement(environ[count]))
      environ[kept++] = environ[count];
  if (kept == count)
    return;
  environ[kept] = NULL;
  execv(self_path(), argv);
  fail("cannot restart %s: %s", self_path(), strerror(errno));
}
