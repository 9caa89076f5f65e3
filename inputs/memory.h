#pragma once

#include <stdbool.h>
#include <stddef.h>

// Says so on standard error and exits with status 2.
_Noreturn void out_of_memory(void);
// Lets an exit handler tell that exit from any other.
extern bool ran_out_of_memory;

// Zeroed memory for free(). Never returns NULL.
void *allocate(size_t count, size_t size);
