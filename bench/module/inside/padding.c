// Linked in front of a module's code, to move it. It starts a cache line, and the build defines
// SKIPPED so that what follows starts in each quarter of one in turn.
#ifndef SKIPPED
#define SKIPPED "0"
#endif

// It is exported, so that the linker keeps it.
__attribute__((visibility("default"), aligned(64))) void gridbench_padding(void);

void gridbench_padding(void) {
  __asm__ volatile(".skip 64 + " SKIPPED);
}
