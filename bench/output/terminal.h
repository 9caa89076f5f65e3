// Colours, columns and wrapping for standard output, which keeps within 100 columns.
#pragma once

#include "bench/model/results.h"

enum { NAME_WIDTH = 14, LINE_WIDTH = 96 };
enum style { PLAIN = 0, BOLD = 1, DIM = 2, RED = 31, GREEN = 32, YELLOW = 33 };

const char *styled(enum style style, const char *string);
int width_of(const char *string); // in columns: a Hangul syllable takes two
// Padded on the left, or with a negative width on the right.
const char *padded(const char *string, int width);
// Shortens a string by cutting out its middle, since long names often differ only at one end.
const char *clipped(const char *string, int width);
void print_wrapped(enum style style, const char *sentence);

// Prints what describe_marks() has to say about the row, if anything, as a line under its figures.
// `when` names the case that it applies to, or is NULL.
void print_marks(const struct row *row, const char *when);
