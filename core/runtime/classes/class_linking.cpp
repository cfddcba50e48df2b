#include "runtime/classes/class_linking.h"

#include "classfile/descriptor.h"
#include "dispatch/overriding.h"
#include "dispatch/resolution.h"
#include "runtime/classes/class_loading.h"
#include "runtime/classes/descriptions.h"
#include "verify/verifier.h"

namespace glassjar {
namespace {

// Answers the verifier by loading classes, and keeps the failure that stopped it.
class LoadingHierarchy final : public ClassHierarchy {
 public:
  LoadingHierarchy(Thread& thread, Class& verified) : thread_(thread), verified_(verified) {}

  std::optional<Facts> facts(std::string_view name) override {
    const Class* klass = load(name);
    if (klass == nullptr) return {};
    return Facts{klass->is_interface(), klass->super != nullptr ? std::string_view(klass->super->name) : ""};
  }

  std::optional<bool> is_subclass(std::string_view name, std::string_view ancestor_name) override {
    const Class* ancestor = load(ancestor_name);
    const Class* klass = ancestor != nullptr ? load(name) : nullptr;
    if (klass == nullptr) return {};
    return klass->is_subclass_of(*ancestor);
  }

  std::optional<std::string_view> common_superclass(std::string_view first_name,
                                                    std::string_view second_name) override {
    const Class* common = load(first_name);
    const Class* second = common != nullptr ? load(second_name) : nullptr;
    if (second == nullptr) return {};
    while (!second->is_subclass_of(*common)) common = common->super;
    return common->name;
  }

  std::optional<bool> is_protected_elsewhere(std::string_view owner, std::string_view name,
                                             std::string_view descriptor) override {
    const auto is_elsewhere = [&](const auto* member) {
      return member != nullptr && member->flags.is_protected() && !verified_.in_same_package_as(*member->owner);
    };
    for (const Class* ancestor = verified_.super; ancestor != nullptr; ancestor = ancestor->super) {
      if (ancestor->name != owner) continue;
      return descriptor.starts_with('(') ? is_elsewhere(lookup_method(*ancestor, name, descriptor).method)
                                         : is_elsewhere(lookup_field(*ancestor, name, descriptor));
    }
    return false;
  }

  Failed failure() { return Failed(std::move(*failure_)); }

 private:
  const Class* load(std::string_view name) {
    if (name == verified_.name) return &verified_;
    if (failure_) return nullptr;
    Result<Class*> loaded = load_class(thread_, *verified_.loader, name);
    if (loaded) return *loaded;
    failure_ = std::move(loaded.error());
    return nullptr;
  }

  Thread& thread_;
  Class& verified_;
  std::optional<Failure> failure_;
};

Result<> verify(Thread& thread, Class& klass) {
  // A hidden class is verified under its own name: the name in its file may also be that of an ordinary class.
  std::unique_ptr<const ClassFile> renamed;
  if (klass.is_hidden)
    renamed = read_class_file(klass.file->bytes, {.trusted = true, .hidden_name = klass.name}).value();
  LoadingHierarchy hierarchy(thread, klass);
  const auto verdict = verify_class(renamed ? *renamed : *klass.file, hierarchy, klass.verified);
  if (verdict) return {};
  if (verdict.error().error_class.empty()) return hierarchy.failure();
  return raise(verdict.error().error_class, "{}", verdict.error().message);
}

// A method and the one it overrides must mean the same classes by the names in their descriptor.
Result<> constrain_override(Runtime& runtime, const Class& klass, const Method& selected, const Method& overridden) {
  const Class& below = *selected.owner;
  const Class& above = *overridden.owner;
  const auto type = runtime.classes.constraints().impose(selected.descriptor, *below.loader, *above.loader);
  if (!type) return {};
  if (above.is_interface()) {
    return raise(
        kLinkageError,
        "loader constraint violation in interface itable initialization for class {}: when selecting method '{}' "
        "the class loader {} for super interface {}, and the class loader {} of the selected method's {}, {} have "
        "different Class objects for the type {} used in the signature ({}; {})",
        klass.java_name(), describe(overridden), describe(runtime, *above.loader), above.java_name(),
        describe(runtime, *below.loader), describe_kind(below), below.java_name(), dotted(*type),
        describe_origin_with_parent(runtime, above), describe_origin_with_parent(runtime, below));
  }
  return raise(
      kLinkageError,
      "loader constraint violation for class {}: when selecting overriding method '{}' the class loader {} of the "
      "selected method's type {}, and the class loader {} for its super type {} have different Class objects for "
      "the type {} used in the signature ({}; {})",
      klass.java_name(), describe(selected), describe(runtime, *below.loader), below.java_name(),
      describe(runtime, *above.loader), above.java_name(), dotted(*type), describe_origin_with_parent(runtime, below),
      describe_origin_with_parent(runtime, above));
}

Result<> constrain_overrides(Runtime& runtime, const Class& klass) {
  // The JDK's own loaders agree among themselves, since each package belongs to one of them.
  if (klass.loader->is_builtin || klass.is_interface()) return {};
  for (const Method& method : klass.methods) {
    if (method.table_slot == Method::kNoTableSlot) continue;
    for (const Class* ancestor = klass.super; ancestor != nullptr; ancestor = ancestor->super) {
      const Method* overridden = ancestor->declared_method(method.name, method.descriptor);
      if (overridden == nullptr || !can_override(method, *overridden)) continue;
      TRY(constrain_override(runtime, klass, method, *overridden));
      break;
    }
  }
  for (Class* interface : klass.all_interfaces) {
    for (Method& declared : interface->methods) {
      if (declared.flags.is_static() || !declared.flags.is_public()) continue;
      if (const auto selected = select_method(klass, declared))
        TRY(constrain_override(runtime, klass, *selected->method, declared));
    }
  }
  return {};
}

}  // namespace

Result<> link_class(Thread& thread, Class& klass) {
  if (klass.state != ClassState::loaded) return {};
  if (klass.super != nullptr) TRY(link_class(thread, *klass.super));
  for (Class* interface : klass.interfaces) TRY(link_class(thread, *interface));
  if (!klass.is_trusted) {
    TRY(verify(thread, klass));
    TRY(constrain_overrides(thread.runtime, klass));
  }
  klass.state = ClassState::linked;
  return {};
}

}  // namespace glassjar
