#include "ui/app/code_pane.h"

#include <ranges>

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
  for (const auto& [name, value] : facts | std::views::take(kLines)) {
    Rect line = strip.cut_top(kLineHeight);
    draw_text({screen.fonts.small, screen.theme.muted}, line.cut_left(126), name);
    const std::string text = value.plain();
    const bool is_code = !value.empty() && value.spans().front().is_code;
    draw_text(is_code ? Ink{screen.fonts.small_code, screen.theme.text} : Ink{screen.fonts.small, screen.theme.muted},
              line, text);
    const bool is_cut = text_width(screen.fonts.small_code, text) > line.width();
    if (is_cut && ImGui::IsWindowHovered() && line.contains(ImGui::GetMousePos())) screen.tooltip(text);
  }
}

void draw_tabs(Screen& screen, const State& state, Rect& header) {
  const char* const pool_name = header.width() < 460 ? "Pool" : "Constant pool";
  const Rect pool_tab = header.cut_right(screen.tab_width(pool_name));
  const Rect bytecode_tab = header.cut_right(screen.tab_width("Bytecode"));
  const auto tab = [&](const Rect& box, const char* text, CodeTab which) {
    if (screen.tab(box, text, state.code_tab() == which)) screen.emit(which);
  };
  if (!state.workspace().sources().empty())
    tab(header.cut_right(screen.tab_width("Source")), "Source", CodeTab::source);
  tab(bytecode_tab, "Bytecode", CodeTab::bytecode);
  tab(pool_tab, pool_name, CodeTab::pool);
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
  draw_tabs(screen, state, header);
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
