#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ui/app/state.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The console's text, wrapped to the pane, as it stood at the selected call. Only what is new is wrapped, until the
// width changes.
class ConsoleView {
 public:
  void draw(Screen& screen, const State& state, const Rect& box);

 private:
  void wrap(const Console& console, const Font& font, float width);
  [[nodiscard]] size_t rows_before(size_t offset) const;
  void follow_selection(const Console& console, std::optional<size_t> event);
  void draw_row(Screen& screen, const State& state, const RowList::Row& row, size_t curtain);

  RowList list_;
  std::vector<uint32_t> row_starts_;
  float width_ = 0;
  uint32_t drops_ = 0;
  std::optional<size_t> event_;
  bool is_between_events_ = false;
  std::optional<size_t> clicked_;  // whose line is in sight already
};

}  // namespace glassjar::ui
