#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What a browser knows of languages, from SDL and ICU.
namespace glassjar::ui {

// The tag of the first of the system's languages that Glassjar speaks, or else of English.
std::string system_language();

// As offsets in bytes.
std::vector<uint32_t> find_word_starts(const std::string& text);

}  // namespace glassjar::ui
