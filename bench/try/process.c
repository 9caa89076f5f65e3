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
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

// The output is endless past the first, or past the second if the time runs out as well.
enum { FLOOD_BYTES = 16 << 20, TRICKLE_BYTES = 64 << 10 };

static int child_ended[2]; // a pipe, so that poll() can wait for SIGCHLD with no race
static pid_t running;
static char inherited_children[4096];

static void open_pipe(int ends[2]) {
  if (pipe(ends) != 0)
    fail("cannot open a pipe: %s", strerror(errno));
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void note_child(int number) {
  const int saved = errno;
  (void)number, (void)!write(child_ended[1], "", 1);
  errno = saved;
}

// Reads " 12 34 ". It stays " " outside Linux.
static void list_children(char list[sizeof inherited_children]) {
  char path[64];
  snprintf(path, sizeof path, "/proc/self/task/%d/children", (int)getpid());
  memcpy(list, " ", 2);
  FILE *file = fopen(path, "r");
  if (!file)
    return;
  list[1 + fread(list + 1, 1, sizeof inherited_children - 2, file)] = '\0';
  fclose(file);
}

// Kills the program's process group, and then any that left the group: on Linux they fall to us.
static void stop_everything(void) {
  if (running)
    kill(-running, SIGKILL);
  running = 0;
  for (bool found = true; found;) {
    char list[sizeof inherited_children], word[32];
    list_children(list);
    found = false;
    char *at = list;
    for (long child; (child = strtol(at, &at, 10)) > 0 && *at == ' ';) {
      snprintf(word, sizeof word, " %ld ", child);
      if (!strstr(inherited_children, word) && kill((pid_t)child, SIGKILL) == 0) {
        await_child((pid_t)child);
        found = true;
      }
    }
  }
}

static void prepare_once(void) {
  if (inherited_children[0])
    return;
  list_children(inherited_children);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  open_pipe(child_ended);
  fcntl(child_ended[1], F_SETFL, O_NONBLOCK);
  sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_child, .sa_flags = SA_RESTART}, NULL);
  on_leaving(stop_everything);
}

static void limit(int resource, size_t megabytes) {
  struct rlimit bounds;
  if (megabytes == 0 || getrlimit(resource, &bounds) != 0)
    return;
  bounds.rlim_cur = megabytes << 20 < bounds.rlim_max ? megabytes << 20 : bounds.rlim_max;
  setrlimit(resource, &bounds);
}

static void start(const struct program *program, const int streams[3]) {
  int exec_error[2];
  open_pipe(exec_error);
  running = start_child();
  if (running == 0) {
    setpgid(0, 0);
    for (int stream = 0; stream < 3; stream++)
      dup2(streams[stream], stream);
    limit(RLIMIT_STACK, 256); // judges allow deep recursion
    limit(RLIMIT_AS, program->megabytes);
    char *const *words = NULL; // execvp changes none of them, whatever its type says
    memcpy(&words, &program->words, sizeof words);
    if (!program->folder || chdir(program->folder) == 0)
      execvp(words[0], words);
    (void)!write(exec_error[1], &errno, sizeof errno);
    _exit(CANNOT_DO);
  }
  close(exec_error[1]);
  int error = 0;
  if (read(exec_error[0], &error, sizeof error) > 0)
    fail("cannot run %s: %s", printable(program->words[0]), strerror(error));
  close(exec_error[0]);
}

static void absorb(struct pollfd *stream, struct capture *capture) {
  char chunk[1 << 14];
  const ssize_t count = read(stream->fd, chunk, sizeof chunk);
  if (count == 0)
    stream->fd = -1;
  for (ssize_t i = 0; i < count; i++, capture->bytes++) {
    if (capture->bytes + 1 < sizeof capture->start)
      capture->start[capture->bytes] = chunk[i];
    if (isspace((unsigned char)chunk[i])) {
      capture->word_length = 0;
    } else if (capture->word_length + 1 < sizeof capture->last_word) {
      capture->words += capture->word_length == 0;
      capture->last_word[capture->word_length++] = (char)(chunk[i] ? chunk[i] : '?');
      capture->last_word[capture->word_length] = '\0';
    }
  }
}

static bool has_ended(void) {
  siginfo_t info = {0};
  return waitid(P_PID, (id_t)running, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

// Collects the output until the program has ended and the pipes are empty, or it must be stopped.
static void watch(struct ending *ending, int output, int errors, double started, double timeout) {
  struct pollfd streams[] = {{output, POLLIN, 0}, {errors, POLLIN, 0}, {child_ended[0], POLLIN, 0}};
  for (bool ended = false; !ending->timed_out && !ending->flooded;) {
    const int ready = poll(streams, 3, ended ? 0 : 50);
    heed_interrupt();
    if (ready == 0 && ended)
      return;
    for (size_t i = 0; ready > 0 && i < 3; i++)
      if (streams[i].revents)
        absorb(&streams[i], i == 0   ? &ending->output
                            : i == 1 ? &ending->errors
                                     : &(struct capture){0});
    const double elapsed = seconds_now() - started;
    if (!ended && (ended = has_ended())) {
      ending->wall_ns = elapsed * 1e9;
      ending->ns = ending->wall_ns - ns_waited_for_core(running);
      kill(-running, SIGKILL);
    }
    ending->timed_out = !ended && elapsed > timeout;
    ending->flooded = ending->output.bytes > (ending->timed_out ? TRICKLE_BYTES : FLOOD_BYTES);
  }
}

static bool was_accessed(int file) {
  struct stat status;
  return fstat(file, &status) != 0 || status.st_atime != 0;
}

// The position shows a plain read, since the child shared it. The time of access also shows a
// mapping, or a read through /dev/stdin, but not every file system keeps that time.
static enum reading reading_of(int input) {
  if (lseek(input, 0, SEEK_CUR) > 0 || was_accessed(input))
    return READ;
  return read(input, &(char){0}, 1) == 1 && was_accessed(input) ? NOT_READ : CANNOT_TELL;
}

struct ending run_program(const struct program *program, const char *input_path) {
  prepare_once();
  const int input = open(input_path, O_RDONLY | O_CLOEXEC);
  if (input < 0)
    fail("%s: cannot read it: %s", input_path, strerror(errno));
  futimens(input, (const struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
  int output[2], errors[2];
  open_pipe(output);
  open_pipe(errors);
  const double started = seconds_now();
  start(program, (const int[]){input, output[1], errors[1]});
  close(output[1]);
  close(errors[1]);

  struct ending ending = {0};
  watch(&ending, output[0], errors[0], started, program->timeout);
  kill(-running, SIGKILL);
  kill(running, SIGKILL); // it may have left its own group
  struct rusage usage = {0};
  while (wait4(running, &ending.wait_status, 0, &usage) < 0 && errno == EINTR)
    continue;
  running = 0;
  stop_everything();

  ending.ns = fmax(ending.ns, ns_of_cpu(&usage));
#ifdef __APPLE__
  ending.peak_bytes = (size_t)usage.ru_maxrss;
#else
  ending.peak_bytes = (size_t)usage.ru_maxrss * 1024;
#endif
  ending.input = reading_of(input);
  close(input);
  close(output[0]);
  close(errors[0]);
  return ending;
}
