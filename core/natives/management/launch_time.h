#pragma once

#include <cstdint>

namespace glassjar {

// When the program was launched, by the host's monotonic clock.
struct LaunchTime {
  int64_t nanos = 0;
};

}  // namespace glassjar
