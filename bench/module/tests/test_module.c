// What a module says of itself, and how it behaves once it is loaded.
#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/module/load.h"
#include "bench/module/problems.h"
#include "impl/ledger.h"
#include "inputs/tests/unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// A strategy whose input is one number, and whose `solve` has this body.
static struct module *module_with(const char *body) {
  const char *path = text("%s/mine.c", new_work_folder("test"));
  write_file(path, text("#include \"impl/strategy.h\"\n"
                        "#include <fcntl.h>\n#include <unistd.h>\n"
                        "static int64_t solve(const int64_t *n) { %s }\n"
                        "STRATEGY(solve, .idea = \"One\\nidea.\", .tuned = true);\n",
                        body));
  return compile_file(path, find_problem("blizzard"));
}

static struct module *plain(void) {
  static struct module *module;
  if (!module)
    module = module_with("void *volatile block = heap_alloc((size_t)*n, 1); heap_free(block);"
                         "return *n + 1;");
  return module;
}

struct observed {
  int64_t answer;
  struct heap_usage usage;
  bool state_changed;
};

// Solves once in a child, while the heap counts.
static struct observed observe(const struct module *module, int64_t input) {
  struct observed *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  const pid_t child = start_child();
  if (child == 0) {
    close(STDERR_FILENO);
    const struct module_entry *loaded = load_module(module, 0);
    ledger_start((struct ledger_rules){0});
    loaded->use_allocator(&(struct allocator){.allocate = ledger_allocate,
                                              .allocate_aligned = ledger_allocate_aligned,
                                              .release = ledger_release});
    const uint64_t state = module_state();
    shared->answer = loaded->solvers[0].solve(&input);
    shared->usage = ledger_usage();
    shared->state_changed = module_state() != state;
    _exit(0);
  }
  await_child(child);
  const struct observed observed = *shared;
  munmap(shared, sizeof *shared);
  return observed;
}

TEST(a_module_describes_itself) {
  assert_string_equal(plain()->name, "mine");
  assert_string_equal(plain()->idea, "One\nidea.");
  assert_null(plain()->builds_on);
  assert_true(plain()->tuned);
  assert_string_equal(plain()->code->sources.items[0]->name, "mine.c");
  assert_int_equal(plain()->code->sources.items[0]->lines.count, 5);
}

TEST(its_own_heap_counts_and_is_no_state) {
  const struct observed observed = observe(plain(), 100);
  assert_int_equal(observed.answer, 101);
  assert_int_equal(observed.usage.allocations, 1);
  assert_int_equal(observed.usage.peak_bytes, 100);
  assert_int_equal(observed.usage.live_bytes, 0);
  assert_false(observed.state_changed);
}

TEST(other_memory_and_static_data_are_seen) {
  const struct module *module = module_with(
      "static void *volatile kept; kept = aligned_alloc(64, 64); return kept ? *n : 0;");
  assert_int_equal(observe(module, 1).usage.live_bytes, 64);
#ifdef __linux__
  assert_true(observe(module, 1).state_changed);
#endif
  assert_int_not_equal(module->identity, plain()->identity);
}

// The strategy looks itself up in Linux's page map. The top three bits of an entry say that the
// page is present, that it is swapped out, and that it is a file's.
TEST(each_process_runs_its_own_copy_of_the_code) {
  if (access("/proc/self/pagemap", R_OK) != 0)
    skip();
  const struct module *module =
      module_with("const int map = open(\"/proc/self/pagemap\", O_RDONLY); uint64_t page = 0;"
                  "const off_t at = (off_t)((uintptr_t)solve / (uintptr_t)*n * sizeof page);"
                  "return pread(map, &page, sizeof page, at) > 0 && page >> 61 == 4;");
  assert_int_equal(observe(module, sysconf(_SC_PAGESIZE)).answer, 1);
}

TEST(the_placements_put_the_code_in_every_quarter_of_a_cache_line) {
  const struct module *module = module_with("return *n;");
  unsigned quarters = 0;
  for (size_t placement = 0; placement < PLACEMENTS; placement++) {
    const uintptr_t address = (uintptr_t)load_module(module, placement)->solvers[0].solve;
    quarters |= 1U << (address / PLACEMENT_BYTES % PLACEMENTS);
  }
  assert_int_equal(quarters, 15);
}

TEST(the_compiler_says_whether_it_optimised) {
  assert_true(compile_module(compiler_toolchain("cc -DO2"), plain())->unoptimised);
  assert_false(compile_module(compiler_toolchain("cc -O0 -Os"), plain())->unoptimised);
}

TEST(a_module_outlives_its_name) {
  const char *path = work_file("saved.so");
  assert_true(save_module(plain(), path));
  struct module saved = *plain();
  assert_null(take_files(&saved, WORDS(path, path, path, path)));
  write_file(path, "no module");
  assert_int_equal(observe(&saved, 5).answer, 6);
  assert_non_null(take_files(&saved, WORDS(path, path, path, path)));
}

int main(void) {
  setenv("XDG_CACHE_HOME", work_file("cache"), 1);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_module_describes_itself),
      cmocka_unit_test(its_own_heap_counts_and_is_no_state),
      cmocka_unit_test(other_memory_and_static_data_are_seen),
      cmocka_unit_test(each_process_runs_its_own_copy_of_the_code),
      cmocka_unit_test(the_placements_put_the_code_in_every_quarter_of_a_cache_line),
      cmocka_unit_test(the_compiler_says_whether_it_optimised),
      cmocka_unit_test(a_module_outlives_its_name),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
