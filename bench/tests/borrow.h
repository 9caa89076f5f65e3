// For the strategies in the folders here. The tests enter them with --add, and they borrow a
// right answer in order to spoil it. Define BORROWED as the file of a strategy whose function is
// named `solve`; including this header then makes it `borrowed_solve`.
#pragma once

#include "impl/strategy.h"

#pragma push_macro("STRATEGY")
#undef STRATEGY
#define STRATEGY(...) _Static_assert(true, "the borrowed strategy is not entered")
#define solve borrowed_solve
#include BORROWED // NOLINT(bugprone-suspicious-include): a module holds all that it calls
#undef solve
#pragma pop_macro("STRATEGY")

// A number of steps that the check before a run never draws, so a fault must be met while timing.
enum { UNLUCKY_STEPS = 777, UNLUCKY_SIZE = 20 };
