#include "ui/features/threads/threads_view.h"

#include <fmt/format.h>

#include "explain/run_time/threads.h"
#include "messages/lanes.h"
#include "trace/records/spelling.h"
#include "ui/features/pictures/pictures.h"
#include "ui/features/threads/cycle.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

using Activity = Lanes::Activity;
using Kind = traced::ThreadChange::Kind;

constexpr float kRowHeight = 24, kHeadHeight = 24, kNarrowestLane = 20, kWidestLane = 72, kLanesShare = 0.34F;
constexpr size_t kMostLocksInLane = 3, kMostDeadlocks = 10;

// Where the lanes are, of which only some may be in sight.
struct Columns {
  float lane_width, room;
  size_t count;

  void for_each_in_sight(Rect box, float scrolled,
                         const std::function<void(size_t lane, const Rect& cell)>& draw) const {
    const Clip clip(box);
    for (auto lane = static_cast<size_t>(scrolled / lane_width); lane < count; ++lane) {
      const float left = box.left - scrolled + (static_cast<float>(lane) * lane_width);
      if (left >= box.right) break;
      draw(lane, {left, box.top, left + lane_width, box.bottom});
    }
  }
};

void draw_schedule(Screen& screen, uint32_t schedule, Rect& pane) {
  Rect row = pane.cut_top(46).inset(kMargin - 4).with_height(kControlHeight);
  if (screen.button_at_right(row, {.text = msg::lanes_try_another().plain()}))
    screen.emit(action::UseSchedule{schedule + 1});
  const Button reset{
      .text = msg::lanes_reset().plain(), .look = Button::Look::quiet, .label = msg::lanes_reset_label().plain()};
  if (schedule != 0 && screen.button_at_right(row, reset)) screen.emit(action::UseSchedule{0});
  draw_text({screen.fonts.small, screen.theme.muted}, row.inset(4), msg::lanes_schedule({.number = schedule}).plain());
  fill(pane.cut_top(1), screen.theme.line);
}

void draw_deadlocks(Screen& screen, const StoredTrace& trace, const Rect& box) {
  screen.scrolling(msg::lanes_deadlock_pane().plain(), box, [&](Rect& area) {
    area = area.inset(kMargin, 4);
    for (const traced::Deadlock& deadlock : trace.deadlocks() | std::views::take(kMostDeadlocks))
      draw_figure(screen, area, Figure::deadlock,
                  [&](Diagram& diagram) { add_cycle(diagram, trace.catalog(), deadlock); });
  });
}

void draw_stretch(const Theme& theme, const Lanes& lanes, const Lanes::Stretch& stretch, const Rect& cell) {
  const float x = cell.center() - 4;
  const auto dashes = [&](float half_width, float dash, Color color) {
    for (int y = 0; y < static_cast<int>(kRowHeight); y += 6)
      fill({x - half_width, cell.top + static_cast<float>(y), x + 1, cell.top + static_cast<float>(y) + dash}, color);
  };
  switch (stretch.activity) {
    case Activity::absent: return;
    case Activity::ready: fill({x, cell.top, x + 1, cell.bottom}, theme.faint); break;
    case Activity::running: fill({x - 3, cell.top, x + 4, cell.bottom}, theme.good); break;
    case Activity::locked_out: dashes(2, 4, color_of(theme, paint_of_lock(stretch.awaited))); break;
    case Activity::waiting: dashes(0, 2, theme.faint); break;
  }
  float left = x + 6;
  const auto matters = [&](traced::Id lock) { return lanes.matters(lock); };
  for (const traced::Id lock : stretch.held | std::views::filter(matters) | std::views::take(kMostLocksInLane)) {
    fill({left, cell.top, left + 2, cell.bottom}, color_of(theme, paint_of_lock(lock)));
    left += 3;
  }
}

Message activity_in_words(const Catalog& catalog, const std::string& thread, const Lanes::Stretch& stretch) {
  switch (stretch.activity) {
    case Activity::absent: return msg::lanes_absent({.thread = thread});
    case Activity::ready: return msg::lanes_ready({.thread = thread});
    case Activity::running: return msg::lanes_running({.thread = thread});
    case Activity::locked_out:
      return msg::lanes_locked_out({.thread = thread, .lock = code(catalog.lock(stretch.awaited).name)});
    case Activity::waiting: return msg::lanes_waiting({.thread = thread});
  }
  std::unreachable();
}

std::string state_in_words(const Run& run, size_t lane, size_t row) {
  const Catalog& catalog = run.trace.catalog();
  const Lanes::Stretch& stretch = run.lanes.stretch_at(lane, row);
  const Message state = activity_in_words(catalog, code(catalog.thread(run.lanes.lanes()[lane].thread).name), stretch);
  std::vector<std::string> locks;
  for (const traced::Id lock : stretch.held) locks.push_back(code(catalog.lock(lock).name));
  return (locks.empty() ? state : msg::lanes_holding({.state = state, .locks = locks})).plain();
}

void draw_words(Screen& screen, const Catalog& catalog, const Lanes& lanes, size_t row, Rect box, bool is_hovered) {
  const Theme& theme = screen.theme;
  const traced::ThreadChange& change = lanes.change_in(row).change;
  const int32_t line = lanes.rows()[row].place.line;
  const bool is_turn = change.kind == Kind::runs;
  if (line >= 0)
    draw_at_right({screen.fonts.small_code, theme.muted}, box,
                  is_turn ? msg::lanes_to_line({.line = line}).plain() : fmt::to_string(line), 8);
  Color color = is_turn ? theme.muted : theme.text;
  if (change.lock != traced::kNone) color = color_of(theme, paint_of_lock(change.lock));
  const std::string text = lanes.sentence(row).plain();
  const bool fits = text_width(screen.fonts.small, text) <= box.width();
  // The holder of a lock is left out first, as its lane shows it too.
  draw_text({screen.fonts.small, color}, box, fits ? text : describe_change(catalog, change, traced::kNone).plain());
  if (!is_hovered) return;
  if (is_turn && line >= 0) return screen.tooltip(msg::lanes_turn_ends({.change = text, .line = line}).plain());
  if (!fits) screen.tooltip(text);
}

}  // namespace

void ThreadsView::draw(Screen& screen, const State& state, Rect pane) {
  const Run& run = state.run();
  draw_schedule(screen, state.documents.settings().schedule, pane);
  if (run.lanes.rows().empty()) return screen.placeholder(pane, msg::lanes_empty().plain());
  if (const auto& deadlocks = run.trace.deadlocks(); !deadlocks.empty()) {
    const float needed = 48 + (56 * static_cast<float>(deadlocks.front().cycle.size()));
    draw_deadlocks(screen, run.trace, pane.cut_top(std::min(needed, std::floor(pane.height() * 0.6F))));
    fill(pane.cut_top(1), screen.theme.line);
  }
  if (run.lanes.is_cut_short()) {
    draw_text({screen.fonts.small, screen.theme.warning}, pane.cut_top(kRowHeight).inset(kMargin),
              msg::lanes_cut_short({.number = with_commas(traced::ThreadChange::kMax)}).plain());
  }
  draw_lanes(screen, run, pane);
}

void ThreadsView::draw_lanes(Screen& screen, const Run& run, Rect pane) {
  const Lanes& lanes = run.lanes;
  const Selection& selection = run.selection();
  if (std::exchange(shown_, selection.revision) != selection.revision) {
    current_ = std::exchange(clicked_, {});
    if (!current_ && selection.event) current_ = lanes.row_of(*selection.event);
    // What led to a deadlock is at the end.
    const bool shows_end = run.is_selection_suggested() && !run.trace.deadlocks().empty();
    if (shows_end || current_) list_.reveal(shows_end ? lanes.rows().size() - 1 : *current_);
  }

  const auto count = static_cast<float>(lanes.lanes().size());
  const float lane_width = std::clamp(std::floor(pane.width() * kLanesShare / count), kNarrowestLane, kWidestLane);
  const Columns columns{lane_width, std::min(lane_width * count, std::floor(pane.width() / 2)), lanes.lanes().size()};
  const Rect heads = pane.cut_top(kHeadHeight);
  float scrolled = 0;
  const float hidden = (lane_width * count) - columns.room;
  const RowList::Shape shape{
      .rows = lanes.rows().size(), .row_height = kRowHeight, .content_width = hidden > 0 ? pane.width() + hidden : 0};
  list_.draw(screen, msg::lanes_pane().plain(), pane, shape, [&](const RowList::Row& row) {
    if (row.clicked) screen.emit(action::SelectThreadRow{*(clicked_ = row.index)});
    draw_row_ground(screen.theme, row.box, current_ == row.index, row.hovered);
    scrolled = row.scrolled;
    Rect box = row.box.inset(8);
    const ImVec2 mouse = ImGui::GetMousePos();
    columns.for_each_in_sight(box.cut_left(columns.room), scrolled, [&](size_t lane, const Rect& cell) {
      draw_stretch(screen.theme, lanes, lanes.stretch_at(lane, row.index), cell);
      if (row.hovered && cell.contains(mouse) && !box.contains(mouse))
        screen.tooltip(state_in_words(run, lane, row.index));
    });
    draw_words(screen, run.trace.catalog(), lanes, row.index, box.inset(4), row.hovered && box.contains(mouse));
  });

  columns.for_each_in_sight(heads.inset(8).cut_left(columns.room), scrolled, [&](size_t lane, const Rect& cell) {
    const std::string name = printable(run.trace.catalog().thread(lanes.lanes()[lane].thread).name);
    // "Thread-3" and "pool-1-thread-3" differ from their neighbours at the end.
    const bool fits = text_width(screen.fonts.tiny, name) <= cell.width() - 2;
    const std::string_view shown = fits ? name : std::string_view(name).substr(name.find_last_of("- ") + 1);
    draw_centered({screen.fonts.tiny, screen.theme.text}, cell,
                  fitting_start(screen.fonts.tiny, shown, cell.width() - 2));
  });
  fill(Rect(heads).cut_bottom(1), screen.theme.line);
}

}  // namespace glassjar::ui
