// Object, String, and the bits of floating-point numbers.
#include <bit>

#include "natives/lang/interruption.h"
#include "natives/milliseconds.h"
#include "natives/natives.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/java_call.h"

namespace glassjar {
namespace {

Result<Object> clone(Thread& thread, Framing framing, Object self) {
  Runtime& runtime = thread.runtime;
  const Class& klass = self.klass();
  if (!klass.is_array() &&
      (!klass.is_subtype_of(*runtime.known.cloneable) || runtime.heap.layout(klass.id).strength != Strength::strong)) {
    return raise("java/lang/CloneNotSupportedException", "{}", klass.java_name());
  }
  if (klass.has_finalizer) TRY(framing.require_frame());
  if (!thread.reply) TRY(ensure_room(runtime, runtime.heap.size_of(self.ref())));
  const Object copy{runtime, runtime.heap.clone(self.ref())};
  if (!klass.has_finalizer) return copy;
  return TRY(call_java(thread, support_method(runtime, "finalizable"), {copy})).object(runtime);
}

Result<> wait(Thread& thread, Object self, int64_t millis) {
  if (thread.pause == Pause::none) {
    if (millis < 0) return raise(kIllegalArgumentException, "timeout value is negative");
    if (Monitors::holds(thread, self.ref())) TRY(check_interrupt(thread, {}));
  }
  TRY(thread.runtime.monitors.wait(thread, self.ref(),
                                   millis == 0 ? std::nullopt : std::optional(millis_to_nanos(millis))));
  // A notification must not be lost to an interrupt, which stays pending instead.
  return thread.was_notified ? Result<>{} : check_interrupt(thread, {});
}

}  // namespace

void add_object_natives(NativeTable& natives) {
  natives.add_leaf("java/lang/Object.getClass()Ljava/lang/Class;", kOnlyReads,
                   [](Object self) { return &self.klass(); });
  natives.add_leaf("java/lang/Object.hashCode()I", kOnlyReads,
                   [](Runtime& runtime, Object self) { return runtime.heap.identity_hash(self.ref()); });
  natives.add_leaf("java/lang/Object.clone()Ljava/lang/Object;", kAllocates,
                   [](Thread& thread, Framing framing, Object self) { return clone(thread, framing, self); });
  natives.add("java/lang/Object.notify()V",
              [](Thread& thread, Object self) { return thread.runtime.monitors.notify(thread, self.ref(), 1); });
  natives.add("java/lang/Object.notifyAll()V",
              [](Thread& thread, Object self) { return thread.runtime.monitors.notify(thread, self.ref(), SIZE_MAX); });
  natives.add("java/lang/Object.wait0(J)V",
              [](Thread& thread, Object self, int64_t millis) { return wait(thread, self, millis); });
  natives.add("java/lang/GlassjarRuntime.registerFinalizer(Ljava/lang/Object;)V", [](Thread& thread, Object object) {
    return call_java(thread, "java/lang/ref/Finalizer.register(Ljava/lang/Object;)V", {object});
  });

  natives.add_leaf("java/lang/String.intern()Ljava/lang/String;", kOnlyReads, [](Object self) { return intern(self); });
  natives.add_pure("java/lang/Float.floatToRawIntBits(F)I", [](float value) { return std::bit_cast<int32_t>(value); });
  natives.add_pure("java/lang/Float.intBitsToFloat(I)F", [](int32_t bits) { return std::bit_cast<float>(bits); });
  natives.add_pure("java/lang/Double.doubleToRawLongBits(D)J",
                   [](double value) { return std::bit_cast<int64_t>(value); });
  natives.add_pure("java/lang/Double.longBitsToDouble(J)D", [](int64_t bits) { return std::bit_cast<double>(bits); });
}

}  // namespace glassjar
