// java.lang.System: the standard streams, the clocks, copying arrays, and halting.
#include "natives/intrinsics/vectors.h"
#include "natives/milliseconds.h"
#include "natives/natives.h"
#include "runtime/objects/strings.h"

namespace glassjar {
namespace {

void set_stream(Runtime& runtime, std::string_view field, Object stream) {
  set_static(runtime, *runtime.classes.boot_loader().find("java/lang/System"), field, stream);
}

std::string_view kind_of(const Class& array) {
  return array.component->is_primitive() ? std::string_view(array.component->name) : "object array";
}

[[gnu::noinline]] Result<> check_array_types(const Class& from, const Class& to) {
  if (!from.is_array())
    return raise(kArrayStoreException, "arraycopy: source type {} is not an array", from.java_name());
  if (!to.is_array())
    return raise(kArrayStoreException, "arraycopy: destination type {} is not an array", to.java_name());
  if (from.component->primitive == to.component->primitive) return {};
  return raise(kArrayStoreException, "arraycopy: type mismatch: can not copy {}[] into {}[]", kind_of(from),
               kind_of(to));
}

[[gnu::cold]] Failed out_of_bounds(Object from, int32_t from_index, Object to, int32_t to_index, int32_t count) {
  const auto bad_index = [](std::string_view which, int64_t index, Object array) {
    return raise(kArrayIndexOutOfBounds, "arraycopy: {} index {} out of bounds for {}[{}]", which, index,
                 kind_of(array.klass()), array.length());
  };
  if (from_index < 0) return bad_index("source", from_index, from);
  if (to_index < 0) return bad_index("destination", to_index, to);
  if (count < 0) return raise(kArrayIndexOutOfBounds, "arraycopy: length {} is negative", count);
  if (count > from.length() - from_index) return bad_index("last source", int64_t{from_index} + count, from);
  return bad_index("last destination", int64_t{to_index} + count, to);
}

[[gnu::noinline]] Result<> copy_checking_each(Object from, int32_t from_index, Object to, int32_t to_index,
                                              int32_t count) {
  const Class& given = *from.klass().component;
  const Class& wanted = *to.klass().component;
  for (int32_t done = 0; done < count; ++done) {
    const Object element = from.at(from_index + done);
    if (!element || element.klass().is_subtype_of(wanted)) {
      to.set_at(to_index + done, element);
    } else if (wanted.is_subtype_of(given)) {
      return raise(kArrayStoreException,
                   "arraycopy: element type mismatch: can not cast one of the elements of {}[] to the type of the "
                   "destination array, {}",
                   given.java_name(), wanted.java_name());
    } else {
      return raise(kArrayStoreException, "arraycopy: type mismatch: can not copy {}[] into {}[]", given.java_name(),
                   wanted.java_name());
    }
  }
  return {};
}

[[gnu::always_inline]] inline Result<> copy_array(Heap& heap, Object from, int32_t from_index, Object to,
                                                  int32_t to_index, int32_t count) {
  const Layout& layout = heap.layout(heap.class_id(from.ref()));
  const bool same_class = heap.class_id(from.ref()) == heap.class_id(to.ref());
  if (!same_class || layout.kind < Layout::Kind::reference_array) TRY(check_array_types(from.klass(), to.klass()));
  if ((from_index | to_index | count) < 0 || count > from.length() - from_index || count > to.length() - to_index) {
    return out_of_bounds(from, from_index, to, to_index, count);
  }
  if (!same_class && !from.klass().is_subtype_of(to.klass()))
    return copy_checking_each(from, from_index, to, to_index, count);

  const auto offset = [&](int32_t index) {
    return kElementsOffset + (static_cast<uint32_t>(index) << layout.element_shift);
  };
  move_bytes(heap.address(to.ref(), offset(to_index)), heap.address(from.ref(), offset(from_index)),
             static_cast<size_t>(count) << layout.element_shift);
  if (layout.kind == Layout::Kind::reference_array) heap.remember_range(to.ref(), offset(to_index), count);
  return {};
}

}  // namespace

void add_system_natives(NativeTable& natives) {
  natives.add_no_op("java/lang/System.registerNatives()V");
  natives.add("java/lang/System.setIn0(Ljava/io/InputStream;)V",
              [](Runtime& runtime, Object stream) { set_stream(runtime, "in", stream); });
  natives.add("java/lang/System.setOut0(Ljava/io/PrintStream;)V",
              [](Runtime& runtime, Object stream) { set_stream(runtime, "out", stream); });
  natives.add("java/lang/System.setErr0(Ljava/io/PrintStream;)V",
              [](Runtime& runtime, Object stream) { set_stream(runtime, "err", stream); });
  natives.add_leaf("java/lang/System.currentTimeMillis()J", kOnlyReads,
                   [](Runtime& runtime) { return runtime.host.epoch_nanos() / kNanosPerMilli; });
  natives.add_leaf("java/lang/System.nanoTime()J", kOnlyReads,
                   [](Runtime& runtime) { return runtime.host.monotonic_nanos(); });
  natives.add_leaf("jdk/internal/misc/VM.getNanoTimeAdjustment(J)J", kOnlyReads,
                   [](Runtime& runtime, int64_t seconds) -> int64_t {
                     constexpr int64_t kMaxDistance = int64_t{1} << 32;
                     const int64_t now = runtime.host.epoch_nanos();
                     const int64_t now_seconds = now / std::nano::den;
                     if (seconds <= now_seconds - kMaxDistance || seconds >= now_seconds + kMaxDistance) return -1;
                     return ((now_seconds - seconds) * std::nano::den) + (now % std::nano::den);
                   });
  natives.add_leaf(
      "java/lang/System.identityHashCode(Ljava/lang/Object;)I", kOnlyReads,
      [](Runtime& runtime, Object object) { return object ? runtime.heap.identity_hash(object.ref()) : 0; });
  natives.add_leaf("java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V", kWrites,
                   [](Runtime& runtime, NonNull from, int32_t from_index, NonNull to, int32_t to_index, int32_t count) {
                     return copy_array(runtime.heap, from, from_index, to, to_index, count);
                   });
  natives.add("java/lang/System.mapLibraryName(Ljava/lang/String;)Ljava/lang/String;",
              [](Runtime& runtime, NonNull name) { return new_string(runtime, "lib" + text_of(name) + ".so"); });

  natives.add_no_op("java/lang/Shutdown.beforeHalt()V");
  natives.add("java/lang/Shutdown.halt0(I)V", [](Thread& thread, int32_t code) -> Result<> {
    thread.runtime.exit_code = code;
    return thread.runtime.scheduler.block(thread, Pause::sleep);
  });
}

}  // namespace glassjar
