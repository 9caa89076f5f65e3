// What the user has asked for. A mistake in it ends the program with a message.
#pragma once

#include "bench/base/text.h"

struct options {
  struct words operands, program; // before and after "--"
  struct words strategies, inputs, added, builds, sweeps;
  struct words families_as_typed, families; // the same, with and without their ":N"
  const char *problem, *out, *cases, *isa, *against, *fail_slower, *formats;
  const char *size, *steps; // their limits depend on the problem
  uint64_t seed;
  uint64_t rounds, pool, from, solves; // 0 if not given
  double timeout, search;              // in seconds; 0 if not given
  bool help, full, quick, no_scaling, no_timing, report, trace, sanitize, explain, auto_explain;
  const char *typed;  // the command line, quoted for a shell
  const char *repeat; // the same with the seed, and without --out
};

uint64_t parse_number(const char *option, const char *word, uint64_t least, uint64_t most);
double parse_seconds(const char *option, const char *word);

// The items of "A,B,C".
struct words split_list(const char *list);
// "NAME" from "NAME:N". Anything else is a name as it stands.
const char *family_name_in(const char *typed);

// Compares, and adds `candidate` to the list of valid names for fail_unknown().
bool is_named(const char *name, const char *candidate, const char **valid);
_Noreturn void fail_unknown(const char *kind, const char *name, const char *valid);
void require_among(const char *kind, struct words names, struct words valid);
// A flag that names nothing leaves everything in.
bool is_wanted(struct words wanted, const char *name);
