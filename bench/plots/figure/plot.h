// A plot that has been drawn.
#pragma once

#include "bench/run/run.h"

struct plot {
  const struct problem_entry *problem;
  const char *kind, *subject; // such as "times" and a family; `subject` may be ""
  const char *name;           // of its files: PROBLEM-KIND-SUBJECT, made safe and unique
  const char *title;
  const char *description; // in words, for those who cannot see it
  const char *svg;         // for a file or for a page: its ids differ from every other plot's
};
struct plots {
  LIST_OF(struct plot *);
};
