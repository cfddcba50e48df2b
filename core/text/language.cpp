#include "text/language.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

namespace glassjar {
namespace {

struct EnglishText {
  std::string_view id, one, many;
};

// Sorted by id.
constexpr EnglishText kEnglish[] = {
#include "messages/english.inc"
};

// As with a C library's locale, so that what makes a message need not know who will read it.
thread_local const Language* spoken = nullptr;

}  // namespace

Language::Language(std::string_view compiled) {
  const nlohmann::json json = nlohmann::json::parse(compiled);
  json.at("tag").get_to(tag_);
  json.at("plurals").get_to(form_by_count_);
  for (const auto& [id, forms] : json.at("messages").items()) forms.get_to(forms_[id]);
}

std::string_view Language::text(std::string_view id, uint64_t count) const {
  if (const auto found = forms_.find(id); found != forms_.end()) {
    // From 100 on, a plural's form depends on the last two digits alone.
    const size_t form = form_by_count_.at(count < 100 ? count : 100 + (count % 100));
    return found->second.at(std::min(form, found->second.size() - 1));
  }
  const auto* english = std::ranges::lower_bound(kEnglish, id, {}, &EnglishText::id);
  if (english == std::end(kEnglish) || english->id != id) return {};
  return count == 1 || english->many.empty() ? english->one : english->many;
}

Speaking::Speaking(const Language& language) : outer_(std::exchange(spoken, &language)) {}
Speaking::~Speaking() { spoken = outer_; }

const Language& spoken_language() {
  static const Language kDefault;
  return spoken != nullptr ? *spoken : kDefault;
}

std::vector<LanguageName> language_names() {
  return {
#include "messages/language_names.inc"
  };
}

}  // namespace glassjar
