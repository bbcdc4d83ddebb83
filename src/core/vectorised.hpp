#pragma once
#include <cstdint>  // Defines __GLIBC__ where it applies.

/// Marks a function of plain loops to be compiled for wide vector instructions as well. The loader picks the
/// version that the processor can run; where it cannot do that, there is only the ordinary one.
#if defined(__x86_64__) && defined(__GLIBC__)
#define FOOTHOLD_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define FOOTHOLD_VECTORISED
#endif

/// The same for a function and all that it calls in its file, with the bit instructions of the same years.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define FOOTHOLD_VECTORISED_WHOLE __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define FOOTHOLD_VECTORISED_WHOLE
#endif
