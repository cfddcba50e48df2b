#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ui/app/actions.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// With all their padding.
float tabs_width(const Screen& screen, std::span<const std::string> names);

// Cuts tabs from the left of `header`, and returns which was pressed. Where that is too short they give up padding, and
// then the last ones go into a menu. The shown one stays.
std::optional<size_t> draw_tabs(Screen& screen, Rect& header, size_t shown, std::span<const std::string> names);

// Tabs that each emit their value.
template <typename Tab>
void draw_tab_row(Screen& screen, Rect& header, Tab shown, const std::vector<std::pair<Tab, std::string>>& tabs) {
  const auto index = std::ranges::find(tabs, shown, &std::pair<Tab, std::string>::first) - tabs.begin();
  const auto names = tabs | std::views::values | std::ranges::to<std::vector>();
  if (const auto pressed = draw_tabs(screen, header, static_cast<size_t>(index), names))
    screen.emit(tabs[*pressed].first);
}

}  // namespace glassjar::ui
