// In a file of its own, so that only the programs that ask for a translation by its tag contain them all.
#include <utility>

#include "text/language.h"

namespace glassjar {

std::optional<Language> built_in_language(std::string_view tag) {
  static constexpr std::pair<std::string_view, const char*> kTranslations[] = {
#include "messages/translations.inc"
  };
  if (tag == Language().tag()) return Language();
  for (const auto& [known, compiled] : kTranslations) {
    if (known == tag) return Language(compiled);
  }
  return std::nullopt;
}

}  // namespace glassjar
