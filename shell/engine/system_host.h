#pragma once

#include "engine/engine.h"
#include "runtime/host.h"

namespace glassjar {

// The clocks, random numbers and wasm engine of the system that this program runs on.
class SystemHost : public Host {
 public:
  int64_t monotonic_nanos() override;
  int64_t epoch_nanos() override;
  void fill_random(std::span<uint8_t> bytes) override;
  CodeInstaller* code_installer() override { return wasm_engine(); }
};

}  // namespace glassjar
