// From what a user typed to descriptors and inputs. A mistake ends the program with a message.
#pragma once

#include "bench/base/options.h"
#include "bench/module/problems.h"
#include "impl/isa.h"
#include "impl/problem.h"

struct module *find_module(const struct problem *problem, const char *name);
struct module *module_named(const struct problem *problem, const char *name); // or NULL
enum isa find_isa(const char *name);

// --size and --steps, or else the judge's maximum.
struct shape chosen_shape(const struct problem *problem, const struct options *options);

// The number in `word`, which was given to `option`.
int64_t number_within(const struct limit *limit, const char *option, const char *word);
// From "NAME" or "NAME:N". A family with a setting comes back named "NAME:N", with N as its value.
struct family chosen_family(const struct problem *problem, const char *typed, struct shape shape);
// How many inputs a case of that shape needs, over `divisor`.
size_t pool_size_for(const struct problem *problem, struct shape shape, size_t divisor);

// "-" is standard input.
void *load_input(const struct problem *problem, const char *path);
void *known_input(const struct problem *problem, const struct known_answer *known);
