#pragma once

#include <cstdint>
#include <optional>
#include <tuple>

#include "ui/features/calls/site_table.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The table of call sites. A click on one selects its next call.
class SitesView {
 public:
  // Cuts their room from the right of `row`.
  void draw_buttons(Screen& screen, SiteTable::Order order, Rect& row);
  void draw(Screen& screen, const Run& run, const std::string& filter, SiteTable::Order order, const Rect& box);
  void move_selection(Screen& screen, const Run& run, int64_t rows) const;
  [[nodiscard]] size_t rows_in_sight() const { return list_.rows_in_sight(); }

 private:
  void save(const Screen& screen);

  std::optional<SiteTable> table_;
  // The counts of events and of the compiler's decisions, and the filter's revision.
  std::tuple<uint64_t, size_t, uint32_t, std::string, SiteTable::Order> made_from_;
  RowList list_;
  std::optional<uint32_t> shown_revision_;
};

}  // namespace glassjar::ui
