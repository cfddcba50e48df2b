#include "dispatch/resolution.h"

#include <algorithm>

#include "dispatch/overriding.h"
#include "dispatch/resolution_errors.h"
#include "dispatch/saved_errors.h"
#include "runtime/classes/access.h"
#include "runtime/classes/class_loading.h"

namespace glassjar {
namespace {

// Such a method answers to every descriptor.
Method* find_signature_polymorphic(const Class& klass, std::string_view name) {
  if (!klass.name.starts_with("java/lang/invoke/")) return nullptr;
  const auto found = std::ranges::find(klass.methods, name, &Method::name);
  return found != klass.methods.end() && found->is_signature_polymorphic() ? const_cast<Method*>(&*found) : nullptr;
}

// JVMS 5.4.3.2. There can be exponentially many ways to one interface, so each is searched only once.
Field* search_for_field(const Class& klass, std::string_view name, std::string_view descriptor, ClassSet& searched) {
  if (Field* declared = klass.declared_field(name, descriptor)) return declared;
  for (const Class* interface : klass.interfaces) {
    if (!searched.insert(interface).second) continue;
    if (Field* inherited = search_for_field(*interface, name, descriptor, searched)) return inherited;
  }
  return klass.super != nullptr ? search_for_field(*klass.super, name, descriptor, searched) : nullptr;
}

// The one maximally specific method with a body, or else any of them.
Method* lookup_in_superinterfaces(const Class& klass, std::string_view name, std::string_view descriptor) {
  const std::vector<Method*> candidates = maximally_specific_methods(klass, name, descriptor);
  const auto has_body = [](const Method* method) { return !method->flags.is_abstract(); };
  if (std::ranges::count_if(candidates, has_body) == 1) return *std::ranges::find_if(candidates, has_body);
  return candidates.empty() ? nullptr : candidates.front();
}

// JVMS 5.4.4.
template <typename Member>
Result<> check_access(Thread& thread, const SymbolicMember& reference, Member& member) {
  Class& accessor = *reference.accessor;
  if (TRY(can_access_member(thread, accessor, reference.referenced, *member.owner, member.flags))) return {};
  return inaccessible(thread.runtime, accessor, member);
}

// JVMS 5.3.4: a type in the member's descriptor on which the two classes' loaders disagree.
template <typename Member>
auto impose_constraints(Runtime& runtime, const Class& accessor, const Member& member) {
  return runtime.classes.constraints().impose(member.descriptor, *accessor.loader, *member.owner->loader);
}

bool names_right_kind_of_type(const SymbolicMember& reference, ReferenceKind kind) {
  const bool is_interface = reference.referenced.is_interface();
  const ReferenceKind misfit = is_interface ? ReferenceKind::invoke_virtual : ReferenceKind::invoke_interface;
  return kind != misfit && reference.is_interface_reference == is_interface;
}

Result<> check_fits_call(const SymbolicMember& reference, Method& method, ReferenceKind kind) {
  const Class& referenced = reference.referenced;
  if (method.is_constructor() && method.owner != &referenced) return no_such_constructor(reference);
  const Class* caller = reference.accessor;
  if (kind == ReferenceKind::invoke_special && referenced.is_interface() && caller != nullptr &&
      caller != &referenced && !std::ranges::contains(caller->interfaces, &referenced)) {
    return indirect_superinterface(reference);
  }
  if (method.flags.is_static() != (kind == ReferenceKind::invoke_static))
    return wrong_kind_of_member(reference, method, kind);
  return {};
}

// Only its own class may set a final field, and since Java 9 only in an initialiser.
bool may_set_final(const Method& method, const Field& field) {
  if (field.owner != method.owner) return false;
  return field.owner->file->major_version < kJava9 ||
         (field.flags.is_static() ? method.is_initializer() : method.is_constructor());
}

}  // namespace

Result<Class*> resolve_class(Thread& thread, Class& from, uint16_t index) {
  if (Class* resolved = from.constants[index].klass) return resolved;
  return resolve_consistently(thread.runtime, from, index, [&]() -> Result<Class*> {
    Class* klass = TRY(load_class(thread, *from.loader, from.pool().text(index)));
    // Modules export nothing until they are defined, which takes Java code.
    if (thread.runtime.has_booted) TRY(check_class_access(thread.runtime, from, *klass));
    return from.constants[index].klass = klass;
  });
}

Result<SymbolicMember> symbolic_member(Thread& thread, Class& from, uint16_t index) {
  const MemberReference member = from.pool().member(index);
  Class* referenced = TRY(resolve_class(thread, from, member.class_index));
  return SymbolicMember{&from, *referenced, member.name, member.descriptor,
                        from.pool().tag(index) == ConstantTag::interface_method_ref};
}

Field* lookup_field(const Class& klass, std::string_view name, std::string_view descriptor) {
  // Most are declared where they are named, and the set is not free to make.
  if (Field* declared = klass.declared_field(name, descriptor)) return declared;
  ClassSet searched;
  return search_for_field(klass, name, descriptor, searched);
}

Result<Field*> resolve_field(Thread& thread, const SymbolicMember& reference) {
  Field* field = lookup_field(reference.referenced, reference.name, reference.descriptor);
  if (field == nullptr) return no_such_field(reference);
  if (reference.accessor == nullptr) return field;
  TRY(check_access(thread, reference, *field));
  if (const auto type = impose_constraints(thread.runtime, *reference.accessor, *field))
    return broken_constraint(thread.runtime, *reference.accessor, *field, *type);
  return field;
}

Resolution lookup_method(const Class& klass, std::string_view name, std::string_view descriptor) {
  Resolution resolution;
  // Step 2: the type itself, then its superclasses. Of Object's methods, an interface has only the public instance
  // ones.
  for (const Class* each = &klass; each != nullptr; each = each->super) {
    resolution.searched.push_back(each);
    Method* found = find_signature_polymorphic(*each, name);
    if (found == nullptr) found = each->declared_method(name, descriptor);
    if (found == nullptr) continue;
    if (each == &klass || !klass.is_interface() || (found->flags.is_public() && !found->flags.is_static())) {
      resolution.method = found;
      return resolution;
    }
  }
  // Step 3: its superinterfaces.
  resolution.searched.append_range(klass.all_interfaces);
  resolution.method = lookup_in_superinterfaces(klass, name, descriptor);
  return resolution;
}

Result<Resolution> resolve_method(Thread& thread, const SymbolicMember& reference, ReferenceKind kind) {
  // Step 1: a class's method must be named in a class, and an interface's in an interface.
  if (!names_right_kind_of_type(reference, kind)) return wrong_kind_of_type(reference, kind);
  Resolution resolution = lookup_method(reference.referenced, reference.name, reference.descriptor);
  if (resolution.method == nullptr) return no_such_method(reference, std::move(resolution.searched));
  Method& method = *resolution.method;
  if (reference.accessor != nullptr) {
    const bool is_array_clone = reference.referenced.is_array() && method.name == "clone";  // public: JLS 10.7
    if (!is_array_clone) TRY(check_access(thread, reference, method));
    if (const auto type = impose_constraints(thread.runtime, *reference.accessor, method))
      return broken_constraint(thread.runtime, reference, method, *type);
  }
  TRY(check_fits_call(reference, method, kind));
  return resolution;
}

Result<Field*> link_field_access(Thread& thread, const Method& method, uint16_t index, ReferenceKind kind) {
  const SymbolicMember reference = TRY(symbolic_member(thread, *method.owner, index));
  Field*& field = method.owner->constants[index].field;
  if (field == nullptr) field = TRY(resolve_field(thread, reference));
  const bool wants_static = kind == ReferenceKind::get_static || kind == ReferenceKind::put_static;
  if (field->flags.is_static() != wants_static) return wrong_kind_of_member(reference, *field);
  const bool is_update = kind == ReferenceKind::put_field || kind == ReferenceKind::put_static;
  if (is_update && field->flags.is_final() && !may_set_final(method, *field))
    return final_field_update(reference, *field, method);
  return field;
}

}  // namespace glassjar
