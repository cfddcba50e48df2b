#include "ui/features/calls/call_rows.h"

#include <fmt/format.h>

#include "messages/calls.h"
#include "trace/records/spelling.h"
#include "ui/app/actions.h"
#include "ui/features/calls/call_values.h"
#include "ui/features/calls/tag_look.h"
#include "ui/features/lessons/quiz.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {
namespace {

constexpr float kPillHeight = 18;
constexpr float kIndent = 11;
constexpr float kArrow = 24;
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

// The arguments stand in for the parameters. Those tell which overload ran, so they follow where there is room.
bool draw_call_with(const Screen& screen, Rect box, Headline line, const std::string& arguments, bool is_callback) {
  const Font& font = screen.fonts.small_code;
  const bool is_one_method = line.target == line.call;
  std::string& method = is_callback ? line.target : line.call;
  const std::string parameters = method.substr(without_parameters(method).size());
  if (parameters.empty()) return draw_call(screen, box, line) && arguments.empty();
  method = fmt::format("{}({})", without_parameters(method), arguments);
  if (!is_one_method) {
    const bool fits = text_width(font, line.call) + text_width(font, line.target) + kArrow <= box.width();
    if (!fits && !is_callback && line.target.ends_with(parameters))
      line.target = std::string(without_parameters(line.target));
    return draw_call(screen, box, line);
  }
  const bool fits = text_width(font, method) + kArrow / 3 + text_width(font, parameters) <= box.width();
  box.left = draw_text({font, screen.theme.text}, box, method) + kArrow / 3;
  if (fits && !arguments.empty()) draw_text({font, screen.theme.faint}, box, parameters);
  return fits;
}

// Returns whether it had room.
bool draw_end(const Screen& screen, Rect& box, const CallValues& values) {
  const bool threw = !values.thrown.empty();
  if (!threw && values.result.empty()) return true;
  const Ink ink{screen.fonts.small_code, threw ? screen.theme.error : screen.theme.literal};
  const std::string text = threw ? msg::calls_throws().plain() : "= " + values.result;
  const float needed = text_width(ink.font, text), room = threw ? needed : std::max(box.width() * 0.3F, 48.0F);
  draw_text(ink, box.cut_right(std::min(needed, room)), text);
  box.cut_right(8);
  return !threw && needed <= room;
}

std::string in_full(const Headline& line, const CallValues& values) {
  Message row = as_message(line.target == line.call ? line.call : fmt::format("{} → {}", line.call, line.target));
  if (line.added_for) row = msg::calls_row_added({.row = row, .construct = *line.added_for});
  if (!values.receiver.empty()) row = msg::calls_row_on({.row = row, .receiver = code(values.receiver)});
  if (!values.arguments.value_or("").empty())
    row = msg::calls_row_with({.row = row, .arguments = code(*values.arguments)});
  if (!values.result.empty()) row = msg::calls_row_gives({.row = row, .result = code(values.result)});
  if (!values.thrown.empty()) row = msg::calls_row_throws({.row = row, .exception = code(values.thrown)});
  return row.plain();
}

}  // namespace

float tag_column_width(const Screen& screen, const CallList& calls) {
  constexpr float kNarrowest = 70, kPadding = 12;
  float width = kNarrowest;
  for (size_t index = 0; index < kTagNames.size(); ++index) {
    const auto tag = static_cast<Tag>(index);
    if (calls.has(tag)) width = std::max(width, text_width(screen.fonts.tiny, label_of(tag)) + kPadding);
  }
  return std::ceil(width);
}

void draw_curtain_row(const Screen& screen, const Run& run, const Rect& box) {
  const Question* question = Quiz::open_question(run);
  draw_row_ground(screen.theme, box, question != nullptr, false);
  if (question != nullptr && !question->call.empty()) {
    draw_call(screen, box.inset(kMargin), {.call = question->call, .target = "?"});
  } else {
    draw_text({screen.fonts.small, screen.theme.muted}, box.inset(kMargin), msg::calls_not_shown().plain());
  }
}

void draw_call_row(Screen& screen, const Run& run, const RowList::Row& row, float tag_width) {
  const Theme& theme = screen.theme;
  const size_t index = run.calls.rows()[row.index];
  const traced::Event& event = run.trace.events()[index];
  const Headline& line = run.calls.headline(event.outcome);
  if (row.clicked) screen.emit(action::SelectEvent{index});
  draw_row_ground(theme, row.box, run.selection().event == index, row.hovered);

  const CallValues values = values_of_call(run.trace, run.timeline, index, run.curtain().events);
  if (!values.thrown.empty()) fill(row.box, faded(theme.error, 0.07F));
  Rect box = row.box.inset(kMargin);
  const Tag tag = run.calls.tag(event.outcome);
  draw_pill(screen, box.cut_left(tag_width).with_height(kPillHeight), tag, label_of(tag));
  box.cut_left(10);
  const Ink aside{screen.fonts.small_code, theme.muted};
  if (line.line >= 0) draw_at_right(aside, box, fmt::to_string(line.line), 8);
  if (run.trace.catalog().thread_count() > 1) {
    const std::string thread = printable(run.trace.catalog().thread(event.thread).name);
    draw_text({screen.fonts.small, theme.faint}, box.cut_right(std::min(text_width(screen.fonts.small, thread), 80.0F)),
              thread);
    box.cut_right(8);
  }
  const uint32_t depth = run.calls.level(index);
  const Rect indent = box.cut_left(static_cast<float>(std::min(depth, kDeepestIndent)) * kIndent);
  if (depth > kDeepestIndent)
    draw_centered({screen.fonts.small, theme.faint}, indent, msg::calls_depth({.depth = depth}).plain());
  for (uint32_t level = 0; depth <= kDeepestIndent && level < depth; ++level) {
    const float x = indent.left + static_cast<float>(level) * kIndent + 2;
    fill({x, indent.top, x + 1, indent.bottom}, theme.line);
  }
  bool is_whole = draw_end(screen, box, values);
  is_whole &= values.arguments ? draw_call_with(screen, box, line, *values.arguments, tag == Tag::callback)
                               : draw_call(screen, box, line);
  if (row.hovered && (!is_whole || line.added_for || !values.receiver.empty())) screen.tooltip(in_full(line, values));
}

}  // namespace glassjar::ui
