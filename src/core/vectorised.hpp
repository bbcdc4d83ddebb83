#pragma once
#include <cstdint>  // Defines __GLIBC__ where it applies.

/// Marks a function of plain loops to be compiled for wide vector instructions as well. The loader picks the
/// version that the processor can run; where it cannot do that, there is only the ordinary one.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FOOTHOLD_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define FOOTHOLD_VECTORISED
#endif
