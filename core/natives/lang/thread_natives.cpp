// java.lang.Thread, and parking. Virtual threads are green threads like any other, so there are no continuations.
#include "natives/lang/interruption.h"
#include "natives/lang/platform_threads.h"
#include "natives/milliseconds.h"
#include "natives/natives.h"
#include "runtime/classes/initialization.h"
#include "runtime/threads/java_call.h"

namespace glassjar {
namespace {

constexpr size_t kMaxThreads = 1'000'000;
constexpr int64_t kMinStackBytes = 128 << 10, kMaxStackBytes = 1 << 30;

Result<> start(Runtime& runtime, Object self) {
  if (runtime.scheduler.threads().size() >= kMaxThreads) {
    return raise(kOutOfMemoryError, "unable to create native thread: Glassjar runs at most {} threads", kMaxThreads);
  }
  if (runtime.scheduler.stack_space().is_full())
    return raise(kOutOfMemoryError,
                 "unable to create native thread: the threads' stacks are as large as the heap's limit");
  const auto asked = self.get<Object>("holder").get<int64_t>("stackSize");
  const int64_t bytes = asked > 0 ? std::clamp(asked, kMinStackBytes, kMaxStackBytes) : runtime.options.stack_bytes;
  runtime.scheduler.start(support_method(runtime, "runThread"), static_cast<size_t>(bytes), self.ref());
  return {};
}

Result<> sleep(Thread& thread, int64_t nanos) {
  const bool has_slept = std::exchange(thread.pause, Pause::none) == Pause::sleep;
  if (nanos < 0) return raise(kIllegalArgumentException, "nanosecond timeout value out of range");
  TRY(check_interrupt(thread, "sleep interrupted"));
  if (has_slept) return {};
  return thread.runtime.scheduler.block(thread, Pause::sleep, nanos);
}

Result<> park(Thread& thread, bool is_absolute, int64_t time) {
  const bool has_parked = std::exchange(thread.pause, Pause::none) == Pause::park;
  if (std::exchange(thread.has_permit, false) || has_parked || is_interrupted(thread)) return {};
  if (!is_absolute && time == 0) return thread.runtime.scheduler.block(thread, Pause::park);
  const int64_t nanos = is_absolute && time > 0 ? millis_to_nanos(time) - thread.runtime.host.epoch_nanos() : time;
  if (nanos <= 0) return {};
  return thread.runtime.scheduler.block(thread, Pause::park, nanos);
}

void unpark(Runtime& runtime, Object object) {
  Thread* thread = object ? runtime.scheduler.find(object.ref()) : nullptr;
  if (thread == nullptr) return;
  thread->has_permit = true;
  if (thread->pause == Pause::park) runtime.scheduler.wake(*thread);
}

void interrupt(Runtime& runtime, Object self) {
  unpark(runtime, self);
  Thread* thread = runtime.scheduler.find(self.ref());
  if (thread != nullptr && (thread->pause == Pause::sleep || thread->pause == Pause::wait))
    runtime.scheduler.wake(*thread);
}

Result<int64_t> new_thread_id_counter(Thread& thread) {
  Runtime& runtime = thread.runtime;
  const Class& thread_class = *runtime.classes.boot_loader().find("java/lang/Thread");
  const int64_t address = TRY(runtime.native_memory.allocate(sizeof(int64_t)));
  store(runtime.native_memory.rest_of_block(address).data(),
        get_static<int64_t>(runtime, thread_class, "PRIMORDIAL_TID") + 1);
  return address;
}

// The bindings are the first argument of the innermost runWith.
Object find_scoped_value_bindings(Thread& thread) {
  for (const Frame& frame : thread.stack.frames()) {
    const Method* method = frame.method();
    if (method != nullptr && method->name == "runWith" && method->owner->name.starts_with("java/lang/"))
      return {thread.runtime, Ref{frame.slots[1]}};
  }
  return {};
}

}  // namespace

void add_thread_natives(NativeTable& natives) {
  const auto current = [](Thread& thread) { return Object{thread.runtime, thread.object}; };
  natives.add_leaf("java/lang/Thread.currentThread()Ljava/lang/Thread;", kOnlyReads, current);
  natives.add_leaf("java/lang/Thread.currentCarrierThread()Ljava/lang/Thread;", kOnlyReads, current);
  natives.add("java/lang/Thread.start0()V", [](Runtime& runtime, Object self) { return start(runtime, self); });
  natives.add("java/lang/Thread.yield0()V", [](Runtime& runtime) { runtime.scheduler.yield(); });
  natives.add("java/lang/Thread.onSpinWait()V", [](Runtime& runtime) { runtime.scheduler.yield(); });
  natives.add("java/lang/Thread.sleepNanos0(J)V", [](Thread& thread, int64_t nanos) { return sleep(thread, nanos); });
  natives.add("java/lang/Thread.interrupt0()V", [](Runtime& runtime, Object self) { interrupt(runtime, self); });
  natives.add("java/lang/Thread.holdsLock(Ljava/lang/Object;)Z",
              [](Thread& thread, NonNull object) { return Monitors::holds(thread, object.ref()); });
  natives.add("java/lang/Thread.getThreads()[Ljava/lang/Thread;",
              [](Runtime& runtime) { return new_thread_array(runtime, platform_threads(runtime)); });
  natives.add("java/lang/Thread.getNextThreadIdOffset()J",
              [](Thread& thread) { return new_thread_id_counter(thread); });
  // Every thread gets the same turns, whatever its priority.
  natives.add("java/lang/Thread.setPriority0(I)V",
              [](Object self, int32_t priority) { self.get<Object>("holder").set("priority", priority); });
  natives.add_leaf("java/lang/Thread.scopedValueCache()[Ljava/lang/Object;", kOnlyReads,
                   [](Thread& thread) { return Object{thread.runtime, thread.scoped_value_cache}; });
  natives.add("java/lang/Thread.setScopedValueCache([Ljava/lang/Object;)V",
              [](Thread& thread, Object cache) { thread.scoped_value_cache = cache.ref(); });
  natives.add("java/lang/Thread.findScopedValueBindings()Ljava/lang/Object;",
              [](Thread& thread) { return find_scoped_value_bindings(thread); });
  natives.add_no_op("java/lang/Thread.registerNatives()V");
  natives.add_no_op("java/lang/Thread.clearInterruptEvent()V");
  natives.add_no_op("java/lang/Thread.setNativeName(Ljava/lang/String;)V");
  // Framed, so that its caller's frame holds the bindings.
  natives.add("java/lang/Thread.ensureMaterializedForStackWalk(Ljava/lang/Object;)V", [] {});
  natives.add_no_op("java/lang/VirtualThread.registerNatives()V");
  natives.add("jdk/internal/vm/ContinuationSupport.isSupported0()Z", [] { return false; });

  natives.add("jdk/internal/misc/Unsafe.park(ZJ)V",
              [](Thread& thread, Object, bool is_absolute, int64_t time) { return park(thread, is_absolute, time); });
  natives.add("jdk/internal/misc/Unsafe.unpark(Ljava/lang/Object;)V",
              [](Runtime& runtime, Object, Object thread) { unpark(runtime, thread); });
}

}  // namespace glassjar
