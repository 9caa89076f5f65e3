#pragma once

// Wall time, from an arbitrary start.
double seconds_now(void);
