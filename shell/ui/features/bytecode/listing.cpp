#include "ui/features/bytecode/listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "trace/records/spelling.h"

namespace glassjar::ui {

Listing::Line& Listing::Line::add(std::string_view text, Role role, Place target) {
  if (!text.empty()) pieces.push_back({printable(text), role, target});
  return *this;
}

Listing::Line& Listing::Line::add_constant(uint16_t index) {
  return add(fmt::format("#{}", index), Role::value, {index == 0 ? Place::Kind::none : Place::Kind::constant, index});
}

Listing::Line& Listing::Line::add_comment(std::string_view text) {
  return text.empty() ? *this : add(fmt::format(" // {}", text), Role::aside);
}

std::string Listing::Line::text() const {
  std::string whole;
  for (const Piece& piece : pieces) whole += piece.text;
  return whole;
}

Listing::Line& Listing::add(std::string_view start, const Sentence& help) {
  return lines.emplace_back(Line{.help = help.plain()}).add(start, Role::aside);
}

std::optional<size_t> Listing::find(const Place& place) const {
  const auto found = std::ranges::find(lines, place, &Line::place);
  return found == lines.end() ? std::nullopt : std::optional<size_t>(found - lines.begin());
}

std::string Listing::text() const {
  std::string whole;
  for (const Line& line : lines) whole += line.text() + '\n';
  return whole;
}

Listing list_names(std::span<const std::string> class_names) {
  Listing listing;
  for (uint32_t index = 0; index < class_names.size(); ++index) {
    listing.add("").add(class_names[index], Listing::Role::plain, {Listing::Place::Kind::listed_class, index});
  }
  return listing;
}

}  // namespace glassjar::ui
