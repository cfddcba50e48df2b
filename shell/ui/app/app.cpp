#include "ui/app/app.h"

#include <fmt/format.h>
#include <imgui_internal.h>  // for the windows that lie over the editor

#include "messages/interface.h"
#include "messages/menus.h"
#include "ui/app/tab_row.h"
#include "ui/features/editor/problems_view.h"
#include "ui/features/lessons/lesson_view.h"
#include "ui/features/run/timeline_view.h"

namespace glassjar::ui {
namespace {

constexpr float kCompactWidth = 620;
constexpr size_t kMirroredConsoleBytes = 200'000;
constexpr float kLeastOutputHeight = kHeaderHeight + (3 * kCodeRowHeight) + 12;
// The console's header, a prompt with its answer, and the line to type in.
constexpr float kDialogueHeight = kHeaderHeight + (3 * kCodeRowHeight) + kControlHeight + 26;

Box box_of(const Rect& rect) { return {rect.left, rect.top, rect.width(), rect.height()}; }

std::vector<Box> menus_and_tooltips() {
  std::vector<Box> boxes;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (!window->Active || (window->Flags & (ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip)) == 0) continue;
    boxes.push_back({window->Pos.x, window->Pos.y, window->Size.x, window->Size.y});
  }
  return boxes;
}

void hand_over_colors(Page& page, const Theme& theme) {
  const std::pair<const char*, Color> colors[] = {{"bar", theme.bar},         {"pane", theme.pane},
                                                  {"card", theme.card},       {"line", theme.line},
                                                  {"button", theme.button},   {"selection", theme.selection},
                                                  {"text", theme.text},       {"muted", theme.muted},
                                                  {"faint", theme.faint},     {"accent", theme.accent},
                                                  {"warning", theme.warning}, {"error", theme.error},
                                                  {"keyword", theme.keyword}, {"literal", theme.literal},
                                                  {"number", theme.number},   {"static", theme.static_binding},
                                                  {"dynamic", theme.dynamic}, {"bootstrap", theme.bootstrap},
                                                  {"handle", theme.handle}};
  std::vector<NamedColor> named;
  for (const auto& [name, color] : colors) named.push_back({name, fmt::format("#{:08x}", std::byteswap(color))});
  page.use_colors(named);
}

Language language_of(Platform& platform) {
  const std::string translation = platform.translation();
  return translation.empty() ? Language() : Language(translation);
}

std::vector<Example> lessons_of(Platform& platform) {
  std::vector<Example> lessons = read_examples(platform.asset("examples.json"));
  if (platform.page() == nullptr) return lessons;
  RecordedRuns runs = unpack_recorded_runs(platform.asset("recorded.bin"));
  for (Example& lesson : lessons) {
    if (auto run = runs.extract(lesson.name)) lesson.recorded = std::make_shared<RecordedRun>(std::move(run.mapped()));
  }
  return lessons;
}

}  // namespace

App::App(Platform& platform)
    : platform_(platform),
      language_(language_of(platform)),
      screen_(platform, outbox_),
      store_(platform, lessons_of(platform)) {}

void App::apply(Action action) {
  if (const auto* edit = std::get_if<action::EditSource>(std::get_if<action::OnWork>(&action))) {
    editor_.typed(edit->path, edit->text);
  }
  store_.apply(std::move(action));
  // At once, so that no key is typed into text that the workspace no longer has.
  if (Page* page = platform_.page()) editor_.show_text(*page, state());
  // A running program would have its console copied for every report.
  if (state().execution.phase() == Execution::Phase::idle) update_mirrors();
}

void App::draw() {
  Page* page = platform_.page();
  if (std::exchange(panes_run_, state().execution.run_number()) != state().execution.run_number())
    panes_ = std::make_unique<Panes>();
  if (std::exchange(is_light_, state().view.is_light) != state().view.is_light) {
    screen_.use(state().view.is_light ? Scheme::light : Scheme::dark);
    if (page != nullptr) hand_over_colors(*page, screen_.theme);
  }

  screen_.begin_frame();
  Rect area = screen_.bounds();
  const bool embedded = page != nullptr && page->is_embedded();
  embedded ? toolbar_.draw_embedded(screen_, state(), area) : toolbar_.draw(screen_, state(), area);
  panes_->calls.take_keys(screen_, state());
  take_step_keys(screen_, state().debugger());
  panes_->objects.update(state());
  editor_box_.reset();
  if (area.width() >= kSideBySideWidth && !embedded) {
    draw_side_by_side(area);
  } else if (area.width() >= kCompactWidth && (embedded || area.width() > screen_.bounds().height())) {
    draw_compact(area);
  } else {
    draw_stacked(area);
  }
  screen_.end_frame();

  if (page != nullptr) update_page(*page);
  update_mirrors();
  mirror(Region::stack, panes_->objects.text());
  mirror(Region::announcement, panes_->objects.announcement());
  for (Action& action : outbox_.take()) {
    apply(std::move(action));
    platform_.request_frame();
  }
}

Rect App::split(Edge edge, Rect& area) {
  const Rect whole = area;
  const bool upright = edge == Edge::why || edge == Edge::code;
  const auto cut = [&](float size) {
    return edge == Edge::code ? area.cut_left(size) : upright ? area.cut_right(size) : area.cut_bottom(size);
  };
  float size = state().view.share(edge) * (upright ? whole.width() : whole.height());
  if (!upright) size = std::max(size, std::min(kLeastOutputHeight, whole.height() / 2));
  if (!upright && state().execution.has_read_input()) size = std::max(size, std::min(kDialogueHeight, whole.height()));
  const Rect part = cut(size);
  const Rect line = cut(1);

  const Rect grip = upright ? line.inset(-2) : line.inset(0, -2);
  if (grip.width() < 1 || grip.height() < 1) return part;
  ImGui::SetCursorScreenPos(grip.min());
  ImGui::PushID(std::to_underlying(edge));
  ImGui::InvisibleButton("edge", {grip.width(), grip.height()});
  ImGui::PopID();
  const bool live = ImGui::IsItemHovered() || ImGui::IsItemActive();
  if (live) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const ImVec2 mouse = ImGui::GetMousePos();
    const float along = upright ? (mouse.x - whole.left) / whole.width() : (mouse.y - whole.top) / whole.height();
    const float share = std::clamp(edge == Edge::code ? along : 1 - along, 0.15F, 0.75F);
    if (share != state().view.share(edge)) screen_.emit(action::MoveEdge{edge, share});
  }
  fill(line, live ? screen_.theme.accent : screen_.theme.line);
  return part;
}

// The lesson leaves the right pane its whole height.
void App::draw_side_by_side(Rect area) {
  const ViewState& view = state().view;
  const bool hides_calls = view.has_wide_objects && view.at_right == FrontPane::objects;
  const float code_share = (1 - view.share(Edge::why)) * view.share(Edge::code);
  Rect right = hides_calls ? area.cut_right(area.width() * (1 - code_share)) : split(Edge::why, area);
  if (hides_calls) fill(area.cut_right(1), screen_.theme.line);
  draw_lesson_banner(screen_, state(), area);
  Rect left = hides_calls ? area : split(Edge::code, area);
  const Rect output = split(Edge::output, left);
  editor_box_ = panes_->code.draw(screen_, state(), left);
  if (!hides_calls) panes_->calls.draw(screen_, state(), area);

  Rect header = screen_.header(right);
  draw_tab_row(
      screen_, header, view.at_right,
      {{FrontPane::why,
        (state().run().selection().is_hidden ? msg::menu_pane_which_method() : msg::menu_pane_why_method()).plain()},
       {FrontPane::objects, msg::menu_pane_objects().plain()}});
  draw_pane(view.at_right, header, right);
  panes_->output.draw(screen_, state(), output);
}

// For an embedded page, and a phone held sideways.
void App::draw_compact(Rect area) {
  Rect left = split(Edge::code, area);
  const Rect output = split(Edge::output, left);
  editor_box_ = panes_->code.draw(screen_, state(), left);
  draw_lesson_strip(screen_, state(), area);
  draw_tabbed({FrontPane::why, FrontPane::objects, FrontPane::calls}, area);
  panes_->output.draw(screen_, state(), output);
}

// The objects go beneath the code, so that a step can be followed in both.
void App::draw_stacked(Rect area) {
  draw_lesson_strip(screen_, state(), area);
  const Rect output = split(state().view.output_tab == OutputTab::objects ? Edge::objects : Edge::output, area);
  draw_tabbed({FrontPane::code, FrontPane::calls, FrontPane::why}, area);
  panes_->output.draw(screen_, state(), output, &panes_->objects);
}

void App::draw_tabbed(std::vector<FrontPane> choices, Rect area) {
  constexpr std::array kNames{msg::menu_pane_lesson, msg::menu_pane_code, msg::menu_pane_calls, msg::menu_pane_why,
                              msg::menu_pane_objects};
  const FrontPane usual = choices.front();
  if (state().lesson()) choices.insert(choices.begin(), FrontPane::lesson);
  const FrontPane front = std::ranges::contains(choices, state().view.front) ? state().view.front : usual;
  std::vector<std::pair<FrontPane, std::string>> tabs;
  for (const FrontPane pane : choices) tabs.emplace_back(pane, kNames[std::to_underlying(pane)]().plain());
  fill(Rect(area).cut_top(kHeaderHeight), screen_.theme.bar);
  Rect header = screen_.header(area);
  // A pane may have a tab of the same name.
  ImGui::PushID("panes");
  draw_tab_row(screen_, header, front, tabs);
  ImGui::PopID();
  draw_pane(front, header, area);
}

void App::draw_pane(FrontPane pane, const Rect& header, const Rect& area) {
  switch (pane) {
    case FrontPane::lesson: draw_lesson_pane(screen_, state(), area); break;
    case FrontPane::code: editor_box_ = panes_->code.draw(screen_, state(), area); break;
    case FrontPane::calls: panes_->calls.draw(screen_, state(), area); break;
    case FrontPane::why: panes_->why.draw(screen_, state(), header, area); break;
    case FrontPane::objects: panes_->objects.draw(screen_, state(), header, area); break;
  }
}

void App::update_page(Page& page) {
  // While a menu is open or an edge is dragged, the pointer is the canvas's.
  const bool takes_pointer = !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup) && !ImGui::IsAnyItemActive();
  page.place_editor(editor_box_.transform(box_of), menus_and_tooltips(), takes_pointer);
  if (editor_box_) editor_.show_marks(page, state());
}

void App::mirror(Region region, std::string_view text) {
  std::string& known = mirrored_[std::to_underlying(region)];
  if (text == known) return;
  known = text;
  platform_.mirror(region, known);
}

void App::update_mirrors() {
  const Run& run = state().run();
  // While a program runs its counts change all the time, which is not worth saying aloud.
  const bool idle = state().execution.phase() == Execution::Phase::idle;
  const bool tells_all = idle && !run.curtain().is_drawn();
  const std::string status = idle ? status_line(state()) : state().status();
  const std::string notice = tells_all ? truncation_notice(run.trace) : "";
  mirror(Region::status,
         notice.empty() ? status : msg::ui_status_and_notice({.status = status, .notice = notice}).plain());
  mirror(Region::console, run.console.tail(kMirroredConsoleBytes, run.curtain().console));
  mirror(Region::problems, problems_as_text(state()));
  mirror(Region::threads, tells_all ? run.lanes.text() : "");
  mirror(Region::lesson, lesson_as_text(state()));
  mirror(Region::explanation, why_as_text(state()));
}

}  // namespace glassjar::ui
