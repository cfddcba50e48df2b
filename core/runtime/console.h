#pragma once

#include <cstdint>
#include <deque>
#include <span>

#include "runtime/failure.h"

namespace glassjar {

class Host;
class Scheduler;
class Thread;

// Standard input, as the host feeds it. Output goes straight to `Host::write`.
class Console {
 public:
  Console(Host& host, Scheduler& scheduler) : host_(host), scheduler_(scheduler) {}

  // Blocks the thread while there is nothing to read. 0 means the end of input.
  Result<size_t> read(Thread& thread, std::span<uint8_t> into);
  size_t available();

  [[nodiscard]] bool wants_input() const { return wants_input_; }
  void feed(std::span<const uint8_t> bytes);
  void close();

 private:
  Host& host_;
  Scheduler& scheduler_;
  std::deque<uint8_t> input_;
  bool closed_ = false;
  bool wants_input_ = false;
};

}  // namespace glassjar
