#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "explain/run_time/threads.h"
#include "trace/records/stored_trace.h"

namespace glassjar::ui {

// A run's threads side by side: a row for each change that is worth a line, and how each thread stood in each row.
class Lanes {
 public:
  enum class Activity : uint8_t { absent, ready, running, locked_out, waiting };

  // From its first row to that of the lane's next stretch.
  struct Stretch {
    uint32_t first_row = 0;
    Activity activity = Activity::absent;
    traced::Id awaited = traced::kNone;
    std::vector<traced::Id> held;
  };
  struct Lane {
    traced::Id thread;
    std::vector<Stretch> stretches;
  };
  struct Row {
    uint32_t change, lane;
    traced::Id holder = traced::kNone;  // of the change's lock
    traced::Place place;                // for a turn, where it was cut off, if it was
  };

  explicit Lanes(const StoredTrace& trace) : trace_(trace) {}

  // Takes in the changes that arrived since the last call.
  void update();

  [[nodiscard]] std::span<const Lane> lanes() const { return lanes_; }
  [[nodiscard]] std::span<const Row> rows() const { return rows_; }
  [[nodiscard]] const KeptChange& change_in(size_t row) const { return trace_.thread_changes()[rows_[row].change]; }
  [[nodiscard]] const Stretch& stretch_at(size_t lane, size_t row) const;
  [[nodiscard]] Message sentence(size_t row) const;
  // The events between a row and the next, as the first and one past the last.
  [[nodiscard]] std::pair<size_t, size_t> events_in(size_t row) const;
  // The last row that comes before an event, or the first row.
  [[nodiscard]] size_t row_of(size_t event) const;
  // The library's own locks matter only once somebody has waited for them.
  [[nodiscard]] bool matters(traced::Id lock) const;
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

  // The deadlocks, and the last rows.
  [[nodiscard]] std::string text() const;

 private:
  void take(uint32_t index, const traced::ThreadChange& change);
  uint32_t lane_of(traced::Id thread);

  const StoredTrace& trace_;
  std::vector<Lane> lanes_;
  std::vector<uint32_t> lane_indices_;  // by thread
  std::vector<Row> rows_;
  std::vector<bool> was_awaited_;  // by lock
  LockHolders holders_;
  uint32_t changes_seen_ = 0, last_turn_row_ = 0;
  bool is_cut_short_ = false;
};

}  // namespace glassjar::ui
