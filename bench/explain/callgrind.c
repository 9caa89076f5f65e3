// Knows callgrind's flags and the format of its output.
#include "bench/explain/callgrind.h"

#include "bench/base/files.h"
#include "bench/module/build/toolchain.h"

// Left alone, glibc fills and copies with one repeated instruction, which counts once for each
// byte.
static const char no_repeated_instructions[] =
    "GLIBC_TUNABLES=glibc.cpu.x86_rep_stosb_threshold=2000000000:"
    "glibc.cpu.x86_rep_movsb_threshold=2000000000";

// Many systems set it, and valgrind would then fetch debugging data for every library.
static const char no_downloads[] = "DEBUGINFOD_URLS=";

struct words callgrind_command(const char *output_path, struct words program) {
  const char *output = replaced(output_path, "%", "%%"); // a single one starts a placeholder
  const struct words valgrind = WORDS(
      "/usr/bin/env", no_downloads, no_repeated_instructions, "valgrind", "--command-line-only=yes",
      "--quiet", "--tool=callgrind", "--vgdb=no", "--toggle-collect=counted_solve",
      "--branch-sim=yes", "--cache-sim=yes", text("--I1=%s", MODEL_CACHE),
      text("--D1=%s", MODEL_CACHE), "--LL=8388608,16,64", "--dump-instr=yes", "--dump-line=no",
      "--compress-strings=no", "--compress-pos=no", text("--callgrind-out-file=%s", output));
  return joined_words(valgrind, program);
}

// valgrind starts an error with "==PID== ", and a routine remark with "--PID-- ".
static const char *without_error_prefix(const char *line) {
  return starts_with(line, "==") ? line + strspn(line, "=0123456789 ") : line;
}

const char *callgrind_failure(const char *log) {
  if (strstr(log, "SIGILL"))
    return "it has instructions that valgrind lacks, as -march=native can give";
  const struct words lines = lines_of(log);
  for (size_t i = 0; i < lines.count; i++) {
    const char *line = without_error_prefix(lines.items[i]);
    const bool is_answer_or_empty = !line[strspn(line, "-0123456789")];
    const bool is_routine = starts_with(line, "--") || starts_with(line, "vector instructions");
    if (!is_answer_or_empty && !is_routine)
      return printable(line);
  }
  return "it gave no reason";
}

// callgrind may write "__libc_malloc", "malloc@@GLIBC_2.2.5" or, when it recurses, "malloc'2".
static bool is_allocator(const char *function) {
  const char *name = starts_with(function, "__libc_") ? function + strlen("__libc_") : function;
  return words_contain(WORDS("malloc", "calloc", "realloc", "reallocarray", "free", "cfree",
                             "aligned_alloc", "posix_memalign", "memalign", "valloc", "pvalloc",
                             "mmap", "munmap"),
                       text("%.*s", (int)strcspn(name, "@'"), name));
}

// What the lines so far have said about the next line of costs.
struct reader {
  const char *module_name;
  struct words events; // the columns after the address
  struct words stubs;  // the functions that only pass a call on to the allocator
  const char *function;
  bool in_module, in_no_file;
  bool in_call, callee_is_outside, callee_is_allocator;
  uint64_t callee;
};

// Columns that are zero at the end of a line are left out, and read as zero.
static struct counts read_counts(const struct reader *reader, char *columns) {
  struct counts counts = {0};
  for (size_t i = 0; i < reader->events.count; i++) {
    const char *event = reader->events.items[i];
    const double count = strtod(columns, &columns);
    if (strcmp(event, "Ir") == 0)
      counts.instructions += count;
    else if (words_contain(WORDS("Bcm", "Bim"), event))
      counts.branch_misses += count;
    else if (words_contain(WORDS("I1mr", "D1mr", "D1mw"), event))
      counts.cache_misses += count;
  }
  return counts;
}

static struct charge *read_charge(const struct reader *reader, char *line) {
  struct charge *charge = allocate_forever(1, sizeof *charge);
  charge->address = strtoull(line, &line, 16);
  charge->counts = read_counts(reader, line);
  charge->callee = reader->callee;
  if (!reader->in_call)
    charge->kind = ITSELF;
  else if (!reader->callee_is_outside)
    charge->kind = CALL_IN_MODULE;
  else
    charge->kind = reader->callee_is_allocator ? CALL_TO_ALLOCATOR : CALL_TO_LIBRARY;
  return charge;
}

// A line such as "ob=/lib/libc.so.6" or "calls=2 0x17c0".
static void read_heading(struct reader *reader, char *line) {
  const char *key = strsep(&line, "=:");
  if (!line)
    return;
  if (strcmp(key, "events") == 0) {
    reader->events = split_words(line);
  } else if (strcmp(key, "ob") == 0) {
    reader->in_module = strcmp(base_name(line), reader->module_name) == 0;
    reader->in_no_file = strcmp(line, "???") == 0;
  } else if (strcmp(key, "fn") == 0) {
    reader->function = line;
  } else if (strcmp(key, "cob") == 0) {
    reader->callee_is_outside = strcmp(base_name(line), reader->module_name) != 0;
  } else if (strcmp(key, "cfn") == 0) {
    reader->callee_is_allocator = is_allocator(line) || words_contain(reader->stubs, line);
    if (reader->in_no_file && is_allocator(line))
      add_word(&reader->stubs, reader->function);
  } else if (strcmp(key, "calls") == 0) {
    reader->in_call = true;
    reader->callee = strtoull(line + strcspn(line, " "), NULL, 16);
  }
}

static struct charges read_lines(struct reader *reader, const char *output) {
  struct charges charges = {0};
  char *rest = text("%s", output);
  while (rest) {
    char *line = strsep(&rest, "\n");
    if (!starts_with(line, "0x")) {
      read_heading(reader, line);
      continue;
    }
    if (reader->in_module)
      APPEND(charges, read_charge(reader, line));
    if (reader->in_call)
      reader->callee_is_outside = false;
    reader->in_call = false;
  }
  return charges;
}

struct charges read_charges(const char *output_path, const char *module) {
  const char *output = read_if_present(output_path, NULL);
  // On a full disk callgrind stops writing, and still exits with 0. The totals come last.
  if (!output || !strstr(output, "\ntotals:"))
    return (struct charges){0};
  // callgrind sees through the usual stubs for calls into a library, but not those of the linker's
  // -z ibtplt, which it lists as functions that are in no file. The first reading finds them.
  struct reader first = {.module_name = base_name(module)};
  read_lines(&first, output);
  struct reader second = {.module_name = first.module_name, .stubs = first.stubs};
  return read_lines(&second, output);
}
