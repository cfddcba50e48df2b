#include "debugger/class_shapes.h"

#include <algorithm>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "debugger/library_contents.h"
#include "trace/recorder/values.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using debug::Declaration;
using Kind = debug::HeapClass::Kind;
using Role = Declaration::Role;

std::string short_name(const Class& klass) { return short_class_name(traced_name(klass)); }

bool is_lambda(const Class& klass) {
  return klass.is_hidden && !klass.is_array() && klass.name.contains("$$Lambda") && !klass.interfaces.empty();
}

// The few fields of the library that are what their object is for.
bool says_what_it_holds(const Field& field) {
  constexpr std::pair<std::string_view, std::string_view> kFields[] = {
      {"java/lang/Throwable", "detailMessage"}, {"java/lang/Thread", "name"},     {"java/lang/Enum", "name"},
      {"java/util/Optional", "value"},          {"java/awt/Point", "x"},          {"java/awt/Point", "y"},
      {"java/time/LocalDate", "year"},          {"java/time/LocalDate", "month"}, {"java/time/LocalDate", "day"}};
  const std::string_view owner = field.owner->name;
  if (std::ranges::contains(kFields, std::pair(owner, field.name))) return true;
  if (owner.starts_with("java/util/concurrent/atomic/")) return field.name == "value" || field.name == "array";
  const bool is_entry = std::ranges::contains(field.owner->all_interfaces, "java/util/Map$Entry", &Class::name);
  return is_entry && (field.name == "key" || field.name == "value" || field.name == "val");
}

// Whether it can hold objects like its own: as they are, in an array, or in one of the library's collections.
bool is_link(const Field& field, const Class& holder) {
  const bool is_collection = field.descriptor.starts_with("Ljava/util/") && !field.descriptor.contains("/function/");
  const std::string_view type = is_collection ? field.info->metadata.signature.value_or("") : field.descriptor;
  const auto is_named = [&](const Class* each) {
    return each->in_program && (type.contains("L" + each->name + ";") || type.contains("L" + each->name + "<"));
  };
  return !field.flags.has(AccessFlags::kSynthetic) &&
         (std::ranges::any_of(holder.lineage, is_named) || std::ranges::any_of(holder.all_interfaces, is_named));
}

// What the method of a lambda's class passes its captured values to. Any other call there converts a value.
std::optional<MemberReference> target_of(const Class& lambda) {
  std::optional<MemberReference> target;
  const auto method = std::ranges::find_if(lambda.methods, [](const Method& each) { return each.name[0] != '<'; });
  if (method == lambda.methods.end() || !method->info->code) return target;
  const ByteSpan code = method->info->code->bytecode;
  for (Bytecode next; next.next_bci < code.size();) {
    next = decode_bytecode(code, next.next_bci);
    if (!is_invoke(next.opcode) || next.opcode == Opcode::invokedynamic) continue;
    const MemberReference called = lambda.pool().member(next.pool_index());
    const bool may_convert =
        package_of(called.class_name) == "java/lang" && (called.name == "valueOf" || called.name.ends_with("Value"));
    if (!may_convert && called.class_name != "java/lang/invoke/MethodHandle") target = called;
  }
  return target;
}

// A lambda's fields are only numbered. They are the first parameters of its body, whose names javac has kept.
void describe_lambda(const Class& lambda, debug::HeapClass& shape) {
  shape.kind = Kind::lambda;
  shape.name = short_name(*lambda.interfaces[0]);
  for (Declaration& field : shape.fields) field.role = Role::captured;
  const std::optional<MemberReference> target = target_of(lambda);
  if (!target) return;
  if (!target->name.starts_with("lambda$")) {
    shape.description =
        short_class_name(target->class_name) + "::" + (target->name == "<init>" ? "new" : printable(target->name));
    return;
  }
  const Class* host = lambda.loader->find(target->class_name);
  const Method* body = host != nullptr ? host->declared_method(target->name, target->descriptor) : nullptr;
  if (body == nullptr || !body->info->code) return;
  const CodeAttribute& code = *body->info->code;
  if (code.line_at(0) >= 0) shape.description = fmt::format("{}:{}", short_name(*host), code.line_at(0));
  uint32_t slot = 0;
  for (Declaration& field : shape.fields) {
    if (slot == 0 && !body->flags.is_static()) field.name = "this";
    for (const LocalVariable& variable : code.variables) {
      if (variable.slot != slot || variable.start != 0) continue;
      field.name = printable(variable.name);
      field.signature = generic_type_of(*body, variable);
    }
    slot += slot_count(field.descriptor);
  }
}

}  // namespace

Declaration declaration_of(const Field& field) {
  constexpr std::string_view kCaptured = "val$";
  Declaration declaration{.name = printable(field.name),
                          .descriptor = std::string(field.descriptor),
                          .signature = std::string(field.info->metadata.signature.value_or("")),
                          .owner = short_name(*field.owner),
                          .place = field.offset};
  if (!field.owner->in_program) {
    if (!says_what_it_holds(field)) declaration.role = Role::internal;
  } else if (field.flags.has(AccessFlags::kSynthetic)) {
    declaration.role = field.name.starts_with("this$")     ? Role::outer
                       : field.name.starts_with(kCaptured) ? Role::captured
                                                           : Role::internal;
    if (declaration.role == Role::captured) declaration.name.erase(0, kCaptured.size());
  } else if (field.flags.has(AccessFlags::kEnum)) {
    declaration.role = Role::internal;
  }
  return declaration;
}

debug::HeapClass shape_of(const Class& klass) {
  debug::HeapClass shape{.name = short_name(klass), .kind = contents_kind(klass), .in_program = klass.in_program};
  if (klass.is_array()) {
    shape.kind = Kind::array;
    shape.element_type = klass.name[1];
    return shape;
  }
  for (const Class* ancestor : klass.lineage) {
    for (const Field& field : ancestor->fields) {
      if (field.flags.is_static()) continue;
      shape.fields.emplace_back(declaration_of(field)).is_link = !klass.is_hidden && is_link(field, klass);
    }
  }
  if (is_lambda(klass)) {
    describe_lambda(klass, shape);
  } else if (const InnerClass* entry = klass.inner_class_entry(); entry != nullptr && entry->name_index == 0) {
    shape.description = short_name(klass.interfaces.empty() ? *klass.super : *klass.interfaces[0]);
  }
  return shape;
}

// Nothing else needs that table, so the class file's reader does not keep it. It is among the attributes that follow
// the bytecode and the exception handlers (JVMS 4.7.3).
std::string_view generic_type_of(const Method& method, const LocalVariable& variable) {
  const ClassFile& file = *method.owner->file;
  const ByteSpan code = method.info->code->bytecode;
  const auto text_at = [&](uint16_t index) {
    return file.pool.tag(index) == ConstantTag::utf8 ? file.pool.utf8(index) : "";
  };
  ByteReader input(file.bytes);
  input.seek(static_cast<size_t>(code.data() - file.bytes.data()) + code.size());
  input.take(size_t{8} * input.u2());
  for (size_t attributes = input.count(6); attributes > 0; --attributes) {
    const std::string_view name = text_at(input.u2());
    ByteReader table(input.take(input.u4()));
    for (size_t entries = name == "LocalVariableTypeTable" ? table.count(10) : 0; entries > 0; --entries) {
      const uint16_t start = table.u2();
      table.take(4);
      const std::string_view signature = text_at(table.u2());
      if (table.u2() == variable.slot && start == variable.start) return signature;
    }
  }
  return "";
}

std::string short_method_name(const Method& method) {
  return short_method_name(traced_name(*method.owner), method.name, method.descriptor,
                           method.flags.has(AccessFlags::kVarargs));
}

}  // namespace glassjar
