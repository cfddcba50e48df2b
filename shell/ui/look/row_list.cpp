#include "ui/look/row_list.h"

namespace glassjar::ui {
namespace {

constexpr float kPadding = 6;
constexpr float kScrollbar = 11;
constexpr float kShortestThumb = 28;
constexpr float kWheelStep = 100;  // SDL counts a hundred of the browser's pixels as one step

void scrollbar(const Theme& theme, const Rect& track, double& offset, double content) {
  const bool upright = track.height() > track.width();
  const float length = upright ? track.height() : track.width();
  const float start = upright ? track.top : track.left;
  if (content <= length || length <= kShortestThumb) return;
  const float thumb = std::max(static_cast<float>(length * length / content), kShortestThumb);
  const double scale = (content - length) / (length - thumb);

  ImGui::SetCursorScreenPos(track.min());
  ImGui::InvisibleButton(upright ? "upright" : "sideways", {track.width(), track.height()});
  if (ImGui::IsItemActive()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const float along = (upright ? mouse.y : mouse.x) - start;
    float& grip = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetItemID());
    if (ImGui::IsItemActivated()) {
      grip = along - static_cast<float>(offset / scale);
      if (grip < 0 || grip > thumb) grip = thumb / 2;
    }
    offset = std::clamp((along - grip) * scale, 0.0, content - length);
  }

  const float at = start + static_cast<float>(offset / scale);
  const Rect box =
      upright ? Rect{track.left, at, track.right, at + thumb} : Rect{at, track.top, at + thumb, track.bottom};
  fill(box.inset(2, 2), faded(theme.faint, ImGui::IsItemHovered() || ImGui::IsItemActive() ? 1 : 0.5F), 4);
}

}  // namespace

void RowList::draw(Screen& screen, const char* name, const Rect& box, const Shape& shape,
                   const std::function<void(const Row&)>& draw_row) {
  if (box.width() <= 2 * kScrollbar || box.height() <= 2 * kScrollbar) return;
  const ImGuiIO& io = ImGui::GetIO();
  const double step = shape.row_height;
  const double height =
      static_cast<double>(shape.rows) * step + 2 * kPadding + (shape.content_width > 0 ? kScrollbar : 0);
  const double lowest = std::max(0.0, height - box.height());
  rows_in_sight_ = std::max<size_t>(1, static_cast<size_t>(box.height() / step));

  Rect rows = box;
  const Rect upright_track = rows.cut_right(lowest > 0 ? kScrollbar : 0);
  const Rect sideways_track = rows.cut_bottom(shape.content_width > rows.width() ? kScrollbar : 0);
  ImGui::PushID(name);
  ImGui::SetCursorScreenPos(rows.min());
  const bool released = !shape.holds_controls && ImGui::InvisibleButton("rows", {rows.width(), rows.height()});
  const bool hovered = !shape.holds_controls && ImGui::IsItemHovered();
  const bool held = !shape.holds_controls && ImGui::IsItemActive();
  const bool clicked = released && io.MouseDragMaxDistanceSqr[0] < io.MouseDragThreshold * io.MouseDragThreshold;

  if (shape.follows_end && at_end_) top_ = lowest;
  if (ImGui::IsWindowHovered() && box.contains(io.MousePos)) {
    (io.KeyShift ? left_ : top_) -= io.MouseWheel * kWheelStep;
    left_ -= io.MouseWheelH * kWheelStep;
  }
  if (held && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    top_ -= io.MouseDelta.y;
    left_ -= io.MouseDelta.x;
  }
  if (const auto row = std::exchange(revealed_, std::nullopt)) {
    const double start = static_cast<double>(*row) * step;
    const double highest = start - std::min(shape.rows_around * step, box.height() / 3.0);
    const double nearest =
        std::clamp(top_, std::min(highest, 2 * start - highest + step + 2 * kPadding - box.height()), highest);
    // A step to the next row scrolls by a row; a jump lands in the middle.
    top_ = std::abs(nearest - top_) <= 2 * step ? nearest : start - (box.height() - step) / 2;
  }
  if (const auto stretch = std::exchange(revealed_stretch_, std::nullopt)) {
    left_ = std::min(stretch->first, stretch->second - rows.width());
  }
  top_ = std::clamp(top_, 0.0, lowest);
  left_ = std::clamp(left_, 0.0, std::max<double>(0, shape.content_width - rows.width()));

  std::optional<Clip> clip(rows);
  for (auto index = static_cast<size_t>(std::max(0.0, top_ - kPadding) / step); index < shape.rows; ++index) {
    const float top = box.top + kPadding + static_cast<float>(static_cast<double>(index) * step - std::round(top_));
    if (top >= box.bottom) break;
    const Rect row{box.left, top, box.right, top + shape.row_height};
    const bool under_mouse = hovered && row.contains(io.MousePos);
    draw_row({index, row, static_cast<float>(std::round(left_)), under_mouse, under_mouse && clicked});
  }
  clip.reset();

  scrollbar(screen.theme, upright_track, top_, height);
  scrollbar(screen.theme, sideways_track, left_, shape.content_width);
  at_end_ = top_ >= lowest - 1;
  ImGui::PopID();
}

}  // namespace glassjar::ui
