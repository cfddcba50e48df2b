#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/reasons.h"
#include "classfile/class_file.h"
#include "heap/cells.h"
#include "runtime/classes/code.h"
#include "runtime/classes/name_index.h"
#include "runtime/objects/word_map.h"
#include "verify/progress.h"

namespace glassjar {

struct Class;
struct Loader;
struct Module;
class Thread;

struct Field {
  Class* owner;
  const FieldInfo* info;
  std::string_view name, descriptor;
  AccessFlags flags;
  uint32_t offset = 0;  // in an instance or, for a static field, in the class's mirror
};

struct Method {
  static constexpr uint32_t kNoTableSlot = UINT32_MAX;

  Class* owner;
  const MethodInfo* info;
  std::string_view name, descriptor;
  AccessFlags flags;
  uint16_t argument_slots = 0;  // with the receiver
  // Worked out on first use, since every walk of a stack asks. See `is_hidden` and `only_passes_on`.
  mutable std::optional<bool> known_hidden, known_to_pass_on;
  uint32_t table_slot = kNoTableSlot;
  uint32_t id = 0;             // given by the registry on demand
  std::unique_ptr<Code> code;  // made on the first call

  [[nodiscard]] bool is_constructor() const { return name == "<init>"; }
  [[nodiscard]] bool is_initializer() const { return name == "<clinit>"; }
  [[nodiscard]] bool is_synchronized() const { return flags.has(AccessFlags::kSynchronized) && !is_initializer(); }
  // Whether every receiver selects this very method.
  [[nodiscard]] bool cannot_be_overridden() const;
  // JVMS 2.9.3.
  [[nodiscard]] bool is_signature_polymorphic() const;
  // Left out of stack traces.
  [[nodiscard]] bool is_hidden() const { return known_hidden ? *known_hidden : decide_hidden(); }
  // Annotations that speak to the VM count only in the class library.
  [[nodiscard]] bool has_vm_annotation(std::string_view descriptor) const;
  [[nodiscard]] bool decide_hidden() const;
};

// What a constant pool entry resolved to. Its tag says which member is in use.
struct ResolvedConstant {
  union {
    Class* klass = nullptr;
    Field* field;
  };
  Cell object;
};

// JVMS 5.4.3: a failed resolution fails in the same way ever after.
struct SavedError {
  std::string class_name;
  std::optional<std::string> message;
  Cell cause;
  Fault fault = Fault::none;
};

// Where an invokedynamic instruction or a call of a method handle leads: a method made by java.lang.invoke, which
// takes the appendix (a call site, its target or a method type) after the call's own arguments.
struct Invoker {
  Method* method = nullptr;
  Cell appendix;
  Cell call_site;  // for invokedynamic
};

// Where a class of the program came from.
struct Origin {
  bool is_dependency = false;       // from another jar than the main class, or defined by code from one
  bool is_defined_by_code = false;  // rather than found on a class path
};

// JVMS 5.4 and 5.5.
enum class ClassState : uint8_t { loaded, linked, being_initialized, initialized, erroneous };

struct Class {
  // A constant pool index, or an invokedynamic instruction's place.
  using LinkKey = uint64_t;

  ClassId id = 0;
  std::string name;  // "java/lang/String", "[I" or "int"; a hidden class's ends in "+0x…"
  AccessFlags flags;
  ClassState state = ClassState::loaded;
  char primitive = 0;  // the descriptor of a primitive type
  bool is_hidden = false;
  bool is_support = false;  // one of core/java
  bool in_program = false;  // neither from the class library nor spun by it
  bool is_trusted = false;  // from the class library, so not verified
  VerifyProgress verified;
  Origin origin;
  bool has_finalizer = false;
  bool is_alive = true;  // during a full collection
  uint32_t instance_size = 0;
  uint32_t fields_end = 0;  // where a subclass's fields can start
  WordMap instance_words, mirror_words;

  std::unique_ptr<const ClassFile> file;  // none for arrays and primitive types
  Loader* loader = nullptr;
  Module* module = nullptr;
  Cell mirror;

  Class* super = nullptr;
  std::vector<Class*> lineage;  // from Object down to this class
  std::vector<Class*> interfaces;
  std::vector<Class*> all_interfaces;  // direct or not, each once
  Class* component = nullptr;
  Class* array_class = nullptr;
  Class* nest_host = nullptr;
  std::string nest_host_error;

  std::vector<Field> fields;
  std::vector<Method> methods;
  NameIndex field_index, method_index;
  // By table slot: the method that declared the slot, and what this class selects for it (null until first needed).
  std::vector<Method*> table_declarations;
  std::vector<Method*> method_table;

  std::vector<ResolvedConstant> constants;
  ankerl::unordered_dense::map<LinkKey, SavedError> saved_errors;
  ankerl::unordered_dense::map<LinkKey, Invoker> invokers;
  std::vector<Cell> cells;  // weak cells that stay alive as long as the class does

  Thread* initializing_thread = nullptr;
  bool has_waiters = false;
  Cell initialization_error;

  [[nodiscard]] const ConstantPool& pool() const { return file->pool; }
  [[nodiscard]] bool is_interface() const { return flags.is_interface(); }
  [[nodiscard]] bool is_array() const { return component != nullptr; }
  [[nodiscard]] bool is_primitive() const { return primitive != 0; }
  [[nodiscard]] bool is_initialized() const { return state == ClassState::initialized; }
  [[nodiscard]] bool is_record() const;
  // Of an interface: whether it has a default method, or a private instance method.
  [[nodiscard]] bool declares_instance_body() const;
  // Of a nested class: what its own InnerClasses attribute says of it.
  [[nodiscard]] const InnerClass* inner_class_entry() const;
  // An array's innermost component; otherwise the class itself.
  [[nodiscard]] const Class& element() const { return is_array() ? component->element() : *this; }
  [[nodiscard]] std::string_view package() const;
  // As Class.getName has it.
  [[nodiscard]] std::string java_name() const;
  [[nodiscard]] std::string descriptor() const;

  // Reflexive.
  [[nodiscard]] bool is_subclass_of(const Class& other) const {
    const size_t depth = other.lineage.size() - 1;
    return depth < lineage.size() && lineage[depth] == &other;
  }
  // The rule of checkcast, instanceof and aastore.
  [[nodiscard]] bool is_subtype_of(const Class& other) const {
    if (is_subclass_of(other)) return true;
    return (other.is_interface() || other.is_array()) && is_subtype_by_interface_or_component(other);
  }
  [[nodiscard]] bool is_subtype_by_interface_or_component(const Class& other) const;
  // JVMS 5.3: the same package name and the same defining loader.
  [[nodiscard]] bool in_same_package_as(const Class& other) const;

  [[nodiscard]] Method* declared_method(std::string_view name, std::string_view descriptor) const;
  [[nodiscard]] Field* declared_field(std::string_view name, std::string_view descriptor) const;
  // For the VM's own use of the library's fields: the topmost of that name, which no subclass can hide.
  [[nodiscard]] const Field& field_named(std::string_view name) const;
};

using ClassSet = ankerl::unordered_dense::set<const Class*>;

}  // namespace glassjar
