#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "classfile/opcodes.h"

namespace glassjar {

struct U2 {
  int value;
};

// Bytes written as a list of opcodes, single bytes, `U2{...}` values and other such lists.
struct Bytes : std::vector<uint8_t> {
  struct Part : std::vector<uint8_t> {
    Part(int byte) : vector{static_cast<uint8_t>(byte)} {}
    Part(Opcode opcode) : vector{static_cast<uint8_t>(opcode)} {}
    Part(U2 pair) : vector{static_cast<uint8_t>(pair.value >> 8), static_cast<uint8_t>(pair.value)} {}
    Part(const std::vector<uint8_t>& bytes) : vector(bytes) {}
  };
  Bytes() = default;
  Bytes(std::initializer_list<Part> parts) {
    for (const Part& part : parts) insert(end(), part.begin(), part.end());
  }
};

inline Bytes u4(int64_t value) { return {U2{static_cast<int>(value >> 16)}, U2{static_cast<int>(value)}}; }

// A two-byte count, then the items.
inline Bytes table(const std::vector<Bytes>& items) {
  Bytes bytes{U2{static_cast<int>(items.size())}};
  for (const Bytes& item : items) bytes.insert(bytes.end(), item.begin(), item.end());
  return bytes;
}

struct MethodSketch {
  int flags = AccessFlags::kStatic;
  std::string name = "m", descriptor = "()V";
  int max_stack = 4, max_locals = 4;
  Bytes code;
  std::vector<ExceptionHandler> handlers;
  std::vector<Bytes> frames, code_attributes;
};

// Writes the class `T`, with whatever faults a test asks for.
class ClassBuilder {
 public:
  int version = kJava25, minor_version = 0;
  int flags = AccessFlags::kPublic | AccessFlags::kSuper;
  std::string name = "T", super_name = "java/lang/Object";
  std::vector<Bytes> interfaces, fields, methods, attributes;

  U2 constant(ConstantTag tag, const Bytes& body) {
    pool_ = {pool_, static_cast<int>(tag), body};
    return {pool_size_++};
  }
  U2 utf8(std::string_view text) {
    return constant(ConstantTag::utf8,
                    {U2{static_cast<int>(text.size())}, std::vector<uint8_t>(text.begin(), text.end())});
  }
  U2 class_named(std::string_view name) { return constant(ConstantTag::class_name, {utf8(name)}); }
  U2 member(std::string_view owner, std::string_view name, std::string_view descriptor) {
    const U2 name_and_type = constant(ConstantTag::name_and_type, {utf8(name), utf8(descriptor)});
    return constant(descriptor.starts_with('(') ? ConstantTag::method_ref : ConstantTag::field_ref,
                    {class_named(owner), name_and_type});
  }
  Bytes attribute(std::string_view name, const Bytes& body) { return {utf8(name), u4(std::ssize(body)), body}; }

  void add_field(int field_flags, std::string_view name, std::string_view descriptor,
                 const std::vector<Bytes>& field_attributes = {}) {
    fields.push_back({U2{field_flags}, utf8(name), utf8(descriptor), table(field_attributes)});
  }

  void add_method(MethodSketch method) {
    std::vector<Bytes> handlers;
    for (const auto [start, end, handler, type] : method.handlers) {
      handlers.push_back({U2{start}, U2{end}, U2{handler}, U2{type}});
    }
    if (!method.frames.empty()) method.code_attributes.push_back(attribute("StackMapTable", table(method.frames)));
    const Bytes code{U2{method.max_stack}, U2{method.max_locals}, u4(std::ssize(method.code)),
                     method.code,          table(handlers),       table(method.code_attributes)};
    methods.push_back({U2{method.flags}, utf8(method.name), utf8(method.descriptor),
                       method.code.empty() ? table({}) : table({attribute("Code", code)})});
  }

  Bytes bytes() {
    const Bytes body{U2{flags},     class_named(name), class_named(super_name), table(interfaces),
                     table(fields), table(methods),    table(attributes)};
    return {u4(0xCAFEBABE), U2{minor_version}, U2{version}, U2{pool_size_}, pool_, body};
  }

  auto read() { return read_class_file(bytes(), {.expected_name = "T"}); }

 private:
  Bytes pool_;
  int pool_size_ = 1;
};

}  // namespace glassjar
