#include "ui/widgets/line_breaks.h"

#include <linebreak.h>
extern "C" {
#include <linebreakdef.h>
}

#include <algorithm>
#include <optional>
#include <ranges>

#include "messages/widgets.h"
#include "text/language.h"
#include "ui/widgets/clusters.h"

namespace glassjar::ui {
namespace {

constexpr size_t kMostKnownBytes = 1 << 19;

bool is_visible_ascii(char32_t character) { return character > ' ' && character < 0x7F; }

// Unicode leaves it to a dictionary whether two letters are of one word, if either is South East Asian.
bool needs_dictionary(LineBreakClass before, LineBreakClass after) {
  const auto is_of_a_word = [](LineBreakClass kind) { return kind == LBP_SA || kind == LBP_AL || kind == LBP_NU; };
  return (before == LBP_SA || after == LBP_SA) && is_of_a_word(before) && is_of_a_word(after);
}

// The dictionary lacks many loanwords, so a translation lists those that it uses.
std::vector<uint32_t> find_word_starts(Platform& platform, std::string_view text) {
  std::vector<uint32_t> starts = platform.word_starts(std::string(text));
  const std::string whole_words = msg::widget_whole_words().plain();
  for (const auto listed : std::views::split(whole_words, ' ')) {
    const std::string_view word(listed);
    for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
      std::erase_if(starts, [&](uint32_t start) { return start > at && start < at + word.size(); });
    }
  }
  return starts;
}

std::vector<uint32_t> find_breaks(Platform& platform, std::string_view text) {
  std::optional<std::vector<uint32_t>> word_starts;
  const auto starts_word = [&](size_t offset) {
    if (!word_starts) word_starts = find_word_starts(platform, text);
    return std::ranges::binary_search(*word_starts, offset);
  };

  std::vector<uint32_t> breaks;
  Cluster before = first_cluster(text);
  LineBreakContext context{};
  lb_init_break_context(&context, before.first, spoken_language().tag().c_str());
  for (size_t at = before.bytes.size(); at < text.size(); at += before.bytes.size()) {
    const Cluster after = first_cluster(text.substr(at));
    bool may_break = lb_process_next_char(&context, after.first) != LINEBREAK_NOBREAK;
    if (is_visible_ascii(before.first) && is_visible_ascii(after.first)) {
      may_break = false;  // the rules would part an option such as -Xmx, or a path
    } else if (needs_dictionary(lb_get_char_class(&context, before.first), lb_get_char_class(&context, after.first))) {
      may_break = starts_word(at);
    }
    if (may_break) breaks.push_back(at);
    before = after;
  }
  breaks.push_back(text.size());
  return breaks;
}

}  // namespace

std::span<const uint32_t> LineBreaks::in(std::string_view text) {
  if (text.empty()) return {};
  if (const auto known = known_.find(text); known != known_.end()) return known->second;
  if (known_bytes_ > kMostKnownBytes) {
    known_.clear();
    known_bytes_ = 0;
  }
  known_bytes_ += text.size();
  return known_.emplace(text, find_breaks(platform_, text)).first->second;
}

}  // namespace glassjar::ui
