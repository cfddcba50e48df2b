#include "ui/features/calls/calls_pane.h"

#include <fmt/format.h>

#include "messages/calls.h"
#include "messages/interface.h"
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
  std::vector<std::pair<Tab, std::string>> tabs{
      {Tab::calls, (is_tabbed ? msg::calls_tab_list() : msg::calls_tab_calls()).plain()},
      {Tab::sites, msg::calls_tab_sites().plain()},
      {Tab::classes, msg::calls_tab_classes().plain()},
      {Tab::sequence, msg::calls_tab_sequence().plain()},
      {Tab::threads, msg::calls_tab_threads().plain()}};
  if (tabs_width(screen, tabs | std::views::values | std::ranges::to<std::vector>()) > header.width())
    tabs[1].second = msg::calls_tab_sites_short().plain();
  draw_tab_row(screen, header, shown, tabs);
}

void draw_libraries(Screen& screen, bool are_traced, Rect& pane) {
  constexpr float kLineHeight = 18;
  Rect row = Rect(pane).inset(kMargin - 4).cut_top(kControlHeight);
  const Button button{.text = (are_traced ? msg::calls_stop_tracing_libraries() : msg::calls_trace_libraries()).plain(),
                      .look = Button::Look::quiet};
  if (screen.button_at_right(row, button)) screen.emit(action::TraceLibraries{!are_traced});
  Rect note = row.inset(4, (kControlHeight - kLineHeight) / 2);
  if (!are_traced)
    draw_prose({screen.fonts.small, screen.theme.muted}, note, msg::calls_libraries_left_out().plain(), kLineHeight);
  pane.top = std::max(row.bottom, note.top) + 4;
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
    const std::string text = fmt::format("{} {}", label_of(tag), with_commas(calls.count(tag)));
    const Rect box = next_box(text);
    const bool hidden = filter.hidden[index];
    const Screen::Touch touch = screen.control(box, msg::calls_toggle_tag({.tag = label_of(tag)}).plain());
    if (touch.pressed) screen.emit(action::ToggleTag{index});
    if (touch.hovered) {
      const Message meaning = meaning_of(tag);
      screen.tooltip((hidden ? msg::calls_click_to_show({meaning}) : msg::calls_click_to_hide({meaning})).plain());
    }
    draw_pill(screen, box, tag, text, hidden ? 0.45F : 1);
    if (hidden) fill(box.inset(6).with_height(2).cut_top(1), screen.theme.muted);
  }
  if (calls.folded_count() > 0) {
    const std::string number = with_commas(calls.folded_count());
    const std::string text = (filter.shows_folded ? msg::calls_fold({number}) : msg::calls_unfold({number})).plain();
    const Rect box = next_box(text);
    const Screen::Touch touch = screen.control(box, msg::calls_toggle_folded().plain());
    if (touch.pressed) screen.emit(action::ToggleFoldedRows{});
    if (touch.hovered) screen.tooltip(msg::calls_folded().plain());
    draw_centered({screen.fonts.tiny, screen.theme.link}, box, text);
  }
  pane.cut_top(6);
  fill(pane.cut_top(1), screen.theme.line);
}

}  // namespace

std::string truncation_notice(const StoredTrace& trace) {
  if (!trace.is_truncated()) return "";
  return msg::calls_truncated({.number = with_commas(trace.events().size())}).plain();
}

void CallsPane::draw(Screen& screen, const State& state, Rect pane) {
  const Run& run = state.run();
  const Tab tab = state.view.calls_tab;
  const CallFilter& filter = state.view.filter;
  draw_tabs(screen, tab, screen.header(pane));
  // Only the list can stop at the curtain. The other tabs show the whole run.
  const Curtain& curtain = run.curtain();
  if (curtain.is_drawn() && (tab != Tab::calls || !curtain.question))
    return screen.placeholder(pane, msg::ui_hidden_until_answered().plain());
  if (tab == Tab::threads) return threads_.draw(screen, state, pane);
  if (tab != Tab::classes) draw_fields(screen, state, pane);
  const bool traces_libraries = state.documents.settings().traces_libraries;
  if (tab == Tab::calls && (traces_libraries || run.calls.has_untraced_classes()))
    draw_libraries(screen, traces_libraries, pane);
  if (curtain.is_drawn()) return draw_list(screen, state, pane);
  // A short pane keeps its room for the rows, unless a tag is hidden and needs a way back.
  if (tab != Tab::classes && (pane.height() > 200 || filter.hidden.any())) draw_tags(screen, filter, run.calls, pane);

  if (run.trace.events().empty()) {
    const bool idle = state.execution.phase() == Execution::Phase::idle;
    return screen.placeholder(pane, (idle ? msg::calls_none_yet() : msg::calls_waiting()).plain());
  }
  if (tab == Tab::classes) return classes_.draw(screen, state, pane);
  if (tab == Tab::sites) return sites_.draw(screen, run, filter.text, state.view.site_order, pane);
  if (run.trace.is_truncated()) draw_notice(screen, truncation_notice(run.trace), pane);
  if (run.calls.rows().empty()) return screen.placeholder(pane, msg::calls_none_passes().plain());
  if (tab == Tab::sequence) return sequence_.draw(screen, run, pane);
  draw_list(screen, state, pane);
}

void CallsPane::draw_fields(Screen& screen, const State& state, Rect& pane) {
  const Run& run = state.run();
  const std::string& packages = state.text(Field::packages);
  const Tab tab = state.view.calls_tab;
  Rect row = pane.cut_top(46).inset(kMargin - 4, 5);
  if (tab == Tab::calls) {
    const Button more{
        .before = Icon::more, .enabled = packages.empty(), .label = msg::calls_trace_other_packages().plain()};
    if (screen.button_at_right(row, more)) screen.emit(action::TogglePackages{});
  } else if (tab == Tab::sequence) {
    SequenceView::draw_button(screen, run, row);
  } else {
    sites_.draw_buttons(screen, state.view.site_order, row);
  }
  screen.field(row.with_height(kControlHeight), Field::filter, msg::calls_filter().plain(), state.text(Field::filter),
               msg::calls_filter().plain());
  if (tab != Tab::calls || !state.view.shows_packages) return;
  screen.field(pane.cut_top(kControlHeight + 6).inset(kMargin - 4).cut_top(kControlHeight), Field::packages,
               msg::calls_packages().plain(), packages, msg::calls_packages_hint().plain());
}

void CallsPane::draw_list(Screen& screen, const State& state, const Rect& pane) {
  const Run& run = state.run();
  const size_t rows = run.calls.row_from(run.curtain().events);
  const std::pair now(run.selection().revision, run.calls.revision());
  if (std::exchange(shown_, now) != now) {
    if (run.selection().event) {
      list_.reveal(std::min(run.calls.row_from(*run.selection().event), rows));
    } else if (const auto events = run.selection().events_before) {
      list_.reveal(std::max<size_t>(run.calls.row_from(*events), 1) - 1);
    }
  }
  const float tag_width = tag_column_width(screen, run.calls);
  const RowList::Shape shape{.rows = rows + (run.curtain().is_drawn() ? 1 : 0), .row_height = kCallRowHeight};
  list_.draw(screen, msg::calls_list().plain(), pane, shape, [&](const RowList::Row& row) {
    row.index < rows ? draw_call_row(screen, run, row, tag_width) : draw_curtain_row(screen, run, row.box);
  });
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
