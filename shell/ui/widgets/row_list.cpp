#include "ui/widgets/row_list.h"

#include "ui/widgets/scrolling.h"

namespace glassjar::ui {
namespace {

constexpr float kPadding = 6;

}  // namespace

bool RowList::take_keys(Gesture gesture, const Shape& shape) {
  const size_t last = shape.rows - 1;
  // The cursor starts from what is in sight, wherever that has been scrolled to.
  const auto first_in_sight = static_cast<size_t>(std::ceil(std::max(0.0, scroll_.top - kPadding) / shape.row_height));
  size_t at = cursor_.value_or(first_in_sight);
  if (at < first_in_sight || at > first_in_sight + rows_in_sight_) at = first_in_sight;
  cursor_ = at = std::min(at, last);
  has_focus_ = gesture != Gesture::blur;
  switch (gesture) {
    case Gesture::up: reveal(at - std::min<size_t>(at, 1)); break;
    case Gesture::down: reveal(std::min(at + 1, last)); break;
    case Gesture::page_up: reveal(at - std::min(at, rows_in_sight_)); break;
    case Gesture::page_down: reveal(std::min(at + rows_in_sight_, last)); break;
    case Gesture::home: reveal(0); break;
    case Gesture::end: reveal(last); break;
    case Gesture::left: scroll_.left -= kKeyStep; break;
    case Gesture::right: scroll_.left += kKeyStep; break;
    default: break;
  }
  return gesture == Gesture::press;
}

void RowList::scroll_to_revealed(const Shape& shape, const Rect& box) {
  const double step = shape.row_height;
  if (const auto row = std::exchange(revealed_, std::nullopt)) {
    const double start = static_cast<double>(*row) * step;
    const double highest = start - std::min(shape.rows_around * step, box.height() / 3.0);
    const double nearest =
        std::clamp(scroll_.top, std::min(highest, 2 * start - highest + step + 2 * kPadding - box.height()), highest);
    // A step to the next row scrolls by a row; a jump lands in the middle.
    scroll_.top = std::abs(nearest - scroll_.top) <= 2 * step ? nearest : start - (box.height() - step) / 2;
  }
  if (const auto stretch = std::exchange(revealed_stretch_, std::nullopt)) {
    scroll_.left = std::min(stretch->first, stretch->second - box.width());
  }
}

void RowList::draw(Screen& screen, const std::string& name, const Rect& box, const Shape& shape,
                   const std::function<void(const Row&)>& draw_row) {
  if (box.width() <= 2 * kScrollbar || box.height() <= 2 * kScrollbar) return;
  const ImGuiIO& io = ImGui::GetIO();
  const double step = shape.row_height;
  const double height =
      static_cast<double>(shape.rows) * step + 2 * kPadding + (shape.content_width > 0 ? kScrollbar : 0);
  scroll_.lowest = std::max(0.0, height - box.height());
  rows_in_sight_ = std::max<size_t>(1, static_cast<size_t>(box.height() / step));

  Rect rows = box;
  const Rect upright_track = rows.cut_right(scroll_.lowest > 0 ? kScrollbar : 0);
  const Rect sideways_track = rows.cut_bottom(shape.content_width > rows.width() ? kScrollbar : 0);
  scroll_.rightmost = std::max<double>(0, shape.content_width - rows.width());
  if (shape.follows_end && at_end_) scroll_.top = scroll_.lowest;
  const auto gesture = shape.rows > 0 ? screen.keyboard_stop(name, box) : std::nullopt;
  const bool entered = gesture && take_keys(*gesture, shape);

  ImGui::PushID(name.c_str());
  ImGui::SetCursorScreenPos(rows.min());
  const bool released = !shape.holds_controls && ImGui::InvisibleButton("rows", {rows.width(), rows.height()});
  const bool hovered = !shape.holds_controls && ImGui::IsItemHovered() && !screen.finger.is_scrolling();
  const bool is_drag = is_mouse_drag();
  scroll_by_pointer(screen, box, rows, !shape.holds_controls && ImGui::IsItemActive(), scroll_);
  scroll_to_revealed(shape, {box.left, box.top, rows.right, box.bottom});
  scroll_.clamp();

  screen.take_focused();
  std::optional<Clip> clip(rows);
  for (auto index = static_cast<size_t>(std::max(0.0, scroll_.top - kPadding) / step); index < shape.rows; ++index) {
    const float top =
        box.top + kPadding + static_cast<float>(static_cast<double>(index) * step - std::round(scroll_.top));
    if (top >= box.bottom) break;
    const Rect row{box.left, top, box.right, top + shape.row_height};
    const bool under_mouse = hovered && row.contains(io.MousePos);
    const bool at_cursor = has_focus_ && index == cursor_;
    screen.row(index, row, index == cursor_, [&](bool is_pressed) {
      const bool clicked = is_pressed || (under_mouse && released && !is_drag) || (at_cursor && entered);
      if (clicked) cursor_ = index;
      draw_row({index, row, static_cast<float>(std::round(scroll_.left)), under_mouse, clicked});
    });
    if (at_cursor) outline({rows.left + 4, row.top, rows.right - 1, row.bottom}, screen.theme.link, 4);
  }
  clip.reset();
  // With the rows around it, whose controls the Tab key goes to next.
  if (const auto focused = screen.take_focused()) scroll_.show(*focused, rows, 2 * shape.row_height);

  scrollbar(screen.theme, upright_track, scroll_.top, height);
  scrollbar(screen.theme, sideways_track, scroll_.left, shape.content_width);
  at_end_ = scroll_.top >= scroll_.lowest - 1;
  ImGui::PopID();
}

}  // namespace glassjar::ui
