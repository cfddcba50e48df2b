#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassjar {

// The texts of the messages in one language. What a translation lacks is said in English.
class Language {
 public:
  // English, whose texts are built in.
  Language() = default;
  // A translation, as tools/messages/compile.ts wrote it.
  explicit Language(std::string_view compiled);

  // "en", "zh-Hans".
  [[nodiscard]] const std::string& tag() const { return tag_; }
  // With its placeholders and backticks. `count` chooses among plural forms. Empty for an unknown id.
  [[nodiscard]] std::string_view text(std::string_view id, uint64_t count = 1) const;

 private:
  std::string tag_ = "en";
  std::map<std::string, std::vector<std::string>, std::less<>> forms_;
  std::vector<uint8_t> form_by_count_;
};

// While one lives, the messages that its thread makes are worded in that language. Without one they are English.
class Speaking {
 public:
  explicit Speaking(const Language& language);
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking();

 private:
  const Language* outer_;
};

const Language& spoken_language();

struct LanguageName {
  std::string_view tag, own_name;  // "th", "ไทย"
};
// English first, then each folder of messages/.
std::vector<LanguageName> language_names();
// None for a tag that `language_names` lacks. The page fetches its one translation, and does not link this.
std::optional<Language> built_in_language(std::string_view tag);

}  // namespace glassjar
