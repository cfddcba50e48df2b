#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "engine/system_host.h"
#include "worker/messages.h"

namespace glassjar::worker {

// Holds a program's output until the next report.
class BufferedHost final : public SystemHost {
 public:
  void write(Stream stream, std::span<const uint8_t> bytes) override;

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
