// What java.lang.Class asks about a class as a whole.
#include <algorithm>

#include "classfile/descriptor.h"
#include "dispatch/resolution.h"
#include "natives/natives.h"
#include "natives/reflect/members.h"
#include "runtime/classes/access.h"
#include "runtime/classes/class_loading.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/strings.h"

namespace glassjar {
namespace {

Result<Class*> for_name(Thread& thread, Object java_name, bool initialize, Object loader) {
  const std::string name = internal_name_of(java_name);
  if (text_of(java_name).contains('/')) return raise(kClassNotFoundException, "{}", text_of(java_name));
  Class* klass = is_valid_class_name(name)
                     ? TRY(find_class(thread, thread.runtime.classes.loader_of(loader.ref()), name))
                     : nullptr;
  if (klass == nullptr) return raise(kClassNotFoundException, "{}", name);
  if (initialize) TRY(ensure_initialized(thread, *klass));
  return klass;
}

// A nested class and its outer class must both say so.
Result<> check_nesting(const Class& outer, const Class& inner, bool is_member) {
  const auto agrees = [&](const InnerClass& entry) {
    return outer.pool().text(entry.inner_index) == inner.name &&
           (!is_member || (entry.outer_index != 0 && outer.pool().text(entry.outer_index) == outer.name));
  };
  if (outer.file && std::ranges::any_of(outer.file->inner_classes, agrees)) return {};
  return raise(kIncompatibleClassChangeError, "{} and {} disagree on InnerClasses attribute", outer.java_name(),
               inner.java_name());
}

Result<Class*> declaring_class(Thread& thread, Class& klass) {
  const InnerClass* entry = klass.inner_class_entry();
  if (entry == nullptr || entry->outer_index == 0) return nullptr;
  Class* outer = TRY(resolve_class(thread, klass, entry->outer_index));
  TRY(check_nesting(*outer, klass, true));
  return outer;
}

Result<Object> declared_classes(Thread& thread, Class& klass) {
  std::vector<Class*> members;
  for (const InnerClass& entry : klass.file ? std::span(klass.file->inner_classes) : std::span<const InnerClass>{}) {
    if (entry.outer_index == 0 || klass.pool().text(entry.outer_index) != klass.name) continue;
    members.push_back(TRY(resolve_class(thread, klass, entry.inner_index)));
  }
  return new_class_array(thread.runtime, members);
}

Result<Object> enclosing_method(Thread& thread, Class& klass) {
  if (!klass.file || !klass.file->enclosing_method) return Object{};
  Runtime& runtime = thread.runtime;
  const auto [class_index, method_index] = *klass.file->enclosing_method;
  std::array<Object, 3> parts{mirror_of(runtime, *TRY(resolve_class(thread, klass, class_index)))};
  if (method_index != 0) {
    const auto [name, descriptor] = klass.pool().name_and_type(method_index);
    parts[1] = intern(runtime, name);
    parts[2] = intern(runtime, descriptor);
  }
  return new_array_of(runtime, *runtime.known.object, parts);
}

// Those of the listed classes that load. A failure is remembered, so it is not tried twice.
Result<std::vector<Class*>> loadable(Thread& thread, Class& klass, std::span<const uint16_t> indices) {
  std::vector<Class*> loaded;
  for (const uint16_t index : indices) {
    Result<Class*> each = resolve_class(thread, klass, index);
    if (!each && !klass.saved_errors.contains(index)) return Failed(std::move(each.error()));
    if (each && !(*each)->is_array()) loaded.push_back(*each);
  }
  return loaded;
}

Result<Object> nest_members(Thread& thread, Class& klass) {
  Class& host = *TRY(nest_host_of(thread, klass));
  std::vector<Class*> members{&host};
  for (Class* listed : TRY(loadable(thread, host, host.file->nest_members))) {
    if (TRY(nest_host_of(thread, *listed)) == &host) members.push_back(listed);
  }
  return new_class_array(thread.runtime, members);
}

Result<Object> permitted_subclasses(Thread& thread, Class& klass) {
  if (!klass.file || !klass.file->permitted_subclasses) return Object{};
  return new_class_array(thread.runtime, TRY(loadable(thread, klass, *klass.file->permitted_subclasses)));
}

const Metadata& metadata_of(const Class& klass) {
  static constexpr Metadata kNone;
  return klass.file ? klass.file->metadata : kNone;
}

}  // namespace

void add_class_natives(NativeTable& natives) {
  natives.add_no_op("java/lang/Class.registerNatives()V");
  natives.add("java/lang/Class.forName0(Ljava/lang/String;ZLjava/lang/ClassLoader;Ljava/lang/Class;)Ljava/lang/Class;",
              [](Thread& thread, NonNull name, bool initialize, Object loader) {
                return for_name(thread, name, initialize, loader);
              });
  natives.add("java/lang/Class.getPrimitiveClass(Ljava/lang/String;)Ljava/lang/Class;",
              [](Runtime& runtime, NonNull name) -> Result<Class*> {
                for (Class* primitive : runtime.known.primitives) {
                  if (primitive != nullptr && primitive->name == text_of(name)) return primitive;
                }
                return raise(kClassNotFoundException, "{}", text_of(name));
              });
  natives.add_leaf("java/lang/Class.isInstance(Ljava/lang/Object;)Z", kOnlyReads,
                   [](Class& self, Object object) { return object && object.klass().is_subtype_of(self); });
  natives.add_leaf("java/lang/Class.isAssignableFrom(Ljava/lang/Class;)Z", kOnlyReads,
                   [](Class& self, Class& other) { return other.is_subtype_of(self); });
  natives.add_leaf("java/lang/Class.initClassName()Ljava/lang/String;", kWritesAndAllocates,
                   [](Runtime& runtime, Object self) {
                     const Object name = intern(runtime, self.mirrored().java_name());
                     self.set("name", name);
                     return name;
                   });
  natives.add_leaf("java/lang/Class.getSuperclass()Ljava/lang/Class;", kOnlyReads,
                   [](Class& self) { return self.is_interface() ? nullptr : self.super; });
  natives.add("java/lang/Class.getInterfaces0()[Ljava/lang/Class;",
              [](Runtime& runtime, Class& self) { return new_class_array(runtime, self.interfaces); });
  natives.add_leaf("java/lang/Class.isHidden()Z", kOnlyReads, [](Class& self) { return self.is_hidden; });
  natives.add_leaf("java/lang/Class.isRecord0()Z", kOnlyReads, [](Class& self) { return self.is_record(); });
  natives.add_leaf("java/lang/Class.getClassFileVersion0()I", kOnlyReads, [](Runtime& runtime, Class& self) {
    const ClassFile& file = *(self.file ? self : *runtime.known.object).file;
    return static_cast<int32_t>((uint32_t{file.minor_version} << 16) | file.major_version);
  });
  const auto raw_flags = [](Class& self) { return self.is_array() ? 0 : int32_t{self.flags.bits}; };
  natives.add_leaf("java/lang/Class.getClassAccessFlagsRaw0()I", kOnlyReads, raw_flags);
  natives.add_leaf("jdk/internal/reflect/Reflection.getClassAccessFlags(Ljava/lang/Class;)I", kOnlyReads, raw_flags);

  natives.add("java/lang/Class.getDeclaringClass0()Ljava/lang/Class;",
              [](Thread& thread, Class& self) { return declaring_class(thread, self); });
  natives.add("java/lang/Class.getDeclaredClasses0()[Ljava/lang/Class;",
              [](Thread& thread, Class& self) { return declared_classes(thread, self); });
  natives.add("java/lang/Class.getEnclosingMethod0()[Ljava/lang/Object;",
              [](Thread& thread, Class& self) { return enclosing_method(thread, self); });
  natives.add_leaf(
      "java/lang/Class.getSimpleBinaryName0()Ljava/lang/String;", kAllocates, [](Runtime& runtime, Class& self) {
        const InnerClass* entry = self.inner_class_entry();
        return entry != nullptr && entry->name_index != 0 ? intern(runtime, self.pool().utf8(entry->name_index))
                                                          : Object{};
      });
  natives.add("java/lang/Class.getNestHost0()Ljava/lang/Class;",
              [](Thread& thread, Class& self) { return nest_host_of(thread, self); });
  natives.add("java/lang/Class.getNestMembers0()[Ljava/lang/Class;",
              [](Thread& thread, Class& self) { return nest_members(thread, self); });
  natives.add("jdk/internal/reflect/Reflection.areNestMates(Ljava/lang/Class;Ljava/lang/Class;)Z",
              [](Thread& thread, Class& first, Class& second) { return are_nestmates(thread, first, second); });
  natives.add("java/lang/Class.getPermittedSubclasses0()[Ljava/lang/Class;",
              [](Thread& thread, Class& self) { return permitted_subclasses(thread, self); });

  natives.add_leaf(
      "java/lang/Class.getGenericSignature0()Ljava/lang/String;", kAllocates,
      [](Runtime& runtime, Class& self) { return new_optional_string(runtime, metadata_of(self).signature); });
  natives.add("java/lang/Class.getRawAnnotations()[B",
              [](Runtime& runtime, Class& self) { return attribute_bytes(runtime, metadata_of(self).annotations); });
  natives.add("java/lang/Class.getRawTypeAnnotations()[B", [](Runtime& runtime, Class& self) {
    return attribute_bytes(runtime, metadata_of(self).type_annotations);
  });

  natives.add_no_op("java/io/ObjectStreamClass.initNative()V");
  natives.add("java/io/ObjectStreamClass.hasStaticInitializer(Ljava/lang/Class;)Z",
              [](Thread& thread, Class& klass) -> Result<bool> {
                TRY(ensure_initialized(thread, klass));
                return klass.declared_method("<clinit>", "()V") != nullptr;
              });
}

}  // namespace glassjar
