#include "text/sentence.h"

#include <algorithm>
#include <ranges>

#include "text/printable.h"

namespace glassjar {
namespace {

// Stands at both ends of a span of code. Printable text cannot hold it.
constexpr char kMark = '\x01';

}  // namespace

std::string Sentence::plain() const {
  std::string text = marked_;
  std::erase(text, kMark);
  return text;
}

std::vector<Sentence::Span> Sentence::spans() const {
  std::vector<Span> spans;
  bool is_code = false;
  for (const auto part : std::views::split(marked_, kMark)) {
    if (!part.empty()) spans.push_back({std::string_view(part), is_code});
    is_code = !is_code;
  }
  return spans;
}

std::string code(std::string_view text) { return kMark + printable(text) + kMark; }

std::string with_code_marked(std::string_view text) {
  std::string marked(text);
  std::ranges::replace(marked, '`', kMark);
  return marked;
}

}  // namespace glassjar
