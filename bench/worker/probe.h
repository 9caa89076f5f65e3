// Evidence that a core is disturbed, which does not depend on the strategy that is being timed.
#pragma once

// The nanoseconds that a fixed loop takes now: about 30,000 on a calm core. It takes longer while
// another thread shares the physical core, or while the clock rate is lowered.
double time_probe(void);
