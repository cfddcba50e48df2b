#include "ui/platform/desktop/languages.h"

#include <SDL.h>
#include <unicode/brkiter.h>
#include <unicode/locid.h>
#include <unicode/utext.h>

#include <memory>
#include <utility>

#include "text/language.h"

namespace glassjar::ui {
namespace {

// The system says zh_CN where the catalogue says zh-Hans, and zh_TW is neither.
std::pair<std::string, std::string> language_and_script(icu::Locale locale) {
  UErrorCode status = U_ZERO_ERROR;
  locale.addLikelySubtags(status);
  return {locale.getLanguage(), locale.getScript()};
}

}  // namespace

std::string system_language() {
  const std::unique_ptr<SDL_Locale, void (*)(void*)> preferred(SDL_GetPreferredLocales(), SDL_free);
  for (const SDL_Locale* locale = preferred.get(); locale != nullptr && locale->language != nullptr; ++locale) {
    const auto wanted = language_and_script(icu::Locale(locale->language, locale->country));
    for (const LanguageName& name : language_names()) {
      std::string tag(name.tag);
      UErrorCode status = U_ZERO_ERROR;
      if (language_and_script(icu::Locale::forLanguageTag(tag, status)) == wanted) return tag;
    }
  }
  return Language().tag();
}

std::vector<uint32_t> find_word_starts(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer bytes(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
  const std::unique_ptr<icu::BreakIterator> words(
      icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  if (U_FAILURE(status)) return {};
  words->setText(bytes.getAlias(), status);
  std::vector<uint32_t> starts;
  for (int32_t at = words->first(); at != icu::BreakIterator::DONE && at < std::ssize(text); at = words->next()) {
    starts.push_back(at);
  }
  return starts;
}

}  // namespace glassjar::ui
