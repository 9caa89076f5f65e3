// For the strategies in the folders here. The tests enter them with --add, and they borrow a
// right answer in order to spoil it.
#pragma once

#include "impl/strategy.h"

extern const struct strategy strategy_blizzard_spiral_table, strategy_dice_cycle_skip;

// A number of steps that the check before a run never draws, so a fault must be met while timing.
enum { UNLUCKY_STEPS = 777, UNLUCKY_SIZE = 20 };
