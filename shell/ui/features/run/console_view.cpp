#include "ui/features/run/console_view.h"

#include <algorithm>

#include "messages/panes.h"

namespace glassjar::ui {
namespace {

using When = Timeline::When;

constexpr size_t kLongestRow = 2000;  // bytes; characters without width could fill a row for ever

Color color_of(const Theme& theme, Console::Voice voice) {
  if (voice == Console::Voice::input) return theme.link;
  return voice == Console::Voice::err ? theme.error : theme.text;
}

// Text that no call printed, such as a stack trace or typed input, leads to the last event before it.
std::optional<size_t> event_of(const Run& run, const Console::Origin& origin) {
  if (origin.call != Console::Origin::kNoCall) return origin.call;
  if (origin.events_before == 0 || origin.events_before > run.trace.events().size()) return std::nullopt;
  return origin.events_before - 1;
}

}  // namespace

void ConsoleView::wrap(const Console& console, const Font& font, float width) {
  if (width != width_ || console.drops() != drops_) row_starts_.clear();
  width_ = width;
  drops_ = console.drops();

  // The last row may have grown.
  size_t start = row_starts_.empty() ? 0 : row_starts_.back();
  if (!row_starts_.empty()) row_starts_.pop_back();
  const std::string_view text = console.text();
  while (start < text.size()) {
    row_starts_.push_back(static_cast<uint32_t>(start));
    std::string_view line = text.substr(start, kLongestRow);
    line = line.substr(0, line.find('\n'));
    const size_t length = line.empty() ? 0 : std::max<size_t>(1, fitting_start(font, line, width).size());
    start += length + (text.substr(start + length).starts_with('\n') ? 1 : 0);
  }
}

size_t ConsoleView::rows_before(size_t offset) const {
  return static_cast<size_t>(std::ranges::lower_bound(row_starts_, offset) - row_starts_.begin());
}

// A run's first selection is not a person's, so it leaves the end of the output in sight.
void ConsoleView::follow_selection(const Console& console, std::optional<size_t> event) {
  const std::optional<size_t> before = std::exchange(event_, event);
  const bool was_clicked = before != event && std::exchange(clicked_, std::nullopt) == event;
  if (!before || before == event || (event && was_clicked) || row_starts_.empty()) return;
  list_.reveal(std::min(rows_before(event ? console.size_before(*event) : SIZE_MAX), row_starts_.size() - 1));
}

void ConsoleView::draw(Screen& screen, const State& state, const Rect& box) {
  const Run& run = state.run();
  wrap(run.console, screen.fonts.code, std::max(box.width() - 2 * kMargin, 100.0F));
  const Debugger& debugger = state.debugger();
  // Between two events, the output is as it was when the second began.
  const std::optional<size_t> next = debugger.events_before();
  is_between_events_ = next.has_value();
  follow_selection(run.console, debugger.is_at_present() ? std::nullopt : next ? next : run.selection().event);
  const size_t curtain = run.curtain().console;
  const size_t shown = rows_before(curtain);
  const RowList::Shape shape{.rows = shown + (curtain != SIZE_MAX ? 1 : 0), .rows_around = 1, .follows_end = true};
  list_.draw(screen, msg::panes_console_lines().plain(), box, shape, [&](const RowList::Row& row) {
    if (row.index < shown) return draw_row(screen, state, row, curtain);
    draw_text({screen.fonts.small, screen.theme.muted}, row.box.inset(kMargin), msg::panes_rest_hidden().plain());
  });
}

void ConsoleView::draw_row(Screen& screen, const State& state, const RowList::Row& row, size_t curtain) {
  const Theme& theme = screen.theme;
  const Run& run = state.run();
  const std::string_view text = run.console.text();
  const size_t first = row_starts_[row.index];
  const size_t end = std::min(row.index + 1 < row_starts_.size() ? row_starts_[row.index + 1] : text.size(), curtain);
  std::span<const Console::Stretch> stretches = run.console.stretches_from(first);
  stretches = stretches.first(stretches.size() - run.console.stretches_from(end - 1).size() + 1);
  const auto when = [&](const Console::Stretch& stretch) {
    if (!event_ || stretch.origin.events_before <= *event_) return When::before;
    return is_between_events_ ? When::after : run.timeline.when_printed(stretch.origin, *event_);
  };

  if (std::ranges::contains(stretches, When::during, when)) {
    fill(row.box, theme.selection);
    fill(Rect(row.box).cut_left(3), theme.accent);
  } else if (row.hovered) {
    fill(row.box, theme.hover);
  }
  // A person who is typing to the program is in the present, whatever is selected.
  const bool dims = !state.execution.takes_input() || state.debugger().is_paused();
  const Console::Stretch* chosen = &stretches.front();
  float x = row.box.left + kMargin;
  size_t start = first;
  for (const Console::Stretch& stretch : stretches) {
    const size_t stop = std::min(stretch.end, end);
    // An error keeps its colour, so that it is not missed.
    const bool is_dim = dims && when(stretch) == When::after && stretch.voice != Console::Voice::err;
    const Color color = is_dim ? theme.faint : color_of(theme, stretch.voice);
    const float left = x;
    x = draw_text({screen.fonts.code, color}, x, row.box.middle(), text.substr(start, stop - start));
    if (row.hovered && ImGui::GetMousePos().x >= left && ImGui::GetMousePos().x < x) chosen = &stretch;
    start = stop;
  }
  // Beside the colour, a dot tells later output from earlier.
  if (dims && when(stretches.front()) == When::after)
    ImGui::GetWindowDrawList()->AddCircleFilled({row.box.left + 7, row.box.middle()}, 1.5F, theme.faint);

  if (const auto event = event_of(run, chosen->origin); row.clicked && event) {
    screen.emit(action::SelectEvent{*event});
    clicked_ = event;
  }
}

}  // namespace glassjar::ui
