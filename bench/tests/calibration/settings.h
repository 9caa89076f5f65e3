// What `make calibrate` may define before it includes one of the strategies in this folder.
#pragma once

#include "bench/tests/borrow.h"

#ifndef EXTRA_PERCENT
#define EXTRA_PERCENT 0
#endif
// It changes the module's bytes, and nothing that the module does.
#ifndef EDITION
#define EDITION "1"
#endif
