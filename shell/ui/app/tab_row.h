#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ui/app/actions.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// Tabs that each emit their value, cut from the left of `header`. Where that is too short they give up padding first.
template <typename Tab>
void draw_tab_row(Screen& screen, Rect& header, Tab shown, const std::vector<std::pair<Tab, std::string>>& tabs) {
  float needed = 0;
  for (const auto& [tab, text] : tabs) needed += std::ceil(screen.tab_width(text));
  const float excess = std::ceil(std::max(0.0F, needed - header.width()) / static_cast<float>(tabs.size()));
  for (const auto& [tab, text] : tabs) {
    if (screen.tab(header.cut_left(screen.tab_width(text) - excess), text, tab == shown)) screen.emit(tab);
  }
}

}  // namespace glassjar::ui
