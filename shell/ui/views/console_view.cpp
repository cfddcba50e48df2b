#include "ui/views/console_view.h"

namespace glassjar::ui {
namespace {

constexpr size_t kLongestRow = 2000;  // bytes; characters without width could fill a row for ever

Color color_of(const Theme& theme, Console::Voice voice) {
  if (voice == Console::Voice::input) return theme.link;
  return voice == Console::Voice::err ? theme.error : theme.text;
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

void ConsoleView::draw(Screen& screen, const Console& console, const Rect& box) {
  const Font& font = screen.fonts.code;
  wrap(console, font, std::max(box.width() - 2 * kMargin, 100.0F));
  const std::string_view text = console.text();
  list_.draw(screen, "console", box, {.rows = row_starts_.size(), .follows_end = true}, [&](const RowList::Row& row) {
    size_t start = row_starts_[row.index];
    const size_t end = row.index + 1 < row_starts_.size() ? row_starts_[row.index + 1] : text.size();
    float x = row.box.left + kMargin;
    for (const Console::Stretch& stretch : console.stretches_from(start)) {
      if (start >= end) break;
      const size_t stop = std::min(stretch.end, end);
      x = draw_text({font, color_of(screen.theme, stretch.voice)}, x, row.box.middle(),
                    text.substr(start, stop - start));
      start = stop;
    }
  });
}

}  // namespace glassjar::ui
