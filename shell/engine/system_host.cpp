#include "engine/system_host.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <system_error>

namespace glassjar {

int64_t SystemHost::monotonic_nanos() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

int64_t SystemHost::epoch_nanos() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

void SystemHost::fill_random(std::span<uint8_t> bytes) {
  constexpr size_t kMostAtOnce = 256;
  for (size_t at = 0; at < bytes.size(); at += kMostAtOnce) {
    if (getentropy(&bytes[at], std::min(kMostAtOnce, bytes.size() - at)) != 0) {
      throw std::system_error(errno, std::generic_category(), "no random numbers");
    }
  }
}

}  // namespace glassjar
