#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "trace/records/fields.h"

// Records as bytes. A record is its fields, as the `fields` of its namespace lists them. A number is written seven bits
// to the byte, a list after its length, and a variant after its index.
namespace glassjar {

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;
template <typename T>
concept Bytes = std::same_as<T, std::string> || std::same_as<T, std::vector<uint8_t>>;

struct Packer {
  std::vector<uint8_t>& out;

  void pack(Number auto number) {
    auto bits = static_cast<uint32_t>(number);
    for (; bits >= 0x80; bits >>= 7) out.push_back(static_cast<uint8_t>(bits | 0x80));
    out.push_back(static_cast<uint8_t>(bits));
  }
  void pack(const Bytes auto& bytes) {
    pack(bytes.size());
    out.insert(out.end(), bytes.begin(), bytes.end());
  }
  template <typename T>
    requires(sizeof(T) > 1)
  void pack(const std::vector<T>& list) {
    pack(list.size());
    for (const T& element : list) pack(element);
  }
  template <typename T>
  void pack(const std::optional<T>& value) {
    pack(value.has_value());
    if (value) pack(*value);
  }
  template <typename... T>
  void pack(const std::variant<T...>& value) {
    pack(value.index());
    std::visit([&](const auto& held) { pack(held); }, value);
  }
  void pack(const traced::Record auto& record) {
    std::apply([&](const auto&... field) { (pack(field), ...); }, fields(record));
  }
};

struct Unpacker {
  std::span<const uint8_t> rest;
  bool damaged = false;

  uint32_t number() {
    uint32_t bits = 0;
    for (int shift = 0; shift < 32 && !rest.empty(); shift += 7) {
      const uint8_t byte = rest.front();
      rest = rest.subspan(1);
      bits |= uint32_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return bits;
    }
    damaged = true;
    return 0;
  }
  size_t length() {
    const size_t count = number();
    damaged |= count > rest.size();
    return damaged ? 0 : count;
  }

  template <Number T>
  void unpack(T& value) {
    value = static_cast<T>(number());
  }
  void unpack(Bytes auto& bytes) {
    const size_t size = length();
    bytes.assign(rest.data(), rest.data() + size);
    rest = rest.subspan(size);
  }
  template <typename T>
    requires(sizeof(T) > 1)
  void unpack(std::vector<T>& list) {
    list.resize(length());
    for (T& element : list) unpack(element);
  }
  template <typename T>
  void unpack(std::optional<T>& value) {
    if (number() != 0) unpack(value.emplace());
  }
  template <typename... T>
  void unpack(std::variant<T...>& value) {
    const uint32_t index = number();
    damaged |= index >= sizeof...(T);
    uint32_t position = 0;
    ((position++ == index ? unpack(value.template emplace<T>()) : void()), ...);
  }
  void unpack(traced::Record auto& record) {
    std::apply([&](auto&... field) { (unpack(field), ...); }, fields(record));
  }
};

}  // namespace glassjar
