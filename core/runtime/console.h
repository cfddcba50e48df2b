#pragma once

#include <cstdint>
#include <deque>
#include <span>

#include "runtime/failure.h"

namespace glassjar {

class Scheduler;
class Thread;

// Standard input, as the host feeds it. Output goes straight to `Host::write`.
class Console {
 public:
  explicit Console(Scheduler& scheduler) : scheduler_(scheduler) {}

  // Blocks the thread while there is nothing to read. 0 means the end of input.
  Result<size_t> read(Thread& thread, std::span<uint8_t> into);
  [[nodiscard]] size_t available() const { return input_.size(); }

  [[nodiscard]] bool wants_input() const { return wants_input_; }
  void feed(std::span<const uint8_t> bytes);
  void close();

 private:
  Scheduler& scheduler_;
  std::deque<uint8_t> input_;
  bool closed_ = false;
  bool wants_input_ = false;
};

}  // namespace glassjar
