#pragma once

#include "bench/options.h"

int command_try(const struct options *options);
