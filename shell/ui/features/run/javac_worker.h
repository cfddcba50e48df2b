#pragma once

#include <cstdint>
#include <optional>

#include "ui/features/workspace/builds.h"
#include "ui/platform/platform.h"

namespace glassjar::ui {

// The worker in which javac stays warm. It takes one step of a build at a time.
class JavacWorker {
 public:
  explicit JavacWorker(Platform& platform) : platform_(platform) {}

  [[nodiscard]] bool is_busy() const { return step_.has_value(); }
  // `free_worker` is the id for a new one, and is then counted up.
  void compile(Builds::Step step, uint32_t& free_worker);
  // When it has reported.
  Builds::Step take_step() { return std::exchange(step_, std::nullopt).value_or(Builds::Step()); }
  // Returns whether that worker was its own. The next step then starts another.
  bool lose(uint32_t worker);
  void end();

 private:
  Platform& platform_;
  std::optional<uint32_t> worker_;
  std::optional<Builds::Step> step_;
};

}  // namespace glassjar::ui
