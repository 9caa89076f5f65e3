// Starts a program, collects its output and its costs, and stops it with all its children.
#include "bench/try/process.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/base/system.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

// Output counts as endless beyond FLOOD_BYTES, or beyond TRICKLE_BYTES if the time runs out too.
enum { FLOOD_BYTES = 16 << 20, TRICKLE_BYTES = 64 << 10 };
enum { STACK_BYTES = 256 << 20 }; // judges allow deep recursion
enum { POLL_MILLISECONDS = 50 };
// A child touches a few more pages after it has reported its size, and the kernel's count lags.
enum { UNREPORTED_BYTES = 256 << 10 };

static int child_ended[2]; // a pipe, so that poll() can wait for SIGCHLD and never miss it
static pid_t running;
static LIST(pid_t) inherited_children; // those that we had before any program ran

static void open_pipe(int ends[2]) {
  if (pipe(ends) != 0)
    fail("cannot open a pipe: %s", strerror(errno));
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void note_child(int number) {
  const int saved = errno;
  (void)number;
  (void)!write(child_ended[1], "", 1);
  errno = saved;
}

static bool is_inherited(pid_t child) {
  for (size_t i = 0; i < inherited_children.count; i++)
    if (inherited_children.items[i] == child)
      return true;
  return false;
}

// A child of ours that is not inherited and that we may kill. It is 0 if there is none, or outside
// Linux.
static pid_t new_child(void) {
  char path[64];
  snprintf(path, sizeof path, "/proc/self/task/%d/children", (int)getpid());
  FILE *file = fopen(path, "r");
  if (!file)
    return 0;
  pid_t found = 0;
  char word[16];
  while (!found && fscanf(file, "%15s", word) == 1) {
    const pid_t child = (pid_t)strtol(word, NULL, 10);
    if (child > 0 && !is_inherited(child) && kill(child, 0) == 0)
      found = child;
  }
  fclose(file);
  return found;
}

// Kills the program's process group, and then any process that left the group. On Linux these
// become our children when their parents die.
static void stop_everything(void) {
  if (running)
    kill(-running, SIGKILL);
  running = 0;
  for (pid_t child = new_child(); child; child = new_child()) {
    kill(child, SIGKILL);
    await_child(child);
  }
}

static void prepare_once(void) {
  if (child_ended[1])
    return;
  for (pid_t child = new_child(); child; child = new_child())
    APPEND(inherited_children, child);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  open_pipe(child_ended);
  fcntl(child_ended[1], F_SETFL, O_NONBLOCK);
  sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_child, .sa_flags = SA_RESTART}, NULL);
  on_leaving(stop_everything);
}

static void deepen_stack(void) {
  struct rlimit bounds;
  if (getrlimit(RLIMIT_STACK, &bounds) != 0)
    return;
  bounds.rlim_cur = STACK_BYTES < bounds.rlim_max ? STACK_BYTES : bounds.rlim_max;
  setrlimit(RLIMIT_STACK, &bounds);
}

static size_t peak_bytes_in(const struct rusage *usage) {
#ifdef __APPLE__
  return (size_t)usage->ru_maxrss;
#else
  return (size_t)usage->ru_maxrss * 1024;
#endif
}

// Runs in the child. It writes its size to `report`, and then errno if the program cannot be run.
static _Noreturn void become(const struct command *command, const int streams[3], int report) {
  setpgid(0, 0);
  for (int stream = 0; stream < 3; stream++)
    dup2(streams[stream], stream);
  deepen_stack();
  struct rusage usage = {0};
  getrusage(RUSAGE_SELF, &usage);
  const size_t inherited_bytes = peak_bytes_in(&usage);
  (void)!write(report, &inherited_bytes, sizeof inherited_bytes);

  char *const *words = NULL; // execvp changes none of them, whatever its type says
  memcpy(&words, &command->words, sizeof words);
  if (!command->folder || chdir(command->folder) == 0)
    execvp(words[0], words);
  (void)!write(report, &errno, sizeof errno);
  _exit(CANNOT_DO);
}

static _Noreturn void fail_to_run(const char *name, int error) {
  if (error == ENOENT && strpbrk(name, " \t"))
    fail("there is no program named '%s'. If that is a command with its arguments, drop the "
         "quotes:\n  -- %s",
         printable(name), printable(name));
  fail("cannot run %s: %s", printable(name), strerror(error));
}

// Returns the bytes that the child held before it became the program.
static size_t start(const struct command *command, const int streams[3]) {
  int report[2];
  open_pipe(report);
  running = start_child();
  if (running == 0)
    become(command, streams, report[1]);
  close(report[1]);
  size_t inherited_bytes = 0;
  (void)!read(report[0], &inherited_bytes, sizeof inherited_bytes);
  int error = 0;
  if (read(report[0], &error, sizeof error) > 0)
    fail_to_run(command->words[0], error);
  close(report[0]);
  return inherited_bytes;
}

static void capture_byte(struct capture *capture, char byte) {
  if (capture->bytes + 1 < sizeof capture->start)
    capture->start[capture->bytes] = byte;
  capture->bytes++;
  if (isspace((unsigned char)byte)) {
    capture->word_length = 0;
    return;
  }
  if (capture->word_length == 0)
    capture->words++;
  if (capture->word_length + 1 < sizeof capture->last_word) {
    capture->last_word[capture->word_length] = (char)(byte ? byte : '?');
    capture->word_length++;
    capture->last_word[capture->word_length] = '\0';
  }
}

// Reads what poll() has found in a pipe, if anything.
static void absorb(struct pollfd *stream, struct capture *capture) {
  if (!stream->revents)
    return;
  char chunk[1 << 14];
  const ssize_t count = read(stream->fd, chunk, sizeof chunk);
  if (count == 0)
    stream->fd = -1;
  for (ssize_t i = 0; i < count; i++)
    capture_byte(capture, chunk[i]);
}

static bool has_ended(void) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)running, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

// Waiting for a core does not count, or a busy machine would make a slow program fail.
static bool is_out_of_time(double elapsed, double timeout) {
  return elapsed > timeout && elapsed - ns_waited_for_core(running) / 1e9 > timeout;
}

// Only what is resident counts, since every thread reserves a whole stack and leaves it untouched.
// Outside Linux there is no limit.
static bool is_out_of_memory(size_t megabytes) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%d/statm", (int)running);
  FILE *file = megabytes > 0 ? fopen(path, "r") : NULL;
  if (!file)
    return false;
  char pages[32] = "0";
  (void)!fscanf(file, "%*s %31s", pages);
  fclose(file);
  return strtoull(pages, NULL, 10) * (size_t)sysconf(_SC_PAGESIZE) > megabytes << 20;
}

// Collects the output until the program has ended and the pipes are empty, or it must be stopped.
static void watch(struct ending *ending, int output, int errors, double started,
                  const struct command *command) {
  enum { OUTPUT, ERRORS, SIGNALS, STREAM_COUNT };
  struct pollfd streams[] = {[OUTPUT] = {.fd = output, .events = POLLIN},
                             [ERRORS] = {.fd = errors, .events = POLLIN},
                             [SIGNALS] = {.fd = child_ended[0], .events = POLLIN}};
  bool ended = false;
  while (!ending->timed_out && !ending->out_of_memory && !ending->flooded) {
    const int ready = poll(streams, STREAM_COUNT, ended ? 0 : POLL_MILLISECONDS);
    heed_interrupt();
    if (ready == 0 && ended)
      return;
    if (ready > 0) {
      struct capture discarded = {0};
      absorb(&streams[OUTPUT], &ending->output);
      absorb(&streams[ERRORS], &ending->errors);
      absorb(&streams[SIGNALS], &discarded);
    }
    const double elapsed = seconds_now() - started;
    if (!ended && has_ended()) {
      ended = true;
      ending->wall_ns = elapsed * 1e9;
      ending->ns = ending->wall_ns - ns_waited_for_core(running);
      kill(-running, SIGKILL);
    }
    ending->timed_out = !ended && is_out_of_time(elapsed, command->timeout);
    ending->out_of_memory = !ended && is_out_of_memory(command->megabytes);
    ending->flooded = ending->output.bytes > (ending->timed_out ? TRICKLE_BYTES : FLOOD_BYTES);
  }
}

struct ending run_program(const struct command *command, const char *input_path) {
  prepare_once();
  const int input = open(input_path, O_RDONLY | O_CLOEXEC);
  if (input < 0)
    fail("%s: cannot read it: %s", input_path, strerror(errno));
  int output[2], errors[2];
  open_pipe(output);
  open_pipe(errors);
  const double started = seconds_now();
  const size_t inherited_bytes = start(command, (const int[]){input, output[1], errors[1]});
  close(output[1]);
  close(errors[1]);

  struct ending ending = {0};
  watch(&ending, output[0], errors[0], started, command);
  kill(-running, SIGKILL);
  kill(running, SIGKILL); // it may have left its own group
  struct rusage usage = {0};
  while (wait4(running, &ending.wait_status, 0, &usage) < 0 && errno == EINTR)
    continue;
  running = 0;
  stop_everything();

  ending.ns = fmax(ending.ns, ns_of_cpu(&usage));
  ending.peak_bytes = peak_bytes_in(&usage);
  ending.peak_is_own = ending.peak_bytes > inherited_bytes + UNREPORTED_BYTES;
  ending.has_read = lseek(input, 0, SEEK_CUR) > 0; // the child shared the offset
  close(input);
  close(output[0]);
  close(errors[0]);
  return ending;
}
