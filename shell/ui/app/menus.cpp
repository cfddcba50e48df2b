#include "ui/app/menus.h"

#include <fmt/format.h>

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
  say_in_menu({screen.fonts.small_strong, screen.theme.muted}, area, "Saved in this browser");
  if (view.saved.may_be_evicted) {
    area.top -= 8;
    say_in_menu({screen.fonts.small, screen.theme.warning}, area,
                "This browser has not promised to keep it, and Safari deletes it after seven days without a visit. "
                "Use Share for what matters.");
  }
  for (const auto& [id, title, when] : view.saved.titles) {
    ImGui::PushID(id.c_str());
    const bool is_doomed = id == view.doomed;
    const std::string name = printable(title);
    const Button erase{.text = is_doomed ? "Delete for good" : "Delete",
                       .look = is_doomed ? Look::primary : Look::quiet,
                       .label = fmt::format("Delete {}{}", name, is_doomed ? " for good" : "")};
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
              is_copied ? "The link is copied, and is in the address bar." : "The link is in the address bar.");
  area.top -= 8;
}

void draw_shared_contents(Screen& screen, const ViewState& view, Rect& area) {
  const size_t size = view.link.address.size();
  say_in_menu({screen.fonts.small, screen.theme.muted}, area,
              size == 0 ? "The file will hold:" : fmt::format("Its {} characters hold:", with_commas(size)));
  area.top -= 2;
  for (const std::string& line : view.shared_contents) {
    draw_text({screen.fonts.small, screen.theme.text}, area.cut_top(19).inset(20), line);
  }
  area.top += 4;
  screen.menu_divider(area);
}

}  // namespace

void draw_examples_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  menu_button(screen, row, {.text = "Examples", .after = Icon::menu}, "examples", corner);
  screen.menu("examples", corner, 440, [&](Rect& area) {
    if (const auto& earlier = state.documents.earlier(); earlier && state.documents.is_showing_lesson()) {
      const std::string title = printable(earlier->workspace.title());
      if (screen.menu_item(area, "Your program", title)) screen.emit(action::ReturnToOwn{});
      screen.menu_divider(area);
    }
    for (size_t index = 0; index < state.examples.size(); ++index) {
      const Example& example = state.examples[index];
      if (screen.menu_item(area, example.title, example.description)) screen.emit(action::OpenLesson{index});
    }
  });
}

void draw_open_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  if (menu_button(screen, row, {.text = "Open", .after = Icon::menu}, "open", corner) && screen.is_page()) {
    screen.emit(action::ListSaved{});
  }
  screen.menu("open", corner, 380, [&](Rect& area) {
    if (screen.is_page() && screen.menu_item(area, "New program", "Type or paste Java source.")) {
      screen.emit(action::NewProgram{});
    }
    if (screen.menu_item(area, "Open files", "Source, class files, jars and data. You can also drop them anywhere.")) {
      screen.emit(action::PickFiles{.whole_folder = false});
    }
    if (screen.menu_item(area, "Open a folder", "A whole project. Nothing is uploaded.")) {
      screen.emit(action::PickFiles{.whole_folder = true});
    }
    if (!state.view.saved.titles.empty()) draw_saved_work(screen, state.view, area);
  });
}

void draw_share_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  if (menu_button(screen, row, kShareButton, "share", corner)) screen.emit(action::Share{});
  screen.menu("share", corner, 360, [&](Rect& area) {
    if (screen.is_page()) draw_link(screen, state.view, area);
    draw_shared_contents(screen, state.view, area);
    if (!state.view.link.address.empty() &&
        screen.menu_item(area, "Copy the embed code",
                         "An <iframe> with a compact layout, for a blog or a course page.")) {
      screen.emit(action::CopyEmbed{});
    }
    if (screen.menu_item(area, "Save as a file", "All that a link holds, at any size. Drop it here to open it.")) {
      screen.emit(action::SaveWorkspace{});
    }
    if (!state.run().trace.events().empty() && screen.menu_item(area, "Save the trace", "As JSON, an event a line.")) {
      screen.emit(action::SaveTrace{});
    }
  });
}

void draw_more_menu(Screen& screen, const State& state, Rect& row) {
  ImVec2 corner;
  menu_button(screen, row, {.before = Icon::more, .label = "More"}, "more", corner);
  screen.menu("more", corner, 300, [&](Rect& area) {
    const bool is_light = state.view.is_light;
    if (screen.menu_item(area, is_light ? "Dark theme" : "Light theme")) {
      screen.emit(action::UseScheme{.light = !is_light, .is_chosen = true});
    }
    if (screen.menu_item(area, "Java options",
                         "The program's arguments, and options such as -ea, -Xmx2g, -Dname=value or --add-opens.")) {
      screen.emit(action::ToggleOptions{});
    }
    const bool reruns = state.view.reruns;
    if (screen.is_page() && screen.menu_item(area, reruns ? "Run only when I ask" : "Run as I type",
                                             reruns ? "A short program that reads no input now runs after each edit."
                                                    : "For a short program that reads no input.")) {
      screen.emit(action::UseReruns{.does = !reruns, .is_chosen = true});
    }
    if (screen.is_page() && screen.menu_item(area, "Download for offline use", "The whole class library, and javac.")) {
      screen.emit(action::DownloadEverything{});
    }
  });
}

}  // namespace glassjar::ui
