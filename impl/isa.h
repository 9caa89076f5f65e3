// Which vector instructions the strategies may use. It is chosen once, before any solve.
#pragma once

// A CPU with ISA_AVX512 has ISA_AVX2 too. ISA_NEON is ARM's, and includes neither.
enum isa { ISA_PORTABLE, ISA_AVX2, ISA_AVX512, ISA_NEON, ISA_COUNT };

extern const char *const isa_names[ISA_COUNT];
extern enum isa isa_in_use;

// Takes the best level that the CPU has, up to `cap`; ISA_COUNT is no cap. Another architecture's
// level leaves only ISA_PORTABLE.
void isa_choose(enum isa cap);
