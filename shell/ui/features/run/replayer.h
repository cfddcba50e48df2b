#pragma once

#include <cstdint>
#include <optional>

#include "ui/platform/platform.h"

namespace glassjar::ui {

// Keeps a run's recording, which so outlives its worker, and has another worker play it. That starts at the first seek.
class Replayer {
 public:
  explicit Replayer(Platform& platform) : platform_(platform) {}

  void begin(worker::Command launch) { launch_ = std::move(launch); }
  void extend(const Recording& more) { recording_.append(more); }
  // `free_worker` is the id for a new one, and is then counted up.
  void ask(debug::Seek seek, uint32_t& free_worker);
  // Returns whether that worker was its own. The next seek then starts another.
  bool lose(uint32_t worker);
  void end();

 private:
  Platform& platform_;
  worker::Command launch_;
  Recording recording_;
  std::optional<uint32_t> worker_;
  Recording::Size sent_;
};

}  // namespace glassjar::ui
