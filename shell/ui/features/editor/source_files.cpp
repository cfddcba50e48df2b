#include "ui/features/editor/source_files.h"

#include <algorithm>

#include "file_system/path.h"
#include "messages/panes.h"
#include "trace/records/spelling.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

// Returns whether they fit.
bool draw_file_tabs(Screen& screen, const State& state, Rect& pane) {
  const auto& sources = state.workspace().sources();
  if (sources.size() < 2) return true;
  float room = pane.width() - kMargin;
  for (const InputFile& source : sources) {
    room -= screen.tab_width(printable(last_name(source.path)));
    if (room < 0) return false;
  }
  Rect strip = screen.header(pane);
  for (const InputFile& source : sources) {
    const std::string name = printable(last_name(source.path));
    ImGui::PushID(source.path.c_str());
    if (screen.tab(strip.cut_left(screen.tab_width(name)), name, source.path == state.view.shown_source)) {
      screen.emit(action::ShowSource{source.path});
    }
    ImGui::PopID();
  }
  return true;
}

void draw_actions(Screen& screen, const State& state, Rect& area) {
  const std::string& path = state.view.shown_source;
  const std::string name = printable(last_name(path));
  if (screen.is_page() && screen.menu_item(area, msg::panes_new_file().plain())) screen.emit(action::AddSource{});
  if (state.workspace().can_compile_alone(path) &&
      screen.menu_item(area, msg::panes_compile_only({.file = name}).plain(), msg::panes_compile_only_help().plain())) {
    screen.emit(action::CompileAlone{path});
  }
  const Workspace& workspace = state.workspace();
  if (screen.menu_item(area, msg::panes_download_file({.file = name}).plain())) {
    screen.emit(action::SaveFile{std::string(last_name(path)), workspace.source(path)->bytes});
  }
  // One that is inside an archive goes only with the archive.
  if (workspace.file_at(path) && workspace.sources().size() > 1 &&
      screen.menu_item(area, msg::panes_remove_file({.file = name}).plain())) {
    screen.emit(action::RemoveSource{path});
  }
}

// A strip above the source, with one thing to do about it. Returns whether that was pressed.
bool draw_offer(Screen& screen, Rect& pane, std::string_view text, const std::string& action) {
  const Button button{.text = action};
  Rect words = pane.inset(kMargin, 12);
  words.cut_right(screen.width_of(button) + 8);
  draw_prose({screen.fonts.small, screen.theme.text}, words, text, 18);
  Rect strip = pane.cut_top(words.top + 12 - pane.top);
  fill(strip, faded(screen.theme.warning, 0.12F));
  strip = strip.inset(kMargin);
  return screen.button_at_right(strip, button);
}

void draw_offers(Screen& screen, const State& state, Rect& pane) {
  if (state.execution.can_straighten() &&
      draw_offer(screen, pane, msg::panes_wrong_quotes().plain(), msg::panes_replace_quotes().plain())) {
    screen.emit(action::Straighten{});
  }
  const Compilations& compilations = state.workspace().document().compilations;
  if (compilations.size() < 2) return;
  const std::string text =
      msg::panes_compiled_alone({.file = code(last_name(compilations.back().front().path))}).plain();
  if (draw_offer(screen, pane, text, msg::panes_compile_all().plain())) screen.emit(action::CompileTogether{});
}

}  // namespace

void draw_source_files(Screen& screen, const State& state, Rect header, Rect& pane) {
  const ImVec2 corner{header.left, header.bottom};
  const Button file{.text = printable(last_name(state.view.shown_source)),
                    .after = Icon::menu,
                    .look = Look::quiet,
                    .label = msg::panes_source_file().plain()};
  // A long name is cut short before the button beside it is.
  const float width =
      std::min(std::ceil(screen.width_of(file)), header.width() - (screen.is_page() ? kControlHeight : 0));
  if (screen.button(header.cut_left(std::max(std::floor(width), kControlHeight)).with_height(kControlHeight - 2),
                    file)) {
    ImGui::OpenPopup("source file");
  }
  if (screen.is_page() && header.width() >= kControlHeight &&
      screen.button_at_left(header,
                            {.before = Icon::plus, .look = Look::quiet, .label = msg::panes_add_file().plain()})) {
    screen.emit(action::AddSource{});
  }

  const bool has_tabs = draw_file_tabs(screen, state, pane);
  draw_offers(screen, state, pane);
  screen.menu("source file", corner, 360, [&](Rect& area) {
    draw_actions(screen, state, area);
    if (has_tabs) return;
    screen.menu_divider(area);
    for (const InputFile& source : state.workspace().sources()) {
      if (screen.menu_item(area, printable(source.path))) screen.emit(action::ShowSource{source.path});
    }
  });
}

}  // namespace glassjar::ui
