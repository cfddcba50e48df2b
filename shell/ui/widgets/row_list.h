#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "ui/widgets/screen.h"

namespace glassjar::ui {

// Rows of one height, of which only those in sight are drawn. ImGui's own scrolling counts pixels in a float, which
// cannot tell neighbours apart a million rows down. The keyboard moves a cursor over the rows, and Enter clicks one.
// Screen readers hear `name`, and the text that is drawn in each row.
class RowList {
 public:
  struct Shape {
    size_t rows = 0;
    float row_height = kCodeRowHeight;
    float content_width = 0;  // when more than the list's, it scrolls sideways
    int rows_around = 0;      // a revealed row's neighbours, which come into sight with it
    bool follows_end = false;
    bool holds_controls = false;  // which then get the mouse, and the rows do not
  };
  struct Row {
    size_t index;
    Rect box;
    float scrolled;  // sideways
    bool hovered, clicked;
  };

  void draw(Screen& screen, const std::string& name, const Rect& box, const Shape& shape,
            const std::function<void(const Row&)>& draw_row);
  // Brings a row into sight when the list is next drawn.
  void reveal(size_t row) { revealed_ = cursor_ = row; }
  // The same sideways, for a stretch of the content.
  void reveal_between(float left, float right) { revealed_stretch_ = {left, right}; }
  [[nodiscard]] size_t rows_in_sight() const { return rows_in_sight_; }

 private:
  // Returns whether the row at the cursor is clicked.
  bool take_keys(Gesture gesture, const Shape& shape);
  void scroll_to_revealed(const Shape& shape, const Rect& box);

  Scroll scroll_;
  std::optional<size_t> cursor_;
  bool has_focus_ = false;
  bool at_end_ = true;
  std::optional<size_t> revealed_;
  std::optional<std::pair<float, float>> revealed_stretch_;
  size_t rows_in_sight_ = 1;
};

}  // namespace glassjar::ui
