#include "ui/widgets/clusters.h"

#include <graphemebreak.h>
#include <imgui_internal.h>  // for the decoder, which takes any bytes

#include <algorithm>
#include <array>
#include <utility>

namespace glassjar::ui {
namespace {

constexpr size_t kLongestCluster = 12;  // characters; a pile of marks is drawn in parts

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

std::pair<char32_t, size_t> decode(std::string_view text) {
  if (is_ascii(text[0])) return {text[0], 1};
  unsigned character = 0;
  const int length = ImTextCharFromUtf8(&character, text.data(), text.data() + text.size());
  return {character, std::max(length, 1)};
}

}  // namespace

Cluster first_cluster(std::string_view text) {
  if (is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1])))
    return {text.substr(0, 1), static_cast<char32_t>(text[0])};

  auto [first, end] = decode(text);
  std::array<utf32_t, kLongestCluster> characters{first};
  std::array<char, kLongestCluster> breaks{};
  size_t count = 1;
  // Unicode's rules look only backwards, so each character in turn either joins the cluster or ends it.
  for (; first != IM_UNICODE_CODEPOINT_INVALID && count < kLongestCluster && end < text.size(); ++count) {
    const auto [next, length] = decode(text.substr(end));
    characters[count] = next;
    set_graphemebreaks_utf32(characters.data(), count + 1, nullptr, breaks.data());
    if (breaks[count - 1] == GRAPHEMEBREAK_BREAK || next == IM_UNICODE_CODEPOINT_INVALID) break;
    end += length;
  }
  return {text.substr(0, end), first, count == 1};
}

}  // namespace glassjar::ui
