#include "text/printable.h"

#include <fmt/format.h>

#include "classfile/modified_utf8.h"

namespace glassjar {
namespace {

bool steers_text(char16_t unit) {
  const bool control = unit < 0x20 || (unit >= 0x7F && unit <= 0x9F);
  const bool separator_or_direction = unit == 0x061C || unit == 0x200E || unit == 0x200F ||
                                      (unit >= 0x2028 && unit <= 0x202E) || (unit >= 0x2066 && unit <= 0x2069);
  return control || separator_or_direction;
}

}  // namespace

std::string printable(std::string_view text) {
  std::u16string units;
  for (const char16_t unit : decode_modified_utf8(text)) {
    if (steers_text(unit)) {
      units += decode_modified_utf8(fmt::format("\\u{:04x}", static_cast<unsigned>(unit)));
    } else {
      units += unit;
    }
  }
  return modified_to_utf8(encode_modified_utf8(units));
}

}  // namespace glassjar
