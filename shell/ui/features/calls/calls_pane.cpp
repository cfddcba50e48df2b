#include "ui/features/calls/calls_pane.h"

#include <fmt/format.h>

#include "ui/app/tab_row.h"
#include "ui/features/calls/call_rows.h"
#include "ui/features/calls/tag_look.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Tab = CallsTab;

void draw_notice(const Screen& screen, const std::string& notice, Rect& pane) {
  Rect text = pane.inset(kMargin);
  text.top += 8;
  draw_prose({screen.fonts.small, screen.theme.warning}, text, notice, 18);
  fill(pane.cut_top(text.top + 8 - pane.top), faded(screen.theme.warning, 0.08F));
}

void draw_tabs(Screen& screen, Tab shown, Rect header) {
  // In a narrow window the pane is itself behind a tab called Calls.
  const bool is_tabbed = screen.bounds().width() < kSideBySideWidth;
  const bool is_narrow = header.width() < 380;
  draw_tab_row<Tab>(screen, header, shown,
                    {{Tab::calls, is_tabbed ? "List" : "Calls"},
                     {Tab::sites, is_narrow ? "Sites" : "Call sites"},
                     {Tab::classes, "Classes"},
                     {Tab::sequence, "Sequence"},
                     {Tab::threads, "Threads"}});
}

void draw_libraries(Screen& screen, bool are_traced, Rect& pane) {
  Rect row = pane.cut_top(kControlHeight + 4).inset(kMargin - 4).cut_top(kControlHeight);
  const Button button{.text = are_traced ? "Stop tracing libraries" : "Trace libraries", .look = Button::Look::quiet};
  if (screen.button_at_right(row, button)) screen.emit(action::TraceLibraries{!are_traced});
  if (!are_traced)
    draw_text({screen.fonts.small, screen.theme.muted}, row.inset(4), "Calls inside other jars are left out.");
}

void draw_tags(Screen& screen, const CallFilter& filter, const CallList& calls, Rect& pane) {
  constexpr float kLineHeight = 26;
  Rect line = pane.cut_top(kLineHeight).inset(kMargin);
  const auto next_box = [&](const std::string& text) {
    const float width = text_width(screen.fonts.tiny, text) + 20;
    if (width > line.width()) line = pane.cut_top(kLineHeight).inset(kMargin);
    const Rect box = line.cut_left(width).with_height(20);
    line.cut_left(6);
    return box;
  };
  for (size_t index = 0; index < kTagNames.size(); ++index) {
    const auto tag = static_cast<Tag>(index);
    if (calls.count(tag) == 0) continue;
    const std::string text = fmt::format("{} {}", name_of(tag), with_commas(calls.count(tag)));
    const Rect box = next_box(text);
    const bool hidden = filter.hidden[index];
    const Screen::Touch touch = screen.control(box, fmt::format("Show or hide {} events", name_of(tag)));
    if (touch.pressed) screen.emit(action::ToggleTag{index});
    if (touch.hovered) screen.tooltip(fmt::format("{} Click to {} these.", meaning_of(tag), hidden ? "show" : "hide"));
    draw_pill(screen, box, tag, text, hidden ? 0.45F : 1);
    if (hidden) fill(box.inset(6).with_height(2).cut_top(1), screen.theme.muted);
  }
  if (calls.folded_count() > 0) {
    const std::string text =
        fmt::format("{} {}", filter.shows_folded ? "fold" : "unfold", with_commas(calls.folded_count()));
    const Rect box = next_box(text);
    const Screen::Touch touch = screen.control(box, "Show or hide folded events");
    if (touch.pressed) screen.emit(action::ToggleFoldedRows{});
    if (touch.hovered) screen.tooltip("Calls that javac added, and classes that have no static initialiser.");
    draw_centered({screen.fonts.tiny, screen.theme.link}, box, text);
  }
  pane.cut_top(6);
  fill(pane.cut_top(1), screen.theme.line);
}

}  // namespace

std::string truncation_notice(const StoredTrace& trace) {
  if (!trace.is_truncated()) return "";
  return fmt::format(
      "The list keeps the first {} events. Later calls are still counted, above and at each site; callbacks are not.",
      with_commas(trace.events().size()));
}

void CallsPane::draw(Screen& screen, const State& state, Rect pane) {
  const Run& run = state.run();
  const Tab tab = state.view.calls_tab;
  const CallFilter& filter = state.view.filter;
  draw_tabs(screen, tab, screen.header(pane));
  if (tab == Tab::threads) return threads_.draw(screen, state, pane);
  if (tab != Tab::classes) draw_fields(screen, state, pane);
  const bool traces_libraries = state.documents.settings().traces_libraries;
  if (tab == Tab::calls && (traces_libraries || run.calls.has_untraced_classes()))
    draw_libraries(screen, traces_libraries, pane);
  // A short pane keeps its room for the rows, unless a tag is hidden and needs a way back.
  if (tab != Tab::classes && (pane.height() > 200 || filter.hidden.any())) draw_tags(screen, filter, run.calls, pane);

  if (run.trace.events().empty()) {
    const bool idle = state.execution.phase() == Execution::Phase::idle;
    return screen.placeholder(pane, idle ? "Calls appear here when a program runs." : "Waiting for the first call…");
  }
  if (tab == Tab::classes) return classes_.draw(screen, state, pane);
  if (tab == Tab::sites && run.selection().is_hidden) {
    return screen.placeholder(pane, "The call sites would give the answer away. They come back once you have chosen.");
  }
  if (tab == Tab::sites) return sites_.draw(screen, run, filter.text, state.view.site_order, pane);
  if (run.trace.is_truncated()) draw_notice(screen, truncation_notice(run.trace), pane);
  if (run.calls.rows().empty()) return screen.placeholder(pane, "No call passes the filter.");
  if (tab == Tab::sequence) return sequence_.draw(screen, run, pane);
  draw_list(screen, state, pane);
}

void CallsPane::draw_fields(Screen& screen, const State& state, Rect& pane) {
  const Run& run = state.run();
  const std::string& packages = state.text(Field::packages);
  const Tab tab = state.view.calls_tab;
  Rect row = pane.cut_top(46).inset(kMargin - 4, 5);
  if (tab == Tab::calls) {
    const Button more{.before = Icon::more, .enabled = packages.empty(), .label = "Trace other packages"};
    if (screen.button_at_right(row, more)) screen.emit(action::TogglePackages{});
  } else if (tab == Tab::sequence) {
    SequenceView::draw_button(screen, run, row);
  } else if (!run.selection().is_hidden) {
    sites_.draw_buttons(screen, state.view.site_order, row);
  }
  screen.field(row.with_height(kControlHeight), Field::filter, "Filter", state.text(Field::filter), "Filter");
  if (tab != Tab::calls || !state.view.shows_packages) return;
  screen.field(pane.cut_top(kControlHeight + 6).inset(kMargin - 4).cut_top(kControlHeight), Field::packages,
               "Packages to trace", packages, "Trace packages: java.util -my.lib");
}

void CallsPane::draw_list(Screen& screen, const State& state, const Rect& pane) {
  const Run& run = state.run();
  const std::pair now(run.selection().revision, run.calls.revision());
  if (std::exchange(shown_, now) != now) {
    if (run.selection().event) {
      list_.reveal(run.calls.row_from(*run.selection().event));
    } else if (const auto events = run.selection().events_before) {
      list_.reveal(std::max<size_t>(run.calls.row_from(*events), 1) - 1);
    }
  }
  list_.draw(screen, "calls", pane, {.rows = run.calls.rows().size(), .row_height = kCallRowHeight},
             [&](const RowList::Row& row) { draw_call_row(screen, run, row); });
}

void CallsPane::take_keys(Screen& screen, const State& state) const {
  const Run& run = state.run();
  const Tab tab = state.view.calls_tab;
  const auto page = static_cast<int64_t>(tab == Tab::sites      ? sites_.rows_in_sight()
                                         : tab == Tab::sequence ? sequence_.rows_in_sight()
                                                                : list_.rows_in_sight());
  const int64_t all = std::ssize(run.trace.events()) + run.trace.catalog().site_count();
  const std::pair<ImGuiKey, int64_t> moves[] = {{ImGuiKey_UpArrow, -1},   {ImGuiKey_DownArrow, 1},
                                                {ImGuiKey_PageUp, -page}, {ImGuiKey_PageDown, page},
                                                {ImGuiKey_Home, -all},    {ImGuiKey_End, all}};
  for (const auto& [key, rows] : moves) {
    if (!ImGui::IsKeyPressed(key)) continue;
    tab == Tab::sites ? sites_.move_selection(screen, run, rows) : screen.emit(action::MoveSelection{rows});
  }
  if (ImGui::IsKeyPressed(ImGuiKey_LeftArrow)) screen.emit(action::Back{});
  if (ImGui::IsKeyPressed(ImGuiKey_RightArrow)) screen.emit(action::Next{});
}

}  // namespace glassjar::ui
