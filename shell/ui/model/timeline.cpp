#include "ui/model/timeline.h"

#include "trace/wire.h"

namespace glassjar::ui {

std::expected<void, std::string> Timeline::take(const worker::Report& report) {
  if (report.output_dropped) console_.drop_all();
  for (const auto& [stream, bytes] : report.output) {
    console_.append(stream == Stream::out ? Console::Voice::out : Console::Voice::err, bytes);
  }
  return decode_trace(report.trace, trace_);
}

}  // namespace glassjar::ui
