#include "ui/app/code_pane.h"

#include <ranges>

#include "messages/interface.h"
#include "messages/panes.h"
#include "ui/app/tab_row.h"
#include "ui/features/editor/source_files.h"

namespace glassjar::ui {
namespace {

void draw_facts(Screen& screen, const std::vector<Detail>& facts, Rect& pane) {
  constexpr float kLineHeight = 21;
  constexpr size_t kLines = 4;  // always, so that the code above stays put
  if (facts.empty() || pane.height() < 5 * kLines * kLineHeight) return;
  Rect strip = pane.cut_bottom(kLines * kLineHeight + 17);
  fill(strip, faded(screen.theme.bar, 0.5F));
  fill(strip.cut_top(1), screen.theme.line);
  strip = strip.inset(kMargin, 8);
  const auto shown = facts | std::views::take(kLines);
  const auto width_of_name = [&](const Detail& fact) { return text_width(screen.fonts.small, fact.name); };
  const float names_width = std::ranges::max(shown | std::views::transform(width_of_name)) + 12;
  for (const auto& [name, value] : shown) {
    Rect line = strip.cut_top(kLineHeight);
    draw_text({screen.fonts.small, screen.theme.muted}, line.cut_left(names_width), name);
    const std::string text = value.plain();
    const bool is_code = !value.empty() && value.spans().front().is_code;
    draw_text(is_code ? Ink{screen.fonts.small_code, screen.theme.text} : Ink{screen.fonts.small, screen.theme.muted},
              line, text);
    const bool is_cut = text_width(screen.fonts.small_code, text) > line.width();
    if (is_cut && ImGui::IsWindowHovered() && line.contains(ImGui::GetMousePos())) screen.tooltip(text);
  }
}

// They leave the left of `header` for the name of the file or the class.
void draw_code_tabs(Screen& screen, const State& state, Rect& header) {
  constexpr float kLeastTitleWidth = 136, kRoomyWidth = 460;
  const float room = std::max(header.width() - kLeastTitleWidth, header.width() / 2);
  std::vector<std::pair<CodeTab, std::string>> tabs;
  if (!state.workspace().sources().empty()) tabs.emplace_back(CodeTab::source, msg::panes_source().plain());
  tabs.emplace_back(CodeTab::bytecode, msg::panes_bytecode().plain());
  tabs.emplace_back(CodeTab::pool, msg::panes_constant_pool().plain());
  const auto needed = [&] { return tabs_width(screen, tabs | std::views::values | std::ranges::to<std::vector>()); };
  if (header.width() < kRoomyWidth || needed() > room) tabs.back().second = msg::panes_pool().plain();
  Rect row = header.cut_right(std::min(needed(), room));
  draw_tab_row(screen, row, state.code_tab(), tabs);
}

// Without source, the instruction is the question.
bool hides_bytecode(const State& state) {
  return state.run().curtain().is_drawn() && !state.workspace().sources().empty() && state.view.selection_has_source;
}

}  // namespace

void CodePane::draw_read_only(Screen& screen, const State& state, const Rect& pane) {
  const Run& run = state.run();
  const auto source = std::ranges::find(run.build->sources, state.view.shown_source, &SourceText::path);
  if (source == run.build->sources.end()) return;
  if (!source_ || &source_->source() != &*source) source_.emplace(*source, screen.fonts);
  const auto& range = run.selection().explanation.source;
  if (std::exchange(revealed_selection_, run.selection().revision) != run.selection().revision && range) {
    source_->reveal(*range, screen.fonts);
  }
  source_->draw(screen, run, state.execution.problems(), pane);
}

std::optional<Rect> CodePane::draw(Screen& screen, const State& state, Rect pane) {
  Rect header = screen.header(pane);
  draw_code_tabs(screen, state, header);
  if (state.code_tab() != CodeTab::source && hides_bytecode(state)) {
    screen.placeholder(pane, msg::ui_hidden_until_answered().plain());
    return std::nullopt;
  }
  if (state.code_tab() != CodeTab::source) {
    BytecodeView::draw_title(screen, state, header);
    draw_facts(screen, state.run().selection().facts, pane);
    bytecode_.draw(screen, state, pane);
    return std::nullopt;
  }

  draw_source_files(screen, state, header, pane);
  if (screen.is_page()) return pane;
  draw_read_only(screen, state, pane);
  return std::nullopt;
}

}  // namespace glassjar::ui
