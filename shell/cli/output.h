#pragma once

#include <string>
#include <string_view>

namespace glassjar {

// Buffers writes to file descriptors. A write to another descriptor flushes first, so when stdout and stderr lead to
// one place, everything arrives there in order.
class Output {
 public:
  void write(int descriptor, std::string_view text);
  void flush();
  // The errno of the first write that failed, or 0.
  [[nodiscard]] int error() const { return error_; }

 private:
  int descriptor_ = -1;
  std::string pending_;
  int error_ = 0;
};

}  // namespace glassjar
