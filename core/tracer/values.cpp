#include "tracer/values.h"

#include <bit>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/strings.h"
#include "trace/spelling.h"

namespace glassjar {
namespace {

constexpr size_t kMaxQuoted = 60;

std::string quoted(Object string) {
  const std::u16string units = first_units(string, kMaxQuoted + 1);
  return fmt::format("\"{}\"{}", modified_to_utf8(encode_modified_utf8(units.substr(0, kMaxQuoted))),
                     units.size() > kMaxQuoted ? "..." : "");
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
  const std::span<uint8_t> bytes = string.get<Object>(known.string_value).elements<uint8_t>();
  const bool is_utf16 = string.get<bool>(known.string_coder);
  if (is_utf16) return {reinterpret_cast<const char16_t*>(bytes.data()), std::min(count, bytes.size() / 2)};
  const std::span<uint8_t> latin1 = bytes.first(std::min(count, bytes.size()));
  return {latin1.begin(), latin1.end()};
}

std::string describe_value(Primitive primitive) {
  const Value value = primitive.value;
  switch (primitive.type) {
    case 'Z': return value.as_int() != 0 ? "true" : "false";
    case 'C':
      return fmt::format("'{}'",
                         modified_to_utf8(encode_modified_utf8(std::u16string(1, static_cast<char16_t>(value.bits)))));
    case 'J': return fmt::format("{}L", static_cast<int64_t>(value.bits));
    case 'F': return fmt::format("{}f", std::bit_cast<float>(value.as_int()));
    case 'D': return fmt::format("{}d", std::bit_cast<double>(value.bits));
    default: return fmt::format("{}", value.as_int());
  }
}

std::string describe_value(Object value) {
  if (!value) return "null";
  if (&value.klass() == value.runtime().known.string) return quoted(value);
  if (&value.klass() == value.runtime().known.class_class) return type_name(value) + ".class";
  if (const auto primitive = unbox(value)) return describe_value(*primitive);
  return "an instance of " + short_class_name(traced_name(value.klass()));
}

std::string describe_method_type(Object method_type) {
  const auto parameters = method_type.get<Object>("ptypes");
  std::string text = "(";
  for (int32_t i = 0; i < parameters.length(); ++i) text += (i > 0 ? ", " : "") + type_name(parameters.at(i));
  return text + ")" + type_name(method_type.get<Object>("rtype"));
}

}  // namespace glassjar
