// From what a user typed to descriptors and inputs. A mistake ends the program with a message.
#pragma once

#include "bench/base/options.h"
#include "bench/measure/worker/pool.h"
#include "bench/module/problems.h"
#include "impl/isa.h"
#include "impl/problem.h"

enum isa find_isa(const char *name);

// --size and --steps, or else the shape that is ranked.
struct shape chosen_shape(const struct problem *problem, const struct options *options);

// The value that the limit allows, and that is nearest to this one.
int64_t nearest_within(const struct limit *limit, double value);
// The number in `word`, which was given to `option`.
int64_t number_within(const struct limit *limit, const char *option, const char *word);
// From "NAME" or "NAME:N". A family with a setting comes back named "NAME:N", with N as its value.
struct family chosen_family(const struct problem *problem, const char *typed, struct shape shape);
// How many inputs a case of that shape needs, over `divisor`; 0 if the problem does not say.
size_t pool_size_for(const struct problem *problem, struct shape shape, size_t divisor);

// The problem, if its inputs have a text form, which that command needs.
const struct problem *find_text_problem(const char *typed, const char *command);
// A task with the recipe and the shape of the user's file. "-" is standard input.
struct task task_of_file(const struct problem *problem, const char *path);
// The same file as an input, for a problem that has a text form.
void *load_input(const struct problem *problem, const char *path);
void *known_input(const struct problem *problem, const struct known_answer *known);
