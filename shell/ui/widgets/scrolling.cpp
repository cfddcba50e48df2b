#include "ui/widgets/scrolling.h"

namespace glassjar::ui {
namespace {

constexpr float kShortestThumb = 28;
constexpr float kWheelStep = 100;  // SDL counts a hundred of the browser's pixels as one step

}  // namespace

bool is_mouse_drag() {
  const ImGuiIO& io = ImGui::GetIO();
  return !Finger::is_pointer() && io.MouseDragMaxDistanceSqr[0] >= io.MouseDragThreshold * io.MouseDragThreshold;
}

void scroll_by_pointer(Screen& screen, const Rect& pane, const Rect& contents, bool is_held, Scroll& scroll) {
  const ImGuiIO& io = ImGui::GetIO();
  if (is_held && is_mouse_drag()) {
    scroll.top -= io.MouseDelta.y;
    scroll.left -= io.MouseDelta.x;
  }
  if (ImGui::IsWindowHovered() && pane.contains(io.MousePos)) {
    (io.KeyShift ? scroll.left : scroll.top) -= io.MouseWheel * kWheelStep;
    scroll.left -= io.MouseWheelH * kWheelStep;
  }
  screen.finger.scroll(ImGui::GetID("contents"), contents, scroll);
}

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

}  // namespace glassjar::ui
