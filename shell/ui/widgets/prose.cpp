#include "ui/widgets/prose.h"

#include <algorithm>
#include <vector>

#include "ui/widgets/line_breaks.h"
#include "ui/widgets/text_log.h"

namespace glassjar::ui {
namespace {

// The part of a paragraph from `start` to `end`.
struct Stretch {
  Ink ink;
  size_t start = 0, end = 0;
  bool stays_whole = false;
};

// Lines are broken in the paragraph's text as a whole, so the rules also hold where one ink meets another.
class Typesetter {
 public:
  Typesetter(std::string_view text, std::span<const Stretch> stretches, Rect& area, float line_height)
      : text_(text), stretches_(stretches), area_(area), line_height_(line_height) {}

  void draw() {
    if (text_.empty()) return;
    const Font& font = stretches_.front().ink.font;
    const TextLog::Paragraph paragraph(*font.log);
    size_t start = 0;
    for (const size_t end : font.line_breaks->in(text_)) {
      const bool ends_line = text_[end - 1] == '\n' || end == text_.size();
      if (!ends_line && is_inside_whole(end)) continue;
      if (!add_word(start, end)) return;
      if (ends_line) end_line(end);
      start = end;
    }
  }

 private:
  [[nodiscard]] std::string_view part(const Stretch& stretch, size_t start, size_t end) const {
    start = std::clamp(start, stretch.start, stretch.end);
    return text_.substr(start, std::clamp(end, start, stretch.end) - start);
  }

  [[nodiscard]] float width(size_t start, size_t end) const {
    float sum = 0;
    for (const Stretch& stretch : stretches_) {
      if (const auto text = part(stretch, start, end); !text.empty()) sum += text_width(stretch.ink.font, text);
    }
    return sum;
  }

  [[nodiscard]] bool is_inside_whole(size_t offset) const {
    return std::ranges::any_of(stretches_, [&](const Stretch& stretch) {
      return stretch.stays_whole && offset > stretch.start && offset < stretch.end &&
             width(stretch.start, stretch.end) <= area_.width();
    });
  }

  // Where to part a word that is too long for the line: after the last punctuation that fits, if there is any.
  [[nodiscard]] size_t seam(size_t start, size_t end) const {
    float room = area_.width() + 1 - used_;
    size_t fitting = start;
    for (const Stretch& stretch : stretches_) {
      const std::string_view text = part(stretch, start, end);
      const std::string_view fits = fitting_clusters(stretch.ink.font, text, room);
      fitting += fits.size();
      if (fits.size() < text.size()) break;
      room -= text_width(stretch.ink.font, text);
    }
    const size_t mark = text_.substr(start, fitting - start).find_last_of(" ./;(),");
    return mark == std::string_view::npos ? fitting : start + mark + 1;
  }

  // False if the area is narrower than one character. The spaces after a word may hang in the margin.
  bool add_word(size_t start, size_t end) {
    const size_t inked = start + (text_.substr(start, end - start).find_last_not_of(" \r\n") + 1);
    float wanted = width(start, inked);
    if (used_ > 0 && inked > start && used_ + wanted > area_.width() && wanted <= area_.width()) end_line(start);
    while (start < inked && used_ + wanted > area_.width() + 1) {
      const size_t cut = seam(start, inked);
      if (cut == start && used_ == 0) return false;
      if (cut == inked) break;
      wanted -= width(start, cut);
      end_line(cut);
      start = cut;
    }
    used_ += wanted + width(inked, end);
    return true;
  }

  // Text starts on a whole pixel, so words that were drawn one by one would be unevenly spaced.
  void end_line(size_t end) {
    float x = area_.left;
    for (const Stretch& stretch : stretches_) {
      const std::string_view text = part(stretch, line_start_, end);
      if (!text.empty()) x = draw_text(stretch.ink, x, area_.top + std::round(line_height_ / 2), text);
    }
    area_.top += line_height_;
    line_start_ = end;
    used_ = 0;
  }

  std::string_view text_;
  std::span<const Stretch> stretches_;
  Rect& area_;
  float line_height_;
  size_t line_start_ = 0;
  float used_ = 0;  // of the line's width
};

}  // namespace

void draw_prose(const ProseStyle& style, Rect& area, const Sentence& sentence) {
  constexpr size_t kLongestWholeCode = 31;  // bytes
  std::string whole;
  std::vector<Stretch> stretches;
  for (const auto& [text, is_code] : sentence.spans()) {
    stretches.push_back({is_code ? style.code : style.plain, whole.size(), whole.size() + text.size(),
                         is_code && text.size() <= kLongestWholeCode});
    whole += text;
  }
  Typesetter(whole, stretches, area, style.line_height).draw();
}

void draw_prose(const Ink& ink, Rect& area, std::string_view text, float line_height) {
  const Stretch all{ink, 0, text.size()};
  Typesetter(text, {&all, 1}, area, line_height).draw();
}

}  // namespace glassjar::ui
