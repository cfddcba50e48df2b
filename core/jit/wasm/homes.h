#pragma once

#include "jit/wasm/module.h"
#include "jit/wasm/schedule.h"

namespace glassjar::jit {

// Gives each value a wasm local and, if it is ever stored, a place in the shadow frame. Values that are never live
// together share them: the engine allocates the registers, but its first tier pays for every local.
class Homes {
 public:
  Homes(const Arrangement& arrangement, const LiveValues& liveness, const Schedule& schedule, wasm::Function& function);

  [[nodiscard]] wasm::Local local_of(const Node& value) const { return {homes_[value.mark].local}; }
  [[nodiscard]] uint32_t offset_of(const Node& value) const { return homes_[value.mark].offset; }
  [[nodiscard]] uint32_t frame_bytes() const { return frame_bytes_; }

 private:
  struct Home {
    uint32_t last_use = 0;
    bool is_stored = false;
    uint32_t local = 0, offset = 0;
  };

  std::vector<Home> homes_;
  uint32_t frame_bytes_ = sizeof(uint32_t);  // the Exit's address
};

}  // namespace glassjar::jit
