// A run's failures in words, for the terminal, failures.txt, run.csv and the page alike.
#pragma once

#include "bench/run/run.h"

// Whether there is any. One in a revision counts only if asked for.
bool has_failures(const struct run *run, bool in_revision_too);

// "dice plain: wrong. It answered 3, but the answer is 4."
const char *failure_sentence(const struct failure *failure);
// "The input has board side 5 and 1 spell, and a judge could give it:", which ends with a full stop
// unless small_input_of() is to follow. NULL if nothing is known of the input.
const char *input_sentence(const struct run *run, const struct failure *failure);
// The input's text, if it is attached and small enough to show; or NULL.
const char *small_input_of(const struct run *run, const struct failure *failure);
// What introduces `repeat`, and `sanitize`.
extern const char to_repeat[], to_sanitize[];

// The three above, as whole lines.
const char *describe_failure(const struct run *run, const struct failure *failure);
// Every failure's description and commands: the text of failures.txt, or "".
const char *account_of_failures(const struct run *run);
