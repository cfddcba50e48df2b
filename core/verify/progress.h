#pragma once

#include <cstdint>

namespace glassjar {

// How many of a class's methods have passed by each technique. Verification stops whenever a loader must run, which can
// be hundreds of times for one class, and goes on from here.
struct VerifyProgress {
  uint16_t checked = 0, inferred = 0;
};

}  // namespace glassjar
