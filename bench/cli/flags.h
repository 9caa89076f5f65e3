// The command line. Anything wrong with it ends the program with a message.
#pragma once

#include "bench/base/options.h"

// How a command is called. Its flags are those that name it in the table in flags.c.
struct syntax {
  const char *name, *operands;
  size_t least_operands, most_operands;
  const char *program; // for a command that takes one after "--"
  const char *like;    // the command whose flags it takes, or NULL
};

// argv[1] is the command's name.
const struct options *parse_options(int argc, char **argv, const struct syntax *syntax);
const char *usage_of(const struct syntax *syntax);
void print_option_help(const struct syntax *syntax);
