// The way into the module of a problem in impl/. The build defines DESCRIPTOR as NAME_problem.
#include "impl/problem.h"
#include "common.h"

#ifndef DESCRIPTOR
#define DESCRIPTOR unnamed_problem
#endif

extern const struct problem DESCRIPTOR;

struct module_entry enter_module(const char *isa_cap) {
  struct module_entry entry = start_entry(isa_cap);
  entry.problem = &DESCRIPTOR;
  return entry;
}
