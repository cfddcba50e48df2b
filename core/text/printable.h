#pragma once

#include <string>
#include <string_view>

namespace glassjar {

// Valid UTF-8 that cannot steer a terminal or reorder a line: control characters become Java's Unicode escapes.
std::string printable(std::string_view text);

}  // namespace glassjar
