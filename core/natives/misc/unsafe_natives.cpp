// What jdk.internal.misc.Unsafe says of classes and their layout.
#include <algorithm>

#include "natives/natives.h"
#include "natives/reflect/members.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/strings.h"

namespace glassjar {
namespace {

Result<Object> allocate_instance(Thread& thread, Framing framing, Class& klass) {
  Runtime& runtime = thread.runtime;
  if (klass.is_interface() || klass.flags.is_abstract())
    return raise("java/lang/InstantiationException", "{}", klass.java_name());
  if (&klass == runtime.known.class_class) return raise("java/lang/IllegalAccessException", "{}", klass.java_name());
  if (!klass.is_initialized()) {
    TRY(framing.require_frame());
    TRY(ensure_initialized(thread, klass));
  }
  TRY(ensure_room(runtime, klass.instance_size));
  return new_object(runtime, klass);
}

Result<const Field*> field_of_kind(Object reflected, bool is_static) {
  const Field& field = reflected_field(reflected);
  if (field.flags.is_static() != is_static) return raise(kIllegalArgumentException);
  return &field;
}

Result<const Layout*> array_layout(Runtime& runtime, const Class& klass) {
  if (!klass.is_array()) return raise(kIllegalArgumentException, "{} is not an array class", klass.java_name());
  return &runtime.heap.layout(klass.id);
}

}  // namespace

void add_unsafe_natives(NativeTable& natives) {
  natives.add_no_op("jdk/internal/misc/Unsafe.registerNatives()V");
  natives.add_leaf(
      "jdk/internal/misc/Unsafe.allocateInstance(Ljava/lang/Class;)Ljava/lang/Object;", kAllocates,
      [](Thread& thread, Framing framing, Object, Class& klass) { return allocate_instance(thread, framing, klass); });
  natives.add("jdk/internal/misc/Unsafe.throwException(Ljava/lang/Throwable;)V",
              [](Object, NonNull exception) -> Result<> { return fail(failure::Throw{exception.ref()}); });
  natives.add("jdk/internal/misc/Unsafe.objectFieldOffset0(Ljava/lang/reflect/Field;)J",
              [](Object, NonNull field) -> Result<int64_t> { return TRY(field_of_kind(field, false))->offset; });
  natives.add("jdk/internal/misc/Unsafe.staticFieldOffset0(Ljava/lang/reflect/Field;)J",
              [](Object, NonNull field) -> Result<int64_t> { return TRY(field_of_kind(field, true))->offset; });
  natives.add("jdk/internal/misc/Unsafe.staticFieldBase0(Ljava/lang/reflect/Field;)Ljava/lang/Object;",
              [](Object, NonNull field) -> Result<Class*> { return TRY(field_of_kind(field, true))->owner; });
  natives.add("jdk/internal/misc/Unsafe.objectFieldOffset1(Ljava/lang/Class;Ljava/lang/String;)J",
              [](Object, Class& klass, NonNull name) -> Result<int64_t> {
                const auto found = std::ranges::find(klass.fields, text_of(name), &Field::name);
                if (found == klass.fields.end()) return raise(kInternalError);
                return found->offset;
              });
  natives.add_leaf("jdk/internal/misc/Unsafe.shouldBeInitialized0(Ljava/lang/Class;)Z", kOnlyReads,
                   [](Object, Class& klass) { return !klass.is_initialized(); });
  natives.add("jdk/internal/misc/Unsafe.ensureClassInitialized0(Ljava/lang/Class;)V",
              [](Thread& thread, Object, Class& klass) { return ensure_initialized(thread, klass); });
  natives.add_leaf("jdk/internal/misc/Unsafe.arrayBaseOffset0(Ljava/lang/Class;)I", kOnlyReads,
                   [](Runtime& runtime, Object, Class& klass) -> Result<int32_t> {
                     TRY(array_layout(runtime, klass));
                     return kElementsOffset;
                   });
  natives.add_leaf("jdk/internal/misc/Unsafe.arrayIndexScale0(Ljava/lang/Class;)I", kOnlyReads,
                   [](Runtime& runtime, Object, Class& klass) -> Result<int32_t> {
                     return 1 << TRY(array_layout(runtime, klass))->element_shift;
                   });
  // -1 says that the load average cannot be had.
  natives.add("jdk/internal/misc/Unsafe.getLoadAverage0([DI)I", [] { return -1; });
}

}  // namespace glassjar
