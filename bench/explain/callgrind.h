// Running callgrind on a module, and reading what each of the module's instructions cost.
#pragma once

#include "bench/run/code.h"

// Each first-level cache of the model: its bytes, its ways, and the bytes in a line.
#define MODEL_CACHE "32768,8,64"
#define MODEL_CACHE_IN_WORDS "32 KiB each for instructions and data, 8 ways, 64-byte lines"

// The cost of one instruction, or of all that happens in the calls that one instruction makes.
struct charge {
  uint64_t address; // in the module
  enum { ITSELF, CALL_IN_MODULE, CALL_TO_ALLOCATOR, CALL_TO_LIBRARY } kind;
  uint64_t callee;      // the address, for CALL_IN_MODULE
  struct counts counts; // summed over the counted solves
};
struct charges {
  LIST_OF(const struct charge *);
};

// The command that runs `program`, which is bench/module/programs/alone.c with its arguments.
struct words callgrind_command(const char *output_path, struct words program);
// Why it failed, from what it printed.
const char *callgrind_failure(const char *log);
// There are none if the file cannot be read, is cut short, or has nothing about the module.
struct charges read_charges(const char *output_path, const char *module);
