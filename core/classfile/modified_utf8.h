#pragma once

#include <string>
#include <string_view>

// JVMS 4.4.7: UTF-16 units written one by one as UTF-8 would, with two bytes for U+0000.
namespace glassjar {

// A malformed byte becomes U+FFFD. Standard UTF-8's four-byte sequences are understood too.
std::u16string decode_modified_utf8(std::string_view text);
std::string encode_modified_utf8(std::u16string_view units);

// Whether it has only bytes 1 to 127, which mean the same in every encoding here.
bool is_plain_ascii(std::string_view text);

// Always valid UTF-8: a lone surrogate becomes U+FFFD.
std::string modified_to_utf8(std::string_view text);
std::string utf8_to_modified(std::string_view text);

// Class files before version 48 may spend more bytes on a character than it needs.
enum class OverlongForms : bool { refused, allowed };

bool is_valid_modified_utf8(std::string_view text, OverlongForms overlong = OverlongForms::refused);

}  // namespace glassjar
