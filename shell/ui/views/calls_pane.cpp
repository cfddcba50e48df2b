#include "ui/views/calls_pane.h"

#include <fmt/format.h>

#include "trace/spelling.h"
#include "ui/look/prose.h"
#include "ui/views/tag_look.h"

namespace glassjar::ui {
namespace {

constexpr float kRowHeight = 28;
constexpr float kPillHeight = 18;
constexpr float kIndent = 11;
constexpr uint32_t kDeepestIndent = 8;

std::string_view without_parameters(std::string_view method) { return method.substr(0, method.find('(')); }

// Returns whether the whole headline had room.
bool draw_call(const Screen& screen, Rect box, const Headline& line) {
  const Theme& theme = screen.theme;
  const Font& font = screen.fonts.small_code;
  if (line.target.empty() || line.target == line.call) {
    draw_text({font, theme.text}, box, line.call);
    return text_width(font, line.call) <= box.width();
  }

  constexpr float kArrow = 24;
  const float room = box.width() - kArrow;
  std::string_view call = line.call;
  std::string_view target = line.target;
  const auto fits = [&] { return text_width(font, call) + text_width(font, target) <= room; };
  if (call.ends_with(target.substr(without_parameters(target).size()))) target = without_parameters(target);
  const bool whole = fits();
  // What tells least goes first: the parameters, then a name that both sides have.
  if (!fits()) call = without_parameters(call);
  if (!fits()) target = without_parameters(target);
  if (const size_t dot = target.rfind('.');
      !fits() && dot != std::string_view::npos && call.ends_with(target.substr(dot))) {
    target = target.substr(0, dot);
  }

  const float call_width = std::max(room - text_width(font, target), room * 0.35F);
  box.left = draw_text({font, theme.text}, Rect(box).cut_left(call_width), call);
  draw_centered({screen.fonts.small, theme.faint}, box.cut_left(kArrow), "→");
  draw_text({font, line.failed ? theme.error : theme.text}, box, target);
  return whole;
}

void draw_event(Screen& screen, Run& run, const RowList::Row& row) {
  const Theme& theme = screen.theme;
  const size_t index = run.calls.rows()[row.index];
  const traced::Event& event = run.trace.events()[index];
  const Headline& line = run.calls.headline(event.outcome);
  if (row.clicked) run.select(index);
  if (run.selection().event == index) {
    fill(row.box, theme.selection);
    fill(Rect(row.box).cut_left(3), theme.accent);
  } else if (row.hovered) {
    fill(row.box, theme.hover);
  }

  Rect box = row.box.inset(kMargin);
  const Tag tag = run.calls.tag(event.outcome);
  draw_pill(screen, box.cut_left(70).with_height(kPillHeight), tag, name_of(tag));
  box.cut_left(10);
  const Ink aside{screen.fonts.small_code, theme.muted};
  if (line.line >= 0) draw_at_right(aside, box, fmt::to_string(line.line), 8);
  if (run.trace.catalog().thread_count() > 1) {
    const std::string thread = printable(run.trace.catalog().thread(event.thread).name);
    draw_text({screen.fonts.small, theme.faint}, box.cut_right(std::min(text_width(screen.fonts.small, thread), 80.0F)),
              thread);
    box.cut_right(8);
  }
  const Rect indent = box.cut_left(static_cast<float>(std::min(event.depth, kDeepestIndent)) * kIndent);
  if (event.depth > kDeepestIndent)
    draw_centered({screen.fonts.small, theme.faint}, indent, fmt::format("depth {}", event.depth));
  for (uint32_t level = 0; event.depth <= kDeepestIndent && level < event.depth; ++level) {
    const float x = indent.left + static_cast<float>(level) * kIndent + 2;
    fill({x, indent.top, x + 1, indent.bottom}, theme.line);
  }
  if (!draw_call(screen, box, line) && row.hovered) {
    screen.tooltip(line.target == line.call ? line.call : fmt::format("{} → {}", line.call, line.target));
  }
}

void draw_notice(const Screen& screen, const std::string& notice, Rect& pane) {
  Rect text = pane.inset(kMargin);
  text.top += 8;
  draw_prose({screen.fonts.small, screen.theme.warning}, text, notice, 18);
  fill(pane.cut_top(text.top + 8 - pane.top), faded(screen.theme.warning, 0.08F));
}

}  // namespace

std::string truncation_notice(const StoredTrace& trace) {
  if (!trace.is_truncated()) return "";
  return fmt::format(
      "The list keeps the first {} events. Later calls are still counted, above and at each site; callbacks are not.",
      with_commas(trace.events().size()));
}

void CallsPane::draw(Screen& screen, Session& session, Rect pane) {
  Run& run = session.run();
  draw_text({screen.fonts.strong, screen.theme.text}, screen.header(pane).inset(10), "Calls");

  Rect fields = pane.cut_top(48).inset(kMargin - 4, 8);
  screen.field(fields.cut_left(fields.width() * 0.36F), Field::filter, "Filter", session.text(Field::filter), "Filter");
  fields.cut_left(8);
  screen.field(fields, Field::packages, "Packages to trace", session.text(Field::packages),
               "Trace packages: java.util -my.lib");
  draw_tags(screen, run.calls, pane);
  if (run.trace.is_truncated()) draw_notice(screen, truncation_notice(run.trace), pane);

  filter_.text = session.text(Field::filter);
  const bool refiltered = run.calls.set_filter(filter_);
  const Selection& selection = run.selection();
  if ((std::exchange(shown_revision_, selection.revision) != selection.revision || refiltered) && selection.event) {
    list_.reveal(run.calls.row_from(*selection.event));
  }

  if (run.calls.rows().empty()) {
    const bool idle = session.phase() == Session::Phase::idle;
    return screen.placeholder(pane, !run.trace.events().empty() ? "No call passes the filter."
                                    : idle                      ? "Calls appear here when a program runs."
                                                                : "Waiting for the first call…");
  }
  list_.draw(screen, "calls", pane, {.rows = run.calls.rows().size(), .row_height = kRowHeight},
             [&](const RowList::Row& row) { draw_event(screen, run, row); });
}

void CallsPane::draw_tags(Screen& screen, const CallList& calls, Rect& pane) {
  constexpr float kLineHeight = 26;
  Rect line = pane.cut_top(kLineHeight).inset(kMargin);
  for (size_t index = 0; index < kTagNames.size(); ++index) {
    const auto tag = static_cast<Tag>(index);
    if (calls.count(tag) == 0) continue;
    const std::string text = fmt::format("{} {}", name_of(tag), with_commas(calls.count(tag)));
    const float width = text_width(screen.fonts.tiny, text) + 20;
    if (width > line.width()) line = pane.cut_top(kLineHeight).inset(kMargin);
    const Rect box = line.cut_left(width).with_height(20);
    line.cut_left(6);

    const bool hidden = filter_.hidden[index];
    const Screen::Touch touch = screen.control(box, fmt::format("Show or hide {} events", name_of(tag)));
    if (touch.pressed) filter_.hidden.flip(index);
    if (touch.hovered) screen.tooltip(fmt::format("{} Click to {} these.", meaning_of(tag), hidden ? "show" : "hide"));
    draw_pill(screen, box, tag, text, hidden ? 0.45F : 1);
    if (hidden) fill(box.inset(6).with_height(2).cut_top(1), screen.theme.muted);
  }
  pane.cut_top(6);
  fill(pane.cut_top(1), screen.theme.line);
}

void CallsPane::take_keys(Run& run) const {
  const auto page = static_cast<int64_t>(list_.rows_in_sight());
  const auto all = std::ssize(run.calls.rows());
  const std::pair<ImGuiKey, int64_t> moves[] = {
      {ImGuiKey_UpArrow, -1},   {ImGuiKey_LeftArrow, -1},  {ImGuiKey_DownArrow, 1}, {ImGuiKey_RightArrow, 1},
      {ImGuiKey_PageUp, -page}, {ImGuiKey_PageDown, page}, {ImGuiKey_Home, -all},   {ImGuiKey_End, all}};
  for (const auto& [key, rows] : moves) {
    if (ImGui::IsKeyPressed(key)) run.move_selection(rows);
  }
}

}  // namespace glassjar::ui
