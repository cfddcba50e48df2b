#include "classfile/class_attributes.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include "classfile/attribute_list.h"
#include "classfile/flag_checks.h"
#include "classfile/name_checks.h"
#include "classfile/try.h"

namespace glassjar {
namespace {

using enum ConstantTag;

Parsed<InnerClass> read_inner_class(ClassInput& input) {
  InnerClass entry{};
  entry.inner_index = TRY(input.index_of(class_name, "inner_class_info_index {} has bad constant type"));
  entry.outer_index = TRY(input.optional_index_of(class_name, "outer_class_info_index {} has bad constant type"));
  TRY(input.require(entry.outer_index == 0 || !input.pool().text(entry.outer_index).starts_with('['),
                    "Outer class is an array class"));
  entry.name_index = TRY(input.optional_index_of(utf8, "inner_name_index {} has bad constant type"));
  TRY(input.require(entry.inner_index != entry.outer_index, "Class is both outer and inner class"));
  entry.flags = TRY(checked_inner_class_flags(input, input.u2()));
  return entry;
}

// Whether going outwards from some class leads back to it.
bool nests_in_a_circle(const ClassFile& file) {
  struct Link {
    std::string_view outer;
    const Link* first_reached_from = nullptr;
  };
  std::map<std::string_view, Link> links;
  for (const InnerClass& entry : file.inner_classes) {
    if (entry.outer_index != 0) links.try_emplace(file.pool.text(entry.inner_index), file.pool.text(entry.outer_index));
  }
  for (auto start = links.begin(); start != links.end(); ++start) {
    auto at = start;
    for (; at != links.end() && at->second.first_reached_from == nullptr; at = links.find(at->second.outer)) {
      at->second.first_reached_from = &start->second;
    }
    if (at != links.end() && at->second.first_reached_from == &start->second) return true;
  }
  return false;
}

// A table that contradicts itself is dropped, as HotSpot drops it, so that reflection cannot go round in circles.
Parsed<> check_inner_classes(const ClassInput& input) {
  ClassFile& file = input.file();
  const auto key = [](const InnerClass& entry) {
    return std::tuple(entry.inner_index, entry.outer_index, entry.name_index, entry.flags.bits);
  };
  std::vector<InnerClass> sorted = file.inner_classes;
  std::ranges::sort(sorted, {}, key);
  TRY(input.require(!input.is_at_least(kJava5) || std::ranges::adjacent_find(sorted, {}, key) == sorted.end(),
                    "Duplicate entry in InnerClasses attribute"));
  if (std::ranges::adjacent_find(sorted, {}, &InnerClass::inner_index) != sorted.end() || nests_in_a_circle(file)) {
    file.inner_classes.clear();
  }
  return {};
}

Parsed<> read_inner_classes(ClassInput& input, const Attribute& attribute) {
  input.expect(attribute.length);
  input.file().inner_classes.resize(input.count(8));
  for (InnerClass& entry : input.file().inner_classes) entry = TRY(read_inner_class(input));
  if (!input.options().trusted) TRY(check_inner_classes(input));
  TRY(input.require(is_at_end_of(input, attribute) || !input.is_at_least(kJava5),
                    "Wrong InnerClasses attribute length"));
  // Some old compilers wrote a length that disagrees with the count. It still says where the next attribute starts.
  input.rewind_to(attribute.start);
  input.take(attribute.length);
  return {};
}

Parsed<EnclosingMethod> read_enclosing_method(ClassInput& input) {
  const uint16_t class_index =
      TRY(input.optional_index_of(class_name, "Invalid or out-of-bounds class index in EnclosingMethod attribute"));
  TRY(input.require(class_index != 0, "Invalid class index in EnclosingMethod attribute"));
  const uint16_t method_index =
      TRY(input.optional_index_of(name_and_type, "Invalid or out-of-bounds method index in EnclosingMethod attribute"));
  return EnclosingMethod{.class_index = class_index, .name_and_type_index = method_index};
}

// JVMS 4.4, table C.
bool is_loadable(ConstantTag tag) {
  return (tag >= integer && tag <= string) || (tag >= method_handle && tag <= dynamic);
}

Parsed<> read_bootstrap_methods(ClassInput& input, const Attribute& attribute, uint32_t used) {
  input.expect(attribute.length);
  TRY(input.require(attribute.length >= 2, "Invalid BootstrapMethods attribute length {}", attribute.length));
  input.file().bootstrap_methods.resize(input.count(4));
  TRY(input.require(input.file().bootstrap_methods.size() >= used, "Short length on BootstrapMethods"));
  for (BootstrapMethod& method : input.file().bootstrap_methods) {
    method.handle_index = TRY(input.index_of(method_handle, "bootstrap_method_index {} has bad constant type"));
    const uint16_t count = input.u2();
    TRY(input.require(input.position() - attribute.start + (size_t{2} * count) <= attribute.length,
                      "Invalid BootstrapMethods num_bootstrap_methods or num_bootstrap_arguments value"));
    method.arguments.resize(count);
    for (uint16_t& index : method.arguments) {
      index = input.u2();
      TRY(input.require(is_loadable(input.pool().tag(index)), "argument_index {} has bad constant type", index));
    }
  }
  return input.require(is_at_end_of(input, attribute), "Bad length on BootstrapMethods");
}

Parsed<std::vector<uint16_t>> read_class_list(ClassInput& input, const Attribute& attribute, const char* bad_entry) {
  input.expect(attribute.length);
  std::vector<uint16_t> classes(input.count(2));
  for (uint16_t& index : classes) index = TRY(input.index_of(class_name, bad_entry));
  TRY(input.require(is_at_end_of(input, attribute), "Wrong {} attribute length", attribute.name));
  return classes;
}

Parsed<> read_record(ClassInput& input, const Attribute& attribute) {
  input.expect(attribute.length);
  for (RecordComponent& component : input.file().record_components.emplace(input.count(6))) {
    component.name = TRY(input.utf8("Invalid constant pool index {} for name in Record attribute"));
    TRY(check_field_name(input, component.name));
    component.descriptor = TRY(input.utf8("Invalid constant pool index {} for descriptor in Record attribute"));
    TRY(check_field_descriptor(input, component.name, component.descriptor));
    for (AttributeList list(input, AttributeOwner::record_component); list.has_next();) {
      TRY(list.read_metadata(TRY(list.next()), component.metadata));
    }
  }
  return input.require(is_at_end_of(input, attribute), "Record attribute has wrong length");
}

Parsed<> read_nest(ClassInput& input, const AttributeList& list, const Attribute& attribute) {
  const bool is_host = attribute.kind == AttributeKind::nest_host;
  TRY(input.require(!list.has_seen(is_host ? AttributeKind::nest_members : AttributeKind::nest_host),
                    "Conflicting {} and {} attributes", is_host ? "NestMembers" : "NestHost", attribute.name));
  if (is_host) {
    input.file().nest_host = TRY(input.index_of(class_name, "Nest-host class_info_index {} has bad constant type"));
  } else {
    input.file().nest_members =
        TRY(read_class_list(input, attribute, "Nest member class_info_index {} has bad constant type"));
  }
  return {};
}

Parsed<> read_permitted_subclasses(ClassInput& input, const Attribute& attribute) {
  if (input.file().flags.is_final()) {
    return input.fail_with(kClassFormatError, "PermittedSubclasses attribute in final class file {}", input.name());
  }
  input.file().permitted_subclasses =
      TRY(read_class_list(input, attribute, "Permitted subclass class_info_index {} has bad constant type"));
  return {};
}

}  // namespace

Parsed<> read_class_attributes(ClassInput& input, uint32_t bootstrap_methods_used) {
  ClassFile& file = input.file();
  for (AttributeList list(input, AttributeOwner::class_file); list.has_next();) {
    const Attribute attribute = TRY(list.next());
    switch (attribute.kind) {
      case AttributeKind::source_file:
        file.source_file = TRY(input.utf8("Invalid SourceFile attribute at constant pool index {}"));
        break;
      case AttributeKind::inner_classes: TRY(read_inner_classes(input, attribute)); break;
      case AttributeKind::enclosing_method: file.enclosing_method = TRY(read_enclosing_method(input)); break;
      case AttributeKind::bootstrap_methods:
        TRY(read_bootstrap_methods(input, attribute, bootstrap_methods_used));
        break;
      case AttributeKind::nest_host:
      case AttributeKind::nest_members: TRY(read_nest(input, list, attribute)); break;
      case AttributeKind::record: TRY(read_record(input, attribute)); break;
      case AttributeKind::permitted_subclasses: TRY(read_permitted_subclasses(input, attribute)); break;
      default: TRY(list.read_metadata(attribute, file.metadata));
    }
  }
  return input.require(file.bootstrap_methods.size() >= bootstrap_methods_used, "Missing BootstrapMethods attribute");
}

}  // namespace glassjar
