#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "text/language.h"

namespace glassjar {

// The language that the runner or an API is asked for, or a problem that lists the known ones. It links them all.
std::expected<Language, std::string> named_language(std::string_view tag);

}  // namespace glassjar
