// java.lang.ref, and what Runtime says of the heap.
#include <algorithm>

#include "natives/natives.h"

namespace glassjar {
namespace {

bool cleaners_are_busy(const Thread& asking) {
  return std::ranges::any_of(asking.runtime.scheduler.threads(), [&](const auto& entry) {
    const Thread& thread = *entry.second;
    return &thread != &asking && thread.is_runnable && thread.is_housekeeper;
  });
}

}  // namespace

void add_reference_natives(NativeTable& natives) {
  const auto refers_to = [](Object self, Object object) {
    return self.get<Object>(self.runtime().heap.reference_fields().referent) == object;
  };
  const auto clear = [](Object self) { self.set(self.runtime().heap.reference_fields().referent, Object{}); };
  natives.add_leaf("java/lang/ref/Reference.refersTo0(Ljava/lang/Object;)Z", kOnlyReads, refers_to);
  natives.add_leaf("java/lang/ref/PhantomReference.refersTo0(Ljava/lang/Object;)Z", kOnlyReads, refers_to);
  natives.add_leaf("java/lang/ref/Reference.clear0()V", kWrites, clear);
  natives.add_leaf("java/lang/ref/PhantomReference.clear0()V", kWrites, clear);
  natives.add("java/lang/ref/Reference.hasReferencePendingList()Z",
              [](Runtime& runtime) { return runtime.heap.has_pending_references(); });
  natives.add("java/lang/ref/Reference.getAndClearReferencePendingList()Ljava/lang/ref/Reference;",
              [](Runtime& runtime) { return Object{runtime, runtime.heap.take_pending_references()}; });
  natives.add("java/lang/ref/Reference.waitForReferencePendingList()V", [](Thread& thread) -> Result<> {
    if (thread.runtime.heap.has_pending_references()) return {};
    return thread.runtime.scheduler.block(thread, Pause::references);
  });
  natives.add("java/lang/ref/Finalizer.isFinalizationEnabled()Z", [] { return true; });
  natives.add_no_op("java/lang/ref/Finalizer.reportComplete(Ljava/lang/Object;)V");
  natives.add("java/lang/GlassjarRuntime.cleanersAreBusy()Z", [](Thread& thread) { return cleaners_are_busy(thread); });

  natives.add("java/lang/Runtime.gc()V", [](Runtime& runtime) {
    runtime.collect_fully();
    runtime.scheduler.yield();  // to the thread that enqueues references
  });
  natives.add("java/lang/Runtime.maxMemory()J", [](Runtime& runtime) { return runtime.heap.max_bytes(); });
  natives.add("java/lang/Runtime.totalMemory()J", [](Runtime& runtime) {
    return runtime.host.repeatably(static_cast<int64_t>(runtime.heap.committed_bytes()));
  });
  natives.add("java/lang/Runtime.freeMemory()J", [](Runtime& runtime) {
    return runtime.host.repeatably(static_cast<int64_t>(runtime.heap.committed_bytes() - runtime.heap.used_bytes()));
  });
}

}  // namespace glassjar
