#pragma once

#include <stddef.h>

// Says so on standard error and exits with status 2.
_Noreturn void out_of_memory(void);

// Zeroed memory for free(). Never returns NULL.
void *allocate(size_t count, size_t size);
