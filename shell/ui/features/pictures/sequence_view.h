#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>

#include "ui/features/pictures/sequence.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The listed events as a sequence diagram.
class SequenceView {
 public:
  // Cuts its room from the right of `row`.
  static void draw_button(Screen& screen, const Run& run, Rect& row);
  void draw(Screen& screen, const Run& run, Rect box);
  [[nodiscard]] size_t rows_in_sight() const { return list_.rows_in_sight(); }

 private:
  std::optional<Sequence> sequence_;
  std::tuple<traced::Id, uint32_t, float> made_from_;  // outcomes, the filter's revision and width
  RowList list_;
  std::optional<std::pair<uint32_t, uint32_t>> shown_;  // the revisions of the selection and the filter
};

}  // namespace glassjar::ui
