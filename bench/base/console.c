// Writes messages to standard error.
#include "bench/base/console.h"

#include "bench/base/progress.h"
#include "bench/base/text.h"

#include <unistd.h>

bool is_terminal(int stream) {
  const char *terminal = getenv("TERM");
  return isatty(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void say(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = text_from(format, arguments);
  va_end(arguments);
  progress_clear();
  fflush(stdout);
  fprintf(stderr, "%s\n", message);
}

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say("gridbench: %s", text_from(format, arguments));
  va_end(arguments);
  exit(CANNOT_DO);
}
