// Sixteen floats worked on at once. Each lane is one betting tree: one way to reach the street.
#pragma once

#include <cstdint>

constexpr int LANES = 16;
using Lanes = float __attribute__((vector_size(4 * LANES)));
using LaneBits = std::int32_t __attribute__((vector_size(4 * LANES)));

// By the sign bit, since GCC compares lane by lane where the CPU's vectors are narrower.
inline Lanes positive_part(Lanes x) { return (Lanes)((LaneBits)x & ~((LaneBits)x >> 31)); }

inline Lanes larger(Lanes a, Lanes b) { return a + positive_part(b - a); }
