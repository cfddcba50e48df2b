#include "classfile/modified_utf8.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace glassjar {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kFirstSupplementary = 0x10000;
constexpr char32_t kLastCodePoint = 0x10FFFF;
constexpr char32_t kHighSurrogates = 0xD800;
constexpr char32_t kLowSurrogates = 0xDC00;

bool is_high_surrogate(char32_t unit) { return (unit & ~0x3FFU) == kHighSurrogates; }
bool is_low_surrogate(char32_t unit) { return (unit & ~0x3FFU) == kLowSurrogates; }

struct Sequence {
  char32_t value;
  size_t length;  // 0 when malformed
};

Sequence first_sequence(std::string_view text) {
  constexpr Sequence kMalformed{.value = kReplacement, .length = 0};
  const auto lead = static_cast<uint8_t>(text.front());
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length == 0) return {.value = lead, .length = 1};
  if (length == 1 || length > 4 || length > text.size()) return kMalformed;
  char32_t value = lead & (0x7FU >> length);
  for (const char letter : text.substr(1, length - 1)) {
    const auto byte = static_cast<uint8_t>(letter);
    if ((byte & 0xC0U) != 0x80) return kMalformed;
    value = (value << 6U) | (byte & 0x3FU);
  }
  return value > kLastCodePoint ? kMalformed : Sequence{.value = value, .length = length};
}

size_t utf8_length(char32_t value) {
  if (value < 0x80) return 1;
  if (value < 0x800) return 2;
  return value < kFirstSupplementary ? 3 : 4;
}

size_t modified_length(char32_t unit) { return unit == 0 ? 2 : utf8_length(unit); }

void append_sequence(std::string& text, char32_t value, size_t length) {
  const uint32_t marker = length == 1 ? 0 : 0xFF00U >> length;
  text += static_cast<char>(marker | (value >> (6 * (length - 1))));
  for (size_t left = length - 1; left > 0; --left) {
    text += static_cast<char>(0x80U | ((value >> (6 * (left - 1))) & 0x3FU));
  }
}

}  // namespace

std::u16string decode_modified_utf8(std::string_view text) {
  std::u16string units;
  units.reserve(text.size());
  while (!text.empty()) {
    const auto [value, length] = first_sequence(text);
    text.remove_prefix(std::max<size_t>(length, 1));
    if (value < kFirstSupplementary) {
      units += static_cast<char16_t>(value);
    } else {
      units += static_cast<char16_t>(kHighSurrogates + ((value - kFirstSupplementary) >> 10U));
      units += static_cast<char16_t>(kLowSurrogates + (value & 0x3FFU));
    }
  }
  return units;
}

std::string encode_modified_utf8(std::u16string_view units) {
  std::string text;
  text.reserve(units.size());
  for (const uint32_t unit : units) append_sequence(text, unit, modified_length(unit));
  return text;
}

// Without an early exit the loop is vectorised.
bool is_plain_ascii(std::string_view text) {
  uint8_t seen = 0;
  for (const char letter : text) seen |= static_cast<uint8_t>(letter) | static_cast<uint8_t>(letter - 1);
  return seen < 0x80;
}

std::string modified_to_utf8(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  const std::u16string units = decode_modified_utf8(text);
  std::string result;
  for (size_t i = 0; i < units.size(); ++i) {
    uint32_t value = units[i];
    const uint32_t next = i + 1 < units.size() ? units[i + 1] : 0U;
    if (is_high_surrogate(value) && is_low_surrogate(next)) {
      value = kFirstSupplementary + ((value - kHighSurrogates) << 10U) + (next - kLowSurrogates);
      ++i;
    } else if (is_high_surrogate(value) || is_low_surrogate(value)) {
      value = kReplacement;
    }
    append_sequence(result, value, utf8_length(value));
  }
  return result;
}

std::string utf8_to_modified(std::string_view text) {
  return is_plain_ascii(text) ? std::string(text) : encode_modified_utf8(decode_modified_utf8(text));
}

bool is_valid_modified_utf8(std::string_view text, OverlongForms overlong) {
  if (is_plain_ascii(text)) return true;
  while (!text.empty()) {
    const auto [value, length] = first_sequence(text);
    if (length == 0 || length == 4 || text.front() == '\0') return false;
    if (length != modified_length(value) && overlong == OverlongForms::refused) return false;
    text.remove_prefix(length);
  }
  return true;
}

}  // namespace glassjar
