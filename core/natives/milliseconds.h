#pragma once

#include <algorithm>
#include <cstdint>
#include <ratio>

// Java's older methods count in milliseconds, and the VM in nanoseconds.
namespace glassjar {

inline constexpr int64_t kNanosPerMilli = std::ratio_divide<std::milli, std::nano>::num;

// A time too far off to count becomes the furthest that can be counted.
inline int64_t millis_to_nanos(int64_t millis) { return std::min(millis, INT64_MAX / kNanosPerMilli) * kNanosPerMilli; }

}  // namespace glassjar
