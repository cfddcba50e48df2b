#include "runtime/objects/strings.h"

#include <algorithm>

#include "classfile/modified_utf8.h"

namespace glassjar {
namespace {

constexpr int8_t kLatin1 = 0, kUtf16 = 1;

Object wrap(Runtime& runtime, const void* bytes, size_t size, int8_t coder) {
  const Object value = new_byte_array(runtime, {static_cast<const uint8_t*>(bytes), size});
  const Object string = new_object(runtime, *runtime.known.string);
  string.set(runtime.known.string_value, value);
  string.set(runtime.known.string_coder, coder);
  return string;
}

template <typename Maker>
Object intern_with(Runtime& runtime, std::string_view text, Maker make) {
  if (const auto found = runtime.interned_strings.find(text); found != runtime.interned_strings.end()) {
    return {runtime, found->second};
  }
  const Object string = make();
  runtime.interned_strings.emplace(text, runtime.heap.cells().add(string.ref(), Cells::Hold::weak));
  return string;
}

}  // namespace

Object new_string(Runtime& runtime, std::string_view modified_utf8) {
  if (is_plain_ascii(modified_utf8)) return wrap(runtime, modified_utf8.data(), modified_utf8.size(), kLatin1);
  const std::u16string units = decode_modified_utf8(modified_utf8);
  if (std::ranges::any_of(units, [](char16_t unit) { return unit > 0xFF; })) {
    return wrap(runtime, units.data(), units.size() * sizeof(char16_t), kUtf16);
  }
  const std::vector<uint8_t> latin1(units.begin(), units.end());
  return wrap(runtime, latin1.data(), latin1.size(), kLatin1);
}

Object new_optional_string(Runtime& runtime, const std::optional<std::string_view>& modified_utf8) {
  return modified_utf8 ? new_string(runtime, *modified_utf8) : Object{};
}

Object new_string_from_utf8(Runtime& runtime, std::string_view utf8) {
  return new_string(runtime, utf8_to_modified(utf8));
}

Object new_string_array(Runtime& runtime, std::span<const std::string> utf8) {
  const Object array = new_array(runtime, *runtime.known.string, utf8.size());
  for (size_t index = 0; index < utf8.size(); ++index) array.set_at(index, new_string_from_utf8(runtime, utf8[index]));
  return array;
}

Object intern(Runtime& runtime, std::string_view modified_utf8) {
  return intern_with(runtime, modified_utf8, [&] { return new_string(runtime, modified_utf8); });
}

Object intern(Object string) {
  const WellKnown& known = string.runtime().known;
  const std::span<char> bytes = string.get<Object>(known.string_value).elements<char>();
  const std::string_view in_place(bytes.data(), bytes.size());
  if (string.get<int8_t>(known.string_coder) == kLatin1 && is_plain_ascii(in_place))
    return intern_with(string.runtime(), in_place, [&] { return string; });
  return intern_with(string.runtime(), text_of(string), [&] { return string; });
}

std::string text_of(Object string) {
  const WellKnown& known = string.runtime().known;
  const std::span<uint8_t> bytes = string.get<Object>(known.string_value).elements<uint8_t>();
  if (string.get<int8_t>(known.string_coder) == kUtf16) {
    return encode_modified_utf8({reinterpret_cast<const char16_t*>(bytes.data()), bytes.size() / sizeof(char16_t)});
  }
  const std::string_view latin1(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return is_plain_ascii(latin1) ? std::string(latin1)
                                : encode_modified_utf8(std::u16string(bytes.begin(), bytes.end()));
}

std::optional<std::string> optional_text_of(Object string) {
  if (!string) return {};
  return text_of(string);
}

std::string utf8_of(Object string) { return modified_to_utf8(text_of(string)); }

std::string internal_name_of(Object string) {
  std::string name = text_of(string);
  std::ranges::replace(name, '.', '/');
  return name;
}

}  // namespace glassjar
