// Whether the program was built from the sources that are in its checkout now.
#pragma once

// A sentence that says what has changed and how to rebuild, or NULL if nothing has. It is also NULL
// for an installed program, for a copy without modules, and in a process that gridbench started.
const char *describe_stale_build(void);
