#include <fmt/format.h>

#include "base/big_endian.h"
#include "classfile/disassembly.h"
#include "messages/bytecode.h"
#include "ui/features/bytecode/listing.h"

namespace glassjar::ui {
namespace {

using Kind = Listing::Place::Kind;
using Role = Listing::Role;

// What follows an entry's tag (JVMS 4.4).
enum class Body : uint8_t { text, four_bytes, eight_bytes, one_index, member, pair, handle, dynamic };

struct EntryKind {
  std::string_view name;
  Body body;
  Message (*help)();
};

EntryKind kind_of(ConstantTag tag) {
  using enum ConstantTag;
  switch (tag) {
    case integer: return {"Integer", Body::four_bytes, msg::pool_integer};
    case float_value: return {"Float", Body::four_bytes, msg::pool_float};
    case long_value: return {"Long", Body::eight_bytes, msg::pool_long};
    case double_value: return {"Double", Body::eight_bytes, msg::pool_double};
    case class_name: return {"Class", Body::one_index, msg::pool_class};
    case string: return {"String", Body::one_index, msg::pool_string};
    case field_ref: return {"Fieldref", Body::member, msg::pool_field};
    case method_ref: return {"Methodref", Body::member, msg::pool_method};
    case interface_method_ref: return {"InterfaceMethodref", Body::member, msg::pool_interface_method};
    case name_and_type: return {"NameAndType", Body::pair, msg::pool_name_and_type};
    case method_handle: return {"MethodHandle", Body::handle, msg::pool_method_handle};
    case method_type: return {"MethodType", Body::one_index, msg::pool_method_type};
    case dynamic: return {"Dynamic", Body::dynamic, msg::pool_dynamic};
    case invoke_dynamic: return {"InvokeDynamic", Body::dynamic, msg::pool_invoke_dynamic};
    case module_name: return {"Module", Body::one_index, msg::pool_module};
    case package_name: return {"Package", Body::one_index, msg::pool_package};
    default: return {"Utf8", Body::text, msg::pool_text};
  }
}

// `ConstantPool` follows the links between entries and does not tell their numbers, so those come from the bytes.
// Calls `visit` with each entry's index and body, and returns what follows the pool.
template <typename Visitor>
const uint8_t* walk_pool(const ClassFile& file, const Visitor& visit) {
  constexpr size_t kPoolStart = 10;
  const uint8_t* at = file.bytes.data() + kPoolStart;
  for (uint16_t index = 1; index < file.pool.size(); ++index) {
    if (file.pool.tag(index) == ConstantTag::unusable) continue;
    visit(index, ++at);
    switch (kind_of(file.pool.tag(index)).body) {
      case Body::text: at += 2 + load_u2(at); break;
      case Body::eight_bytes: at += 8; break;
      case Body::one_index: at += 2; break;
      case Body::handle: at += 3; break;
      default: at += 4;
    }
  }
  return at;
}

void add_entry(Listing& listing, const ClassFile& file, uint16_t index, const uint8_t* body) {
  const EntryKind kind = kind_of(file.pool.tag(index));
  const size_t column = fmt::formatted_size("#{}", file.pool.size());
  Listing::Line& line = listing.add(fmt::format("{:>{}} = ", fmt::format("#{}", index), column), kind.help());
  line.place = {Kind::constant, index};
  line.add(fmt::format("{:<13} ", kind.name));
  switch (kind.body) {
    case Body::one_index: line.add_constant(load_u2(body)); break;
    case Body::member: line.add_constant(load_u2(body)).add(".").add_constant(load_u2(body + 2)); break;
    case Body::pair: line.add_constant(load_u2(body)).add(":").add_constant(load_u2(body + 2)); break;
    case Body::handle: line.add(fmt::format("{}:", body[0])).add_constant(load_u2(body + 1)); break;
    case Body::dynamic:
      line.add(fmt::format("#{}", load_u2(body)), Role::value, {Kind::bootstrap_method, load_u2(body)});
      line.add(":").add_constant(load_u2(body + 2));
      break;
    default: line.add(constant_value(file, index), Role::value); return;
  }
  line.add_comment(constant_value(file, index));
}

}  // namespace

uint16_t super_class_index(const ClassFile& file) {
  constexpr size_t kFlagsAndThisClass = 4;
  return load_u2(walk_pool(file, [](uint16_t, const uint8_t*) {}) + kFlagsAndThisClass);
}

void add_bootstrap_methods(Listing& listing, const ClassFile& file) {
  if (!file.bootstrap_methods.empty()) listing.add("").add("BootstrapMethods:", Role::declaration);
  for (uint32_t index = 0; index < file.bootstrap_methods.size(); ++index) {
    const auto& [handle, arguments] = file.bootstrap_methods[index];
    Listing::Line& line = listing.add(fmt::format("  {}: ", index), msg::pool_bootstrap_method());
    line.add_constant(handle).add(" " + constant_value(file, handle)).place = {Kind::bootstrap_method, index};
    listing.add("    Method arguments:");
    for (const uint16_t argument : arguments) {
      listing.add("      ", msg::pool_bootstrap_argument())
          .add_constant(argument)
          .add(" " + constant_value(file, argument));
    }
  }
}

Listing list_pool(const ClassFile& file) {
  Listing listing;
  listing.add("").add("Constant pool:", Role::declaration);
  walk_pool(file, [&](uint16_t index, const uint8_t* body) { add_entry(listing, file, index, body); });
  add_bootstrap_methods(listing, file);
  return listing;
}

}  // namespace glassjar::ui
