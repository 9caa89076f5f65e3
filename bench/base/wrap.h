// Breaks text into lines, for a terminal or for a plot.
#pragma once

#include "bench/base/text.h"

struct wrapping {
  double room;
  double (*width_of)(const char *line); // in the unit of `room`
  const char *indent;                   // of the lines after the first; may be NULL
  // A word that is too long is split, if possible after a '-' or '_'. Otherwise it sticks out.
  bool splits_words;
};
// Breaks at every newline, and at spaces where it must.
struct words wrapped_lines(const char *string, struct wrapping wrapping);
// The same words, which wrapped_lines() will keep on one line.
const char *unbroken(const char *words);

// In a terminal's columns: a Hangul syllable takes two, and a change of colour none.
double terminal_width(const char *line);
