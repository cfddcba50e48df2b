#include "ui/app/menus.h"

#include "messages/menus.h"
#include "text/language.h"
#include "trace/records/spelling.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

// Returns whether it was opened just now.
bool menu_button(Screen& screen, Rect& row, const Button& button, const char* menu, ImVec2& corner) {
  corner = {row.left, row.bottom};
  const bool pressed = screen.button_at_left(row, button);
  if (pressed) ImGui::OpenPopup(menu);
  return pressed;
}

void say_in_menu(const Ink& ink, Rect& area, std::string_view text) {
  Rect inside = area.inset(10, 6);
  draw_prose(ink, inside, text, 19);
  area.top = inside.top + 4;
}

void draw_saved_work(Screen& screen, const ViewState& view, Rect& area) {
  screen.menu_divider(area);
  say_in_menu({screen.fonts.small_strong, screen.theme.muted}, area, msg::menu_saved().plain());
  if (view.saved.may_be_evicted) {
    area.top -= 8;
    say_in_menu({screen.fonts.small, screen.theme.warning}, area, msg::menu_saved_at_risk().plain());
  }
  for (const auto& [id, title, when] : view.saved.titles) {
    ImGui::PushID(id.c_str());
    const bool is_doomed = id == view.doomed;
    const std::string name = printable(title);
    const Button erase{
        .text = is_doomed ? msg::menu_delete_sure().plain() : msg::menu_delete().plain(),
        .look = is_doomed ? Look::primary : Look::quiet,
        .label =
            (is_doomed ? msg::menu_delete_named_sure({.name = name}) : msg::menu_delete_named({.name = name})).plain()};
    Rect item = area;
    Rect side = item.cut_right(screen.width_of(erase) + 4);
    if (screen.menu_item(item, name, when)) screen.emit(action::OpenSaved{id});
    area.top = side.bottom = item.top;
    if (screen.button_at_left(side, erase)) screen.emit(action::DeleteSaved{id});
    ImGui::PopID();
  }
}

void draw_link(Screen& screen, const ViewState& view, Rect& area) {
  if (view.link.address.empty()) return say_in_menu({screen.fonts.body, screen.theme.warning}, area, view.link.refusal);
  const bool is_copied = view.copying == ViewState::Copying::done;
  say_in_menu({screen.fonts.strong, is_copied ? screen.theme.good : screen.theme.text}, area,
              is_copied ? msg::menu_link_copied().plain() : msg::menu_link_shown().plain());
  area.top -= 8;
}

void draw_shared_contents(Screen& screen, const ViewState& view, Rect& area) {
  const size_t size = view.link.address.size();
  say_in_menu({screen.fonts.small, screen.theme.muted}, area,
              size == 0 ? msg::menu_file_holds().plain() : msg::menu_link_holds({.size = with_commas(size)}).plain());
  area.top -= 2;
  for (const std::string& line : view.shared_contents) {
    Rect inside = area.inset(20);
    draw_prose({screen.fonts.small, screen.theme.text}, inside, line, 19);
    area.top = inside.top;
  }
  area.top += 4;
  screen.menu_divider(area);
}

void draw_lesson_item(Screen& screen, const State& state, size_t index, Rect& area) {
  const Example& lesson = state.examples[index];
  if (index == 0 || lesson.chapter != state.examples[index - 1].chapter) {
    if (index > 0) screen.menu_divider(area);
    say_in_menu({screen.fonts.small_strong, screen.theme.link}, area, lesson.chapter);
    area.top -= 6;
  }
  const Progress::Mark mark = state.progress.of(lesson.name);
  const bool is_passed = mark == Progress::Mark::passed;
  const std::string said = mark == Progress::Mark::none ? lesson_sentence(lesson.description).plain()
                           : is_passed                  ? msg::menu_lesson_passed().plain()
                                                        : msg::menu_lesson_walked().plain();
  Rect item = area;
  const Rect side = item.cut_right(26);
  if (screen.menu_item(item, lesson.text.title, said)) screen.emit(action::OpenLesson{index});
  if (mark != Progress::Mark::none)
    draw_icon(Icon::check, {side.center(), side.top + 17}, is_passed ? screen.theme.good : screen.theme.faint);
  area.top = item.top;
}

void draw_languages(Screen& screen, Rect& area) {
  for (const auto& [tag, own_name] : language_names()) {
    const bool is_spoken = tag == spoken_language().tag();
    if (is_spoken) draw_icon(Icon::check, {area.right - 16, area.top + 17}, screen.theme.text);
    if (screen.menu_item(area, std::string(own_name)) && !is_spoken) screen.emit(action::UseLanguage{std::string(tag)});
  }
}

}  // namespace

Button examples_button() { return {.text = msg::menu_lessons().plain(), .after = Icon::menu}; }
Button open_button() { return {.text = msg::menu_open().plain(), .after = Icon::menu}; }
Button share_button() { return {.text = msg::menu_share().plain()}; }

Button language_button() {
  Button button{.after = Icon::menu, .label = msg::menu_language().plain()};
  for (const auto& [tag, own_name] : language_names()) {
    if (tag == spoken_language().tag()) button.text = own_name;
  }
  return button;
}

void draw_language_menu(Screen& screen, const State& /*state*/, Rect& row) {
  ImVec2 corner;
  menu_button(screen, row, language_button(), "language", corner);
  screen.menu("language", corner, 160, [&](Rect& area) { draw_languages(screen, area); });
}

void draw_examples_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  menu_button(screen, row, examples_button(), "examples", corner);
  screen.menu("examples", corner, 440, [&](Rect& area) {
    if (const auto& earlier = state.documents.earlier(); earlier && state.documents.is_showing_lesson()) {
      const std::string title = printable(earlier->workspace.title());
      if (screen.menu_item(area, msg::menu_your_program().plain(), title)) screen.emit(action::ReturnToOwn{});
      screen.menu_divider(area);
    }
    for (size_t index = 0; index < state.examples.size(); ++index) draw_lesson_item(screen, state, index, area);
  });
}

void draw_open_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  if (menu_button(screen, row, open_button(), "open", corner) && screen.is_page()) {
    screen.emit(action::ListSaved{});
  }
  screen.menu("open", corner, 380, [&](Rect& area) {
    if (screen.is_page() && screen.menu_item(area, msg::menu_new().plain(), msg::menu_new_about().plain())) {
      screen.emit(action::NewProgram{});
    }
    if (screen.menu_item(area, msg::menu_files().plain(), msg::menu_files_about().plain())) {
      screen.emit(action::PickFiles{.whole_folder = false});
    }
    if (screen.menu_item(area, msg::menu_folder().plain(), msg::menu_folder_about().plain())) {
      screen.emit(action::PickFiles{.whole_folder = true});
    }
    if (!state.view.saved.titles.empty()) draw_saved_work(screen, state.view, area);
  });
}

void draw_share_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  if (menu_button(screen, row, share_button(), "share", corner)) screen.emit(action::Share{});
  screen.menu("share", corner, 360, [&](Rect& area) {
    if (screen.is_page()) draw_link(screen, state.view, area);
    draw_shared_contents(screen, state.view, area);
    if (!state.view.link.address.empty() &&
        screen.menu_item(area, msg::menu_embed().plain(), msg::menu_embed_about().plain())) {
      screen.emit(action::CopyEmbed{});
    }
    if (screen.menu_item(area, msg::menu_save().plain(), msg::menu_save_about().plain())) {
      screen.emit(action::SaveWorkspace{});
    }
    if (!state.run().trace.events().empty() && !state.run().curtain().is_drawn() &&
        screen.menu_item(area, msg::menu_trace().plain(), msg::menu_trace_about().plain())) {
      screen.emit(action::SaveTrace{});
    }
    if (!screen.is_page() || !state.workspace().can_run()) return;
    screen.menu_divider(area);
    const Message write = state.workspace().document().lesson ? msg::menu_edit_lesson() : msg::menu_make_lesson();
    if (screen.menu_item(area, write.plain(), msg::menu_lesson_about().plain())) screen.emit(action::WriteLesson{});
  });
}

void draw_more_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  menu_button(screen, row, {.before = Icon::more, .label = msg::menu_more().plain()}, "more", corner);
  screen.menu("more", corner, 300, [&](Rect& area) {
    const bool is_light = state.view.is_light;
    if (screen.menu_item(area, is_light ? msg::menu_dark().plain() : msg::menu_light().plain())) {
      screen.emit(action::UseScheme{.light = !is_light, .is_chosen = true});
    }
    if (screen.menu_item(area, msg::menu_options().plain(), msg::menu_options_about().plain())) {
      screen.emit(action::ToggleOptions{});
    }
    const bool reruns = state.view.reruns;
    if (screen.is_page() &&
        screen.menu_item(area, reruns ? msg::menu_run_asked().plain() : msg::menu_run_typed().plain(),
                         reruns ? msg::menu_run_asked_about().plain() : msg::menu_run_typed_about().plain())) {
      screen.emit(action::UseReruns{.does = !reruns, .is_chosen = true});
    }
    if (screen.is_page() && screen.menu_item(area, msg::menu_offline().plain(), msg::menu_offline_about().plain())) {
      screen.emit(action::DownloadEverything{});
    }
    if (!screen.is_page()) return;
    screen.menu_divider(area);
    draw_languages(screen, area);
  });
}

}  // namespace glassjar::ui
