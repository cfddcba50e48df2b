#include "ui/features/editor/source_view.h"

#include <fmt/format.h>

#include "messages/calls.h"
#include "ui/app/actions.h"
#include "ui/features/calls/tag_look.h"

namespace glassjar::ui {
namespace {

constexpr float kGutter = 52;
constexpr uint32_t kLongestLine = 4000;  // bytes; a line is measured again in every frame

Color color_of(const Theme& theme, Token::Kind kind) {
  switch (kind) {
    case Token::Kind::keyword: return theme.keyword;
    case Token::Kind::number: return theme.number;
    case Token::Kind::text: return theme.literal;
    case Token::Kind::comment: return theme.muted;
    default: return theme.text;
  }
}

ByteRange shown_part(ByteRange line) { return {line.start, std::min(line.end, line.start + kLongestLine)}; }

void draw_squiggle(Color color, const Rect& under) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const int steps = std::max(3, static_cast<int>(under.width() / 3));
  for (int step = 0; step <= steps; ++step) {
    list.PathLineTo({under.left + static_cast<float>(step) * 3, under.bottom - (step % 2 == 0 ? 1.5F : 3.5F)});
  }
  list.PathStroke(color, ImDrawFlags_None, 1.2F);
}

}  // namespace

// Where the bytes of one line are on the screen.
class SourceView::Line {
 public:
  Line(const SourceText& source, const Font& font, const RowList::Row& row)
      : bytes(shown_part(source.line(row.index))), source_(source), font_(font), row_(row) {}

  [[nodiscard]] bool touches(ByteRange range) const { return range.start <= bytes.end && range.end >= bytes.start; }
  [[nodiscard]] ByteRange within(ByteRange range) const {
    return {std::clamp(range.start, bytes.start, bytes.end), std::clamp(range.end, bytes.start, bytes.end)};
  }
  [[nodiscard]] Rect box_of(ByteRange range) const {
    range = within(range);
    const float left =
        row_.box.left + kGutter - row_.scrolled + text_width(font_, source_.text({bytes.start, range.start}));
    return {left, row_.box.top, left + text_width(font_, source_.text(range)), row_.box.bottom};
  }

  const ByteRange bytes;

 private:
  const SourceText& source_;
  const Font& font_;
  const RowList::Row& row_;
};

SourceView::SourceView(const SourceText& source, const Fonts& fonts) : source_(&source) {
  for (size_t line = 0; line < source.line_count(); ++line) {
    widest_line_ = std::max(widest_line_, text_width(fonts.small_code, source.text(shown_part(source.line(line)))));
  }
}

void SourceView::reveal(const SourceRange& range, const Fonts& fonts) {
  constexpr float kEnoughOfIt = 160;
  const uint32_t start = source_->bytes_of(range).start;
  const size_t line = source_->line_at(start);
  const float x = text_width(fonts.small_code, source_->text(shown_part({source_->line(line).start, start})));
  list_.reveal(line);
  list_.reveal_between(x, kGutter + x + kEnoughOfIt);
}

void SourceView::draw_marks(Screen& screen, const Run& run, const Line& line, const RowList::Row& row) const {
  const auto marks = calls_.marks();
  const auto start = [](const CallMarks::Mark& mark) { return mark.range.start; };
  for (auto mark = std::ranges::lower_bound(marks, line.bytes.start, {}, start);
       mark != marks.end() && mark->range.start < line.bytes.end; ++mark) {
    if (!is_in_sight(run, mark->site)) continue;
    const Tag tag = tag_of(run.trace.catalog().site(mark->site).binding);
    const Rect box = line.box_of(mark->range);
    draw_underline(screen.theme, tag, box.left, box.right, box.bottom - 3);
    if (!row.hovered || !box.contains(ImGui::GetMousePos())) continue;
    fill(box.inset(-1, 1), faded(ui::color_of(screen.theme, tag), 0.15F), 3);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    screen.tooltip(describe(tag));
    if (row.clicked) screen.emit(action::SelectSite{mark->site});
  }
}

void SourceView::draw(Screen& screen, const Run& run, const std::vector<Diagnostic>& problems, const Rect& box) {
  const Theme& theme = screen.theme;
  const Font& font = screen.fonts.small_code;
  calls_.update(run, *source_);
  const auto here = [&](const std::optional<SourceRange>& range) {
    return range && range->file == source_->path() ? std::optional(source_->bytes_of(*range)) : std::nullopt;
  };
  const auto selected = here(run.selection().explanation.source);
  const size_t selected_line = selected ? source_->line_at(selected->start) : SIZE_MAX;

  const RowList::Shape shape{
      .rows = source_->line_count(), .content_width = kGutter + widest_line_ + kMargin, .rows_around = 3};
  list_.draw(screen, msg::calls_source().plain(), box, shape, [&](const RowList::Row& row) {
    const Line line(*source_, font, row);
    if (row.index == selected_line) fill(row.box, theme.selection);
    Rect code = row.box;
    Rect gutter = code.cut_left(kGutter - 4);
    gutter.right -= 10;
    draw_at_right({screen.fonts.small_code, row.index == selected_line ? theme.text : theme.faint}, gutter,
                  fmt::to_string(row.index + 1));

    const Clip clip(code);
    if (selected && line.touches(*selected)) fill(line.box_of(*selected).inset(-1, 1), faded(theme.accent, 0.25F), 3);
    draw_marks(screen, run, line, row);
    for (const Diagnostic& problem : problems) {
      const auto range = here(problem.range);
      if (!range || source_->line_at(range->start) != row.index) continue;
      draw_squiggle(problem.severity == Diagnostic::Severity::error ? theme.error : theme.warning, line.box_of(*range));
    }

    float x = line.box_of(line.bytes).left;
    uint32_t drawn = line.bytes.start;
    for (const Token& token : source_->tokens(line.bytes)) {
      const uint32_t end = std::min(token.end, line.bytes.end);
      const Ink ink{font, color_of(theme, token.kind)};
      if (token.kind == Token::Kind::comment && run.curtain().is_drawn()) {
        // It keeps its room, so that the marks after it stay in place.
        const Rect room = line.box_of({token.start, end});
        draw_text(ink, room.left, row.box.middle(), "…");
        x = room.right;
      } else {
        x = draw_text(ink, x, row.box.middle(), source_->text({drawn, end}));
      }
      drawn = end;
    }
  });
}

}  // namespace glassjar::ui
