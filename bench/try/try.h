#pragma once

#include "bench/base/options.h"

int command_try(const struct options *options);
