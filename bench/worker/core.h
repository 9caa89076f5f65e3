// Which core the timing runs on. Outside Linux the system chooses, and these only probe.
#pragma once

// Keeps this process and its new children on one core, so that rivals share it. That is the one it
// is on, unless the probe takes longer than `calm_ns` there and another core is calm. With 0, any
// core will do. Returns the probe's time on the core that was chosen.
double pin_to_calm_core(double calm_ns);
void unpin_from_core(void);
