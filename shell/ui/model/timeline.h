#pragma once

#include <expected>
#include <string>

#include "trace/stored_trace.h"
#include "ui/model/console.h"
#include "worker/messages.h"

namespace glassjar::ui {

// Keeps a run's events and its output in step.
class Timeline {
 public:
  Timeline(StoredTrace& trace, Console& console) : trace_(trace), console_(console) {}

  std::expected<void, std::string> take(const worker::Report& report);

 private:
  StoredTrace& trace_;
  Console& console_;
};

}  // namespace glassjar::ui
