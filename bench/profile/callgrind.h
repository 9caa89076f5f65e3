// Running callgrind on a module, and reading what each of the module's instructions cost.
#pragma once

#include "bench/model/results.h"

// The cost of one instruction, or of all that happens in the calls that one instruction makes.
struct charge {
  struct charge *next;
  uint64_t address; // in the module
  enum { ITSELF, CALL_IN_MODULE, CALL_TO_ALLOCATOR, CALL_TO_LIBRARY } kind;
  uint64_t callee;      // the address, for CALL_IN_MODULE
  struct counts counts; // summed over the counted solves
};

// The command that runs `program`, which is bench/modules/alone with its arguments.
struct words callgrind_command(const char *output_path, struct words program);
// Why it failed, from what it printed.
const char *callgrind_failure(const char *log);
// NULL if the file cannot be read, is cut short, or has nothing about the module.
struct charge *read_charges(const char *output_path, const char *module);
