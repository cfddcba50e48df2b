#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "replay/seek.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// How things stood at a stop of the run, or of its replay.
struct Sight {
  std::optional<debug::Stop> stop;
  std::shared_ptr<const debug::HeapSnapshot> heap;
};

// The one position in the run that every pane shows: where the live run is paused, or any moment of its past.
class Debugger {
 public:
  // The live run. `resume` and `step_on` return whether it was paused, and so can go on.
  void stopped(Sight sight, Run& run);
  bool resume();
  bool step_on();
  void end(Run& run);
  void return_to_pause(Run& run);

  // The past. A move starts where the one before it lands.
  void go_to(debug::Position position);
  void move(debug::Seek from_here);
  // Takes a newly selected event for the position. How things stood there is found out only once somebody looks.
  void follow_selection(const Run& run);
  [[nodiscard]] bool awaits_look() const { return is_stale_ && !awaited_ && moves_.empty(); }
  void look();
  // What the replay is to do now, in place of whatever it is doing.
  std::optional<debug::Seek> take_seek();
  void landed(debug::Landing landing, Sight sight, Run& run);
  void give_up(std::string trouble);
  // For another run.
  void forget();

  // Shows one of the stop's frames in every pane.
  void select_frame(size_t index, Run& run);

  [[nodiscard]] bool is_paused() const { return is_paused_; }
  // From the live run's first pause to its end.
  [[nodiscard]] bool is_in_use() const { return is_in_use_; }
  // Whether the position is where the live run is paused, or where its step under way began.
  [[nodiscard]] bool is_at_present() const { return is_at_present_; }
  // None before anything is selected, and for a pause after the last event that was kept.
  [[nodiscard]] const std::optional<debug::Position>& position() const { return position_; }
  // How many events lie before a position that is not at one.
  [[nodiscard]] std::optional<size_t> events_before() const;

  // These stay as they were until the next position has been reached.
  [[nodiscard]] const std::optional<debug::Stop>& stop() const { return shown_.stop; }
  [[nodiscard]] const std::shared_ptr<const debug::HeapSnapshot>& heap() const { return shown_.heap; }
  [[nodiscard]] bool is_seeking() const { return is_stale_ || awaited_.has_value(); }
  // Why there is no stop for the position.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }
  // Why the last move went nowhere, or what it found.
  [[nodiscard]] const std::string& remark() const { return remark_; }
  [[nodiscard]] size_t selected_frame() const { return frame_; }
  // Changes whenever any of those may have.
  [[nodiscard]] uint32_t revision() const { return revision_; }

  debug::Step::Unit unit = debug::Step::Unit::call;

 private:
  void show(Sight sight, Run& run);
  void drop_moves();
  [[nodiscard]] bool is_where_paused(const debug::Position& position) const;
  [[nodiscard]] std::optional<size_t> call_in_progress(size_t frame, const Run& run) const;

  bool is_paused_ = false, is_in_use_ = false, is_at_present_ = false;
  Sight pause_, shown_;
  std::optional<debug::Position> position_;
  bool is_stale_ = false;  // `shown_` is of another position
  std::deque<debug::Seek> moves_;
  std::optional<debug::Seek> awaited_;
  std::string trouble_, remark_;
  size_t frame_ = 0;
  uint32_t revision_ = 0, own_selection_ = 0;
};

}  // namespace glassjar::ui
