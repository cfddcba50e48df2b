#include "ui/views/code_pane.h"

#include "trace/spelling.h"

namespace glassjar::ui {
namespace {

void draw_facts(Screen& screen, const std::vector<Fact>& facts, Rect& pane) {
  constexpr float kLineHeight = 21;
  constexpr size_t kLines = 4;  // always, so that the code above stays put
  if (facts.empty() || pane.height() < 3 * kLines * kLineHeight) return;
  Rect strip = pane.cut_bottom(kLines * kLineHeight + 17);
  fill(strip, faded(screen.theme.bar, 0.5F));
  fill(strip.cut_top(1), screen.theme.line);
  strip = strip.inset(kMargin, 8);
  for (const auto& [name, value] : facts) {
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

std::string file_name(const SourceText& source) {
  return printable(source.path().substr(source.path().rfind('/') + 1));
}

}  // namespace

void CodePane::follow_selection(const Run& run, const Fonts& fonts) {
  const auto& sources = run.build->sources;
  if (!source_ && !sources.empty()) source_.emplace(sources.front(), fonts);
  const Selection& selection = run.selection();
  if (std::exchange(shown_revision_, selection.revision) == selection.revision) return;

  const auto& range = selection.explanation.source;
  const auto source = range ? std::ranges::find(sources, range->file, &SourceText::path) : sources.end();
  if (source != sources.end()) {
    if (&source_->source() != &*source) source_.emplace(*source, fonts);
    source_->reveal(*range, fonts);
  }
  const Catalog& catalog = run.trace.catalog();
  selection_has_source_ = selection.method == traced::kNone ||
                          run.build->account.covers(catalog.class_at(catalog.method(selection.method).owner).name);
}

void CodePane::draw_title(Screen& screen, const Run& run, Rect header) {
  const Ink ink{screen.fonts.strong, screen.theme.text};
  const auto& sources = run.build->sources;
  if (sources.size() == 1) {
    draw_text(ink, header.inset(10), file_name(sources.front()));
    return;
  }
  const ImVec2 corner{header.left, header.bottom};
  if (screen.button_at_left(header,
                            {.text = file_name(source_->source()), .after = Icon::menu, .label = "Source file"})) {
    ImGui::OpenPopup("sources");
  }
  screen.menu("sources", corner, 360, [&](Rect& area) {
    for (const SourceText& source : sources) {
      if (screen.menu_item(area, printable(source.path()))) source_.emplace(source, screen.fonts);
    }
  });
}

void CodePane::draw(Screen& screen, Session& session, Rect pane) {
  Run& run = session.run();
  follow_selection(run, screen.fonts);
  const bool shows_source = source_ && !prefers_bytecode_ && selection_has_source_;

  Rect header = screen.header(pane);
  const Rect pool_tab = header.cut_right(screen.tab_width("Constant pool"));
  const Rect bytecode_tab = header.cut_right(screen.tab_width("Bytecode"));
  const Rect source_tab = header.cut_right(source_ ? screen.tab_width("Source") : 0);
  if (shows_source) {
    draw_title(screen, run, header);
  } else {
    bytecode_.draw_title(screen, session, header);
  }
  if (source_ && screen.tab(source_tab, "Source", shows_source)) {
    prefers_bytecode_ = false;
    selection_has_source_ = true;
  }
  using enum BytecodeView::Part;
  for (const auto& [box, text, part] :
       {std::tuple(bytecode_tab, "Bytecode", bytecode), {pool_tab, "Constant pool", pool}}) {
    if (!screen.tab(box, text, !shows_source && bytecode_.part == part)) continue;
    prefers_bytecode_ = true;
    bytecode_.part = part;
  }

  if (!session.quiz.hides_answer(run)) draw_facts(screen, run.selection().facts, pane);
  if (shows_source) {
    source_->draw(screen, run, session.problems(), pane);
  } else {
    bytecode_.draw(screen, session, pane);
  }
}

}  // namespace glassjar::ui
