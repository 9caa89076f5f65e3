// Evidence that a core is disturbed, which does not depend on the strategy that is being timed.
#pragma once

// The nanoseconds that a fixed loop takes now: about 30,000 on a calm core. It takes longer while
// another thread shares the physical core, or while the clock rate is lowered.
double time_probe(void);

// A probe is calm within this factor of the fastest ones. A thread on the same physical core slows
// it by far more.
static const double calm_factor = 1.12;
