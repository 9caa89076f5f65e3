// Shows how far a command has got, and how long it has left.
#include "bench/base/progress.h"

#include "bench/base/clock.h"
#include "bench/base/console.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

static const double seconds_between_bars = 0.2, seconds_between_lines = 10;
static const double long_seconds = 600;

static struct {
  double started, shown_at;
  double expected, done; // in seconds as they were foreseen: still to come, and so far
  double share;          // the highest that has been shown
  const char *label;
  bool is_hidden, is_bar, is_visible, has_said_long;
} progress;

void progress_clear(void) {
  if (progress.is_visible)
    fputs(ERASE_LINE, stderr);
  progress.is_visible = false;
}

void progress_hide(void) {
  progress.is_hidden = true;
}

void progress_expect(double seconds) {
  if (progress.is_hidden)
    return;
  if (progress.started == 0) {
    progress.started = seconds_now();
    progress.shown_at = progress.started;
    progress.is_bar = is_terminal(STDERR_FILENO);
  }
  progress.expected = seconds;
  if (seconds > long_seconds && !progress.has_said_long) {
    say("This will take about %.0f minutes.", seconds / 60);
    progress.has_said_long = true;
  }
}

void progress_stage(const char *label) {
  progress.label = label;
  progress_advance(0);
}

// A busy machine takes longer than was foreseen, and will go on doing so.
static double seconds_left(double elapsed) {
  const double prior_seconds = 10; // so that the first moments do not decide the pace
  const double pace = (elapsed + prior_seconds) / (progress.done + prior_seconds);
  return fmax(1, progress.expected * pace);
}

static void draw_bar(double left) {
  static const char full_bar[] = "################";
  const int width = (int)strlen(full_bar);
  // Wrapping is off while the line is drawn, since '\r' could not undo it.
  fprintf(stderr, ERASE_LINE WRAPPING_OFF "[%-*.*s] %2.0f%%, %.0f s left: %s" WRAPPING_ON "\r",
          width, (int)(progress.share * width), full_bar, floor(100 * progress.share), left,
          progress.label);
  progress.is_visible = true;
}

void progress_advance(double seconds) {
  progress.done += seconds;
  progress.expected = fmax(0, progress.expected - seconds);
  const double now = seconds_now();
  const double interval = progress.is_bar ? seconds_between_bars : seconds_between_lines;
  if (progress.started == 0 || !progress.label || now - progress.shown_at < interval)
    return;
  progress.shown_at = now;
  const double elapsed = now - progress.started;
  const double left = seconds_left(elapsed);
  progress.share = fmax(progress.share, elapsed / (elapsed + left));
  if (progress.is_bar)
    draw_bar(left);
  else
    say("%.0f%%, about %.0f s left: %s", floor(100 * progress.share), left, progress.label);
}
