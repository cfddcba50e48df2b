#pragma once

#include <fmt/format.h>

#include <cstdlib>
#include <string_view>

namespace glassjar {

// A broken property is a finding, as a crash is.
inline void require(bool holds, std::string_view property) {
  if (holds) return;
  fmt::println(stderr, "It does not hold that {}", property);
  std::abort();
}

}  // namespace glassjar
