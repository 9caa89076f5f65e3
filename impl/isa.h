// Which vector instructions the strategies may use. It is chosen once, before any solve.
#pragma once

enum isa { ISA_PORTABLE, ISA_AVX2, ISA_AVX512, ISA_COUNT };

extern const char *const isa_names[ISA_COUNT];
extern enum isa isa_in_use;

// Takes the best level up to `cap` that the CPU has and that there are kernels for.
void isa_choose(enum isa cap);
