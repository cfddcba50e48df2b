#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "debugger/heap_records.h"
#include "debugger/records.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// Where the live run is paused.
class Debugger {
 public:
  void stopped(debug::Stop stop, std::span<const uint8_t> heap, Run& run);
  // Each returns whether the run was paused, and so can go on.
  bool resume();
  bool step();
  void end();
  // Shows one of the stop's frames in every pane.
  void select_frame(size_t index, Run& run);

  [[nodiscard]] bool is_paused() const { return is_paused_; }
  // From the live run's first pause to its end.
  [[nodiscard]] bool is_in_use() const { return is_in_use_; }
  // Where the run is paused, or where the step under way began.
  [[nodiscard]] const std::optional<debug::Stop>& stop() const { return stop_; }
  // Null unless there is a stop.
  [[nodiscard]] const std::shared_ptr<const debug::HeapSnapshot>& heap() const { return heap_; }
  [[nodiscard]] size_t selected_frame() const { return frame_; }
  // Whether the panes show the stop, and not an earlier call that was selected since.
  [[nodiscard]] bool shows_stop(const Run& run) const;
  // Changes whenever any of those may have.
  [[nodiscard]] uint32_t revision() const { return revision_; }

  debug::Step::Unit unit = debug::Step::Unit::instruction;

 private:
  [[nodiscard]] std::optional<size_t> call_in_progress(size_t frame, const Run& run) const;

  bool is_paused_ = false, is_in_use_ = false;
  std::optional<debug::Stop> stop_;
  std::shared_ptr<const debug::HeapSnapshot> heap_;
  size_t frame_ = 0;
  uint32_t revision_ = 0, own_selection_ = 0;
};

}  // namespace glassjar::ui
