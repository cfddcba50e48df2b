#include "ui/app.h"

#include "ui/views/problems_view.h"
#include "ui/views/toolbar.h"

namespace glassjar::ui {
namespace {

constexpr float kSideBySideWidth = 960;
constexpr size_t kMirroredConsoleBytes = 200'000;

enum class Side : uint8_t { left, right, bottom };

// Cuts `share` of `area` off one side, with a line that can be dragged to change the share.
Rect split(const Theme& theme, const char* name, Rect& area, Side side, float& share) {
  const Rect whole = area;
  const bool upright = side != Side::bottom;
  const auto cut = [&](float size) {
    return side == Side::left    ? area.cut_left(size)
           : side == Side::right ? area.cut_right(size)
                                 : area.cut_bottom(size);
  };
  const Rect part = cut(share * (upright ? whole.width() : whole.height()));
  const Rect line = cut(1);

  const Rect grip = upright ? line.inset(-2) : line.inset(0, -2);
  if (grip.width() < 1 || grip.height() < 1) return part;
  ImGui::SetCursorScreenPos(grip.min());
  ImGui::InvisibleButton(name, {grip.width(), grip.height()});
  const bool live = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (live) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const float along = upright ? (mouse.x - whole.left) / whole.width() : (mouse.y - whole.top) / whole.height();
    share = std::clamp(side == Side::left ? along : 1 - along, 0.15F, 0.75F);
  }
  fill(line, live ? theme.accent : theme.line);
  return part;
}

}  // namespace

App::App(Platform& platform) : screen_(platform), session_(platform, read_examples(platform.asset("examples.json"))) {}

App::Panes& App::panes() {
  if (std::exchange(panes_run_, session_.run_number()) != session_.run_number()) panes_ = {};
  return panes_;
}

void App::draw() {
  screen_.begin_frame();
  Rect area = screen_.bounds();
  draw_toolbar(screen_, session_, area);
  panes().calls.take_keys(session_.run());
  if (area.width() >= kSideBySideWidth) {
    draw_side_by_side(area);
  } else {
    draw_stacked(area);
  }
  screen_.end_frame();
  update_mirrors();
}

void App::draw_side_by_side(Rect area) {
  const Rect why = split(screen_.theme, "why edge", area, Side::right, why_share_);
  const Rect output = split(screen_.theme, "output edge", area, Side::bottom, output_share_);
  const Rect code = split(screen_.theme, "code edge", area, Side::left, code_share_);
  panes().code.draw(screen_, session_, code);
  panes().calls.draw(screen_, session_, area);
  panes().why.draw(screen_, session_, why);
  panes().output.draw(screen_, session_, output);
}

void App::draw_stacked(Rect area) {
  const Rect output = split(screen_.theme, "output edge", area, Side::bottom, output_share_);
  fill(Rect(area).cut_top(kHeaderHeight), screen_.theme.bar);
  Rect header = screen_.header(area);
  const std::pair<Front, std::string> tabs[] = {{Front::code, "Code"}, {Front::calls, "Calls"}, {Front::why, "Why"}};
  const float width = header.width() / std::size(tabs);
  for (const auto& [front, text] : tabs) {
    if (screen_.tab(header.cut_left(width), text, front == front_)) front_ = front;
  }
  switch (front_) {
    case Front::code: panes().code.draw(screen_, session_, area); break;
    case Front::calls: panes().calls.draw(screen_, session_, area); break;
    case Front::why: panes().why.draw(screen_, session_, area); break;
  }
  panes().output.draw(screen_, session_, output);
}

void App::update_mirrors() {
  const auto mirror = [&](Region region, std::string_view text) {
    std::string& known = mirrored_[static_cast<size_t>(region)];
    if (text == known) return;
    known = text;
    screen_.platform.mirror(region, known);
  };
  const Run& run = session_.run();
  // While a program runs its counts change all the time, which is not worth saying aloud.
  const bool idle = session_.phase() == Session::Phase::idle;
  const std::string notice = truncation_notice(run.trace);
  mirror(Region::status, !idle ? session_.status() : status_line(session_) + (notice.empty() ? "" : ". " + notice));
  mirror(Region::console, run.console.tail(kMirroredConsoleBytes));
  mirror(Region::problems, problems_as_text(session_));
  mirror(Region::explanation, why_as_text(session_));
}

}  // namespace glassjar::ui
