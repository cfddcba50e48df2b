#include "runtime/classes/class.h"

#include <algorithm>
#include <stdexcept>

#include "classfile/descriptor.h"
#include "runtime/classes/loader.h"

namespace glassjar {
namespace {

template <typename Member>
Member* find_member(const NameIndex& index, const std::vector<Member>& members, std::string_view name,
                    std::string_view descriptor) {
  return const_cast<Member*>(
      index.find(members, name, [&](const Member& member) { return member.descriptor == descriptor; }));
}

}  // namespace

bool Method::cannot_be_overridden() const { return flags.is_private() || flags.is_final() || owner->flags.is_final(); }

bool Method::is_signature_polymorphic() const {
  return flags.is_native() && flags.has(AccessFlags::kVarargs) && owner->loader->is_boot() &&
         (owner->name == "java/lang/invoke/MethodHandle" || owner->name == "java/lang/invoke/VarHandle");
}

bool Method::decide_hidden() const {
  known_hidden = owner->is_hidden || owner->is_support || has_vm_annotation("Ljdk/internal/vm/annotation/Hidden;") ||
                 is_signature_polymorphic();
  return *known_hidden;
}

bool Method::has_vm_annotation(std::string_view annotation) const {
  return info->metadata.annotations && !owner->in_program && has_annotation(owner->pool(), info->metadata, annotation);
}

bool Class::declares_instance_body() const {
  return std::ranges::any_of(methods,
                             [](const Method& each) { return !each.flags.is_abstract() && !each.flags.is_static(); });
}

bool Class::is_record() const {
  return file && file->record_components && flags.is_final() && super != nullptr && super->name == "java/lang/Record";
}

const InnerClass* Class::inner_class_entry() const {
  if (!file) return nullptr;
  const auto found = std::ranges::find_if(
      file->inner_classes, [this](const InnerClass& entry) { return pool().text(entry.inner_index) == file->name; });
  return found == file->inner_classes.end() ? nullptr : &*found;
}

std::string_view Class::package() const { return package_of(element().name); }

std::string Class::java_name() const {
  std::string text = dotted(name);
  if (element().is_hidden) text[text.rfind('+')] = '/';
  return text;
}

std::string Class::descriptor() const {
  if (is_primitive()) return {primitive};
  return is_array() ? name : "L" + name + ";";
}

bool Class::is_subtype_by_interface_or_component(const Class& other) const {
  if (other.is_interface()) return std::ranges::contains(all_interfaces, &other);
  return is_array() && component->is_subtype_of(*other.component);
}

bool Class::in_same_package_as(const Class& other) const {
  return loader == other.loader && package() == other.package();
}

Method* Class::declared_method(std::string_view wanted, std::string_view descriptor) const {
  return find_member(method_index, methods, wanted, descriptor);
}

Field* Class::declared_field(std::string_view wanted, std::string_view descriptor) const {
  return find_member(field_index, fields, wanted, descriptor);
}

const Field& Class::field_named(std::string_view wanted) const {
  for (const Class* ancestor : lineage) {
    if (const Field* field = ancestor->field_index.find(ancestor->fields, wanted, [](const Field&) { return true; }))
      return *field;
  }
  throw std::logic_error(fmt::format("the class library has no field {}.{}", name, wanted));
}

}  // namespace glassjar
