#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "engine/engine.h"
#include "runtime/host.h"
#include "worker/messages.h"

namespace glassjar::worker {

// Holds a program's output until the next report.
class BufferedHost final : public Host {
 public:
  void write(Stream stream, std::span<const uint8_t> bytes) override;
  int64_t monotonic_nanos() override;
  int64_t epoch_nanos() override;
  void fill_random(std::span<uint8_t> bytes) override;
  CodeInstaller* code_installer() override { return wasm_engine(); }

  [[nodiscard]] size_t pending_bytes() const { return pending_bytes_; }
  void move_output_to(Report& report);

  // While this is set, output is marked with where the trace stood.
  std::function<TracePosition()> trace_position;

 private:
  std::vector<Output> output_;
  std::vector<OutputMark> marks_;
  size_t pending_bytes_ = 0;
  bool dropped_ = false;
};

}  // namespace glassjar::worker
