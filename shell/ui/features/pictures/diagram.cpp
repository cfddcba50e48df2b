#include "ui/features/pictures/diagram.h"

#include <algorithm>

namespace glassjar::ui {
namespace {

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

}  // namespace

Paint paint_of(Tag tag) {
  if (tag <= Tag::handle) return static_cast<Paint>(tag);
  if (tag == Tag::failure || tag == Tag::thrown) return Paint::error;
  return tag == Tag::link || tag == Tag::retarget ? Paint::bootstrap : Paint::muted;
}

void Diagram::add_beneath(size_t count, const Box& box) {
  shapes.insert(shapes.begin() + static_cast<ptrdiff_t>(count), box);
}

float Diagram::write(const Pen& pen, Point at, std::string_view text, float room) {
  constexpr std::string_view kEllipsis = "…";
  std::string shown(ruler.fit(pen.face, text, room + 1));
  if (shown.size() < text.size()) {
    has_cut_text = true;
    shown = std::string(ruler.fit(pen.face, text, room - ruler.width(pen.face, kEllipsis))).append(kEllipsis);
  }
  const float used = ruler.width(pen.face, shown);
  if (!shown.empty()) add(Label{pen, at, std::move(shown)});
  return used;
}

float Diagram::write_wrapped(const Pen& pen, Point corner, std::string_view text, float room) {
  float used = 0;
  while (!text.empty()) {
    std::string_view line = ruler.fit(pen.face, text, room + 1);
    if (line.empty())
      break;  // there is no room for even one character
              // Beyond ASCII, the ruler has already ended it between two words.
    const bool cuts_name = line.size() < text.size() && is_ascii(line.back()) && is_ascii(text[line.size()]);
    if (const size_t seam = line.find_last_of(" .(/$"); cuts_name && seam != std::string_view::npos) {
      line = line.substr(0, seam + 1);
    }
    add(Label{pen, {corner.x, corner.y + used + kLineHeight / 2}, std::string(line)});
    text.remove_prefix(line.size());
    used += kLineHeight;
  }
  return used;
}

}  // namespace glassjar::ui
