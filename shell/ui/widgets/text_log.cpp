#include "ui/widgets/text_log.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace glassjar::ui {
namespace {

constexpr size_t kLongestPiece = 2000;  // bytes; a line of source may have millions

}  // namespace

Rect clip_box() {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  return {list.GetClipRectMin().x, list.GetClipRectMin().y, list.GetClipRectMax().x, list.GetClipRectMax().y};
}

void TextLog::clear() {
  pieces_.clear();
  bytes_.clear();
}

void TextLog::add(std::string_view text, Place place) {
  const Rect sight = clip_box();
  const float end = place.x + place.width;
  if (text.empty() || place.middle < sight.top || place.middle >= sight.bottom) return;
  if (end < sight.left || place.x > sight.right) return;
  place.is_cut = place.is_cut || place.x < sight.left - 1 || end > sight.right + 1;
  text = text.substr(0, kLongestPiece);
  pieces_.push_back({place, bytes_.size(), text.size(), ImGui::GetWindowDrawList(), size() > paragraph_start_});
  bytes_ += text;
}

std::vector<DrawnText> TextLog::all() const {
  std::vector<DrawnText> drawn;
  for (const auto& [place, start, size, window, continues] : pieces_) {
    DrawnText& text = drawn.emplace_back();
    text.text = bytes_.substr(start, size);
    text.x = place.x;
    text.y = place.middle;
    text.width = place.width;
    text.is_code = place.is_code;
    text.is_cut = place.is_cut;
    text.continues = continues;
  }
  return drawn;
}

std::string TextLog::reading_since(size_t earlier_size) const {
  std::vector<const Piece*> order;
  for (const Piece& piece : pieces_ | std::views::drop(earlier_size)) {
    if (piece.window == ImGui::GetWindowDrawList()) order.push_back(&piece);
  }
  std::ranges::sort(order, {}, [](const Piece* piece) { return std::pair(piece->place.middle, piece->place.x); });

  std::string reading;
  const Place* last = nullptr;
  for (const Piece* piece : order) {
    const Place& place = piece->place;
    const bool is_apart = last != nullptr && (place.middle != last->middle || place.x > last->x + last->width + 2);
    if (is_apart && !piece->continues && !reading.ends_with(' ')) reading += ' ';
    reading.append(bytes_, piece->start, piece->size);
    last = &place;
  }
  return reading;
}

}  // namespace glassjar::ui
