#include "ui/app/tab_row.h"

#include "messages/panes.h"

namespace glassjar::ui {
namespace {

constexpr float kSparePadding = 13;  // what a tab can give up and still stand apart from the next

}  // namespace

float tabs_width(const Screen& screen, std::span<const std::string> names) {
  float width = 0;
  for (const std::string& name : names) width += std::ceil(screen.tab_width(name));
  return width;
}

std::optional<size_t> draw_tabs(Screen& screen, Rect& header, size_t shown, std::span<const std::string> names) {
  auto in_row = std::views::iota(size_t{0}, names.size()) | std::ranges::to<std::vector>();
  std::vector<size_t> in_menu;
  float needed = tabs_width(screen, names);
  const auto room = [&] { return header.width() - (in_menu.empty() ? 0 : kControlHeight); };
  const auto excess = [&] { return std::ceil(std::max(0.0F, needed - room()) / static_cast<float>(in_row.size())); };
  while (in_row.size() > 1 && excess() > kSparePadding) {
    const auto leaving = in_row.end() - (in_row.back() == shown ? 2 : 1);
    needed -= tabs_width(screen, names.subspan(*leaving, 1));
    in_menu.insert(in_menu.begin(), *leaving);
    in_row.erase(leaving);
  }

  std::optional<size_t> pressed;
  const float given_up = excess();
  for (const size_t index : in_row) {
    const Rect box = header.cut_left(screen.tab_width(names[index]) - given_up);
    if (screen.tab(box, names[index], index == shown)) pressed = index;
  }
  if (in_menu.empty()) return pressed;

  ImGui::PushID(names.front().c_str());  // a window has several rows
  const ImVec2 corner{header.left, header.bottom};
  const Button more{.before = Icon::menu, .look = Button::Look::quiet, .label = msg::panes_more_tabs().plain()};
  if (screen.button(header.cut_left(kControlHeight).with_height(kControlHeight), more)) ImGui::OpenPopup("tabs");
  screen.menu("tabs", corner, 240, [&](Rect& area) {
    for (const size_t index : in_menu) {
      if (screen.menu_item(area, names[index])) pressed = index;
    }
  });
  ImGui::PopID();
  return pressed;
}

}  // namespace glassjar::ui
