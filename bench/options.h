// The command line. Anything wrong with it ends the program with a message.
#pragma once

#include "impl/isa.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct words {
  const char **items;
  size_t count;
};

struct options {
  const char *problem, *out, *cases;
  struct words operands, program; // before and after "--"
  struct words strategies, families, inputs;
  const char *size, *steps; // their limits depend on the problem
  uint64_t seed;
  size_t rounds, pool, timeout; // 0 if not given
  enum isa isa;
  bool help, quick, no_scaling, no_timing, report, trace;
  const char *typed;  // the command line, quoted for a shell
  const char *repeat; // the same with the seed, and without --out
};

// argv[1] is the command, and `usage` its line in the help: only the options named there pass.
struct options parse_options(int argc, char **argv, const char *usage);
void print_option_help(const char *usage);

uint64_t parse_number(const char *option, const char *word, uint64_t least, uint64_t most);
bool words_contain(struct words words, const char *word);
