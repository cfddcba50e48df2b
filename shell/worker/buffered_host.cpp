#include "worker/buffered_host.h"

#include <algorithm>
#include <utility>

namespace glassjar::worker {

void BufferedHost::write(Stream stream, std::span<const uint8_t> bytes) {
  if (pending_bytes_ + bytes.size() > kMaxOutputBytes) {
    output_.clear();
    marks_.clear();
    pending_bytes_ = 0;
    dropped_ = true;
    bytes = bytes.last(std::min(bytes.size(), kMaxOutputBytes));
  }
  if (trace_position) {
    const TracePosition position = trace_position();
    if (marks_.empty() || marks_.back().position != position)
      marks_.push_back({static_cast<uint32_t>(pending_bytes_), position});
  }
  if (output_.empty() || output_.back().stream != stream) output_.push_back({stream});
  output_.back().bytes.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  pending_bytes_ += bytes.size();
}

void BufferedHost::move_output_to(Report& report) {
  report.output = std::exchange(output_, {});
  report.marks = std::exchange(marks_, {});
  report.output_dropped = std::exchange(dropped_, false);
  pending_bytes_ = 0;
}

}  // namespace glassjar::worker
