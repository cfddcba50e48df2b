#include "launch/named_language.h"

#include <utility>
#include <vector>

#include "messages/launch.h"

namespace glassjar {

std::expected<Language, std::string> named_language(std::string_view tag) {
  if (auto language = built_in_language(tag)) return *std::move(language);
  std::vector<std::string> known;
  for (const LanguageName& name : language_names()) known.emplace_back(name.tag);
  return std::unexpected(msg::launch_unknown_language({.tag = code(tag), .known = known}).plain());
}

}  // namespace glassjar
