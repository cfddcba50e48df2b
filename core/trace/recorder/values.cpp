#include "trace/recorder/values.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "classfile/descriptor.h"
#include "classfile/java_number.h"
#include "classfile/modified_utf8.h"
#include "runtime/objects/strings.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMaxUnits = 60;

bool is_high_surrogate(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }

std::string as_printable(std::u16string_view units) {
  if (std::ranges::all_of(units, [](char16_t unit) { return unit >= ' ' && unit <= '~'; }))
    return {units.begin(), units.end()};
  return printable(encode_modified_utf8(units));
}

// As a literal of Java's.
std::string quoted(std::u16string_view units, char quote) {
  constexpr std::u16string_view kEscaped = u"\n\t\r\\", kEscapes = u"ntr\\";
  std::u16string escaped;
  for (const char16_t unit : units) {
    const size_t place = kEscaped.find(unit);
    if (place != std::u16string_view::npos || unit == quote) escaped += u'\\';
    escaped += place != std::u16string_view::npos ? kEscapes[place] : unit;
  }
  return quote + as_printable(escaped) + quote;
}

std::u16string units_of(std::span<const uint8_t> bytes, bool is_utf16, size_t count) {
  if (is_utf16) return {reinterpret_cast<const char16_t*>(bytes.data()), std::min(count, bytes.size() / 2)};
  const std::span<const uint8_t> latin1 = bytes.first(std::min(count, bytes.size()));
  return {latin1.begin(), latin1.end()};
}

std::string as_literal(std::u16string units) {
  const bool is_cut = units.size() > kMaxUnits;
  if (is_cut) units.resize(is_high_surrogate(units[kMaxUnits - 1]) ? kMaxUnits - 1 : kMaxUnits);
  return quoted(units, '"') + (is_cut ? "…" : "");
}

std::string type_name(Object mirror) { return short_class_name(traced_name(mirror.mirrored())); }

}  // namespace

std::string traced_name(const Class& klass) {
  const std::string_view name = klass.name;
  const Class& element = klass.element();
  if (!element.is_hidden) return modified_to_utf8(dotted(name));
  return modified_to_utf8(dotted(name.substr(0, name.rfind('+')))) + (klass.is_array() ? ";" : "");
}

std::string traced_name(const Thread& thread) {
  const Object object{thread.runtime, thread.object};
  if (!object) return "";
  const auto name = object.get<Object>("name");
  const std::string text = name ? utf8_of(name) : "";
  return text.empty() ? fmt::format("#{}", object.get<int64_t>("tid")) : text;
}

std::u16string first_units(Object string, size_t count) {
  const WellKnown& known = string.runtime().known;
  return units_of(string.get<Object>(known.string_value).elements<uint8_t>(), string.get<bool>(known.string_coder),
                  count);
}

std::string describe_units(std::span<const uint8_t> bytes, bool is_utf16, size_t count) {
  return as_literal(units_of(bytes, is_utf16, std::min(count, kMaxUnits + 1)));
}

std::string printable_start(Object string) { return as_printable(first_units(string, kMaxUnits)); }

std::string describe_value(Primitive primitive) {
  const Value value = primitive.value;
  switch (primitive.type) {
    case 'Z': return value.as_int() != 0 ? "true" : "false";
    case 'C': return quoted(std::u16string(1, static_cast<char16_t>(value.bits)), '\'');
    case 'J': return fmt::format("{}L", static_cast<int64_t>(value.bits));
    case 'F': {
      const auto number = std::bit_cast<float>(value.as_int());
      return java_number(number) + (std::isfinite(number) ? "f" : "");
    }
    case 'D': return java_number(std::bit_cast<double>(value.bits));
    default: return fmt::to_string(value.as_int());
  }
}

std::string describe_value(Object value) {
  if (!value) return "null";
  if (&value.klass() == value.runtime().known.string) return as_literal(first_units(value, kMaxUnits + 1));
  if (&value.klass() == value.runtime().known.class_class) return type_name(value) + ".class";
  if (const auto primitive = unbox(value)) return describe_value(*primitive);
  return short_class_name(traced_name(value.klass()));
}

bool has_literal(Object value) {
  return !value || &value.klass() == value.runtime().known.string ||
         &value.klass() == value.runtime().known.class_class || unbox(value).has_value();
}

std::string describe_method_type(Object method_type) {
  const auto parameters = method_type.get<Object>("ptypes");
  std::vector<std::string> names;
  names.reserve(parameters.length());
  for (int32_t i = 0; i < parameters.length(); ++i) names.push_back(type_name(parameters.at(i)));
  return fmt::format("({}){}", fmt::join(names, ", "), type_name(method_type.get<Object>("rtype")));
}

}  // namespace glassjar
