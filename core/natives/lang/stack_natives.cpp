// Everything that looks at a stack: stack traces, StackWalker and caller-sensitive methods.
#include "dispatch/dynamic_linking.h"
#include "natives/natives.h"
#include "natives/reflect/members.h"
#include "runtime/classes/class_creation.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/backtrace.h"
#include "runtime/threads/java_call.h"

namespace glassjar {
namespace {

// The modes of StackStreamFactory.
constexpr int32_t kClassInfoOnly = 0x2, kShowHiddenFrames = 0x20, kLiveFrames = 0x100;

bool is_vm_frame(const Frame& frame) { return frame.method() == nullptr || frame.method()->owner->is_support; }

// The first two frames are getCallerClass and the method that asks.
Class* caller_class(const Thread& thread) {
  for (const Frame& frame : thread.stack.frames().subspan(2)) {
    if (frame.method() != nullptr && !only_passes_on(*frame.method())) return frame.method()->owner;
  }
  return nullptr;
}

Object latest_user_defined_loader(Thread& thread) {
  for (const Frame& frame : thread.stack.frames()) {
    if (is_vm_frame(frame)) continue;
    const Object loader{thread.runtime, frame.method()->owner->loader->object};
    if (loader && !loader.is_a("jdk/internal/loader/ClassLoaders$PlatformClassLoader")) return loader;
  }
  return {};
}

Result<Object> stack_trace_of(Thread& thread, Object java_thread) {
  Runtime& runtime = thread.runtime;
  Class& element_class = *TRY(initialized_boot_class(thread, "java/lang/StackTraceElement"));
  const Thread* target = runtime.scheduler.find(java_thread.ref());
  return target != nullptr ? new_stack_trace(*target, element_class) : Object{};
}

Result<Object> stack_traces_of(Thread& thread, Object threads) {
  Runtime& runtime = thread.runtime;
  Class& element_class = *TRY(initialized_boot_class(thread, "java/lang/StackTraceElement"));
  const Object traces = new_array(runtime, array_of(runtime, element_class), threads.length());
  for (int32_t index = 0; index < threads.length(); ++index)
    traces.set_at(index, TRY(stack_trace_of(thread, threads.at(index))));
  return traces;
}

// For each walk in progress, by its anchor: the depth of the next frame.
struct StackWalks {
  ankerl::unordered_dense::map<int64_t, uint32_t> next_depths;
};

Result<int32_t> fetch_frames(Thread& thread, int32_t mode, int64_t anchor, int32_t end, int32_t start, Object buffer) {
  Runtime& runtime = thread.runtime;
  const Class& name_class = *TRY(initialized_boot_class(thread, "java/lang/invoke/ResolvedMethodName"));
  uint32_t& depth = runtime.state<StackWalks>().next_depths[anchor];
  if (start < 0 || depth > thread.stack.depth()) stop_at_damaged_object();
  int32_t index = start;
  for (; depth > 0 && index < std::min(end, buffer.length()); --depth) {
    const Frame& frame = thread.stack.frames()[thread.stack.depth() - depth];
    if (is_vm_frame(frame) || ((mode & kShowHiddenFrames) == 0 && frame.method()->is_hidden())) continue;
    Method& method = *frame.method();
    const Object info = buffer.at(index++);
    if (!info.is_a("java/lang/ClassFrameInfo")) stop_at_damaged_object();
    info.set("flags", (info.get<int32_t>("flags") & ~member_flags::kOfMember) | member_flags::of_annotations(method) |
                          method.flags.bits);
    if ((mode & kClassInfoOnly) != 0) {
      info.set("classOrMemberName", mirror_of(runtime, *method.owner));
    } else {
      info.set("classOrMemberName", new_resolved_method_name(runtime, name_class, method));
      info.set("bci", static_cast<int32_t>(frame.bci()));
    }
  }
  return index - start;
}

Result<Value> walk_stack(Thread& thread, Object walker, int32_t mode, int32_t skip, int32_t end, int32_t start,
                         Object buffer) {
  if ((mode & kLiveFrames) != 0)
    return raise(kUnsupportedOperationException, "Glassjar does not support LiveStackFrame");
  auto& walks = thread.runtime.state<StackWalks>().next_depths;
  const auto anchor = static_cast<int64_t>((thread.id << 32) | thread.stack.depth());
  int32_t count = 0;
  if (thread.reply) {
    walks.erase(anchor);
  } else {
    const auto is_walker = [](const Frame& frame) {
      return is_vm_frame(frame) || frame.method()->owner->name == "java/lang/StackWalker" ||
             frame.method()->owner->name.starts_with("java/lang/StackStreamFactory$");
    };
    const std::span<Frame> frames = thread.stack.frames();
    walks[anchor] = static_cast<uint32_t>(frames.end() - std::ranges::find_if_not(frames, is_walker));
    count = TRY(fetch_frames(thread, mode, anchor, end, start, buffer));
  }
  return call_java(thread, "java/lang/StackStreamFactory$AbstractStackWalker.doStackWalk(JIIII)Ljava/lang/Object;",
                   {walker, anchor, skip, count, start, start + count});
}

BacktraceFrame frame_of(Object info) {
  const auto name = info.get<Object>("classOrMemberName");
  Method* method = name.is_a("java/lang/invoke/ResolvedMethodName") ? method_of_member(name) : nullptr;
  if (method == nullptr) stop_at_damaged_object();
  return {method, info.get<uint32_t>("bci")};
}

}  // namespace

void add_stack_natives(NativeTable& natives) {
  natives.add("java/lang/Throwable.fillInStackTrace(I)Ljava/lang/Throwable;", [](Thread& thread, Object self) {
    fill_in_stack_trace(thread, self);
    return self;
  });
  natives.add("java/lang/NullPointerException.getExtendedNPEMessage()Ljava/lang/String;",
              [](Object self) { return new_optional_string(self.runtime(), null_pointer_message(self)); });
  natives.add("java/lang/StackTraceElement.initStackTraceElements([Ljava/lang/StackTraceElement;Ljava/lang/Object;I)V",
              [](NonNull elements, NonNull backtrace) {
                const std::vector<BacktraceFrame> frames = recorded_frames(backtrace);
                for (size_t index = 0; index < std::min<size_t>(frames.size(), elements.length()); ++index)
                  fill_stack_trace_element(elements.at(index), frames[index]);
              });
  natives.add("java/lang/Thread.getStackTrace0()Ljava/lang/Object;",
              [](Thread& thread, Object self) { return stack_trace_of(thread, self); });
  natives.add("java/lang/Thread.dumpThreads([Ljava/lang/Thread;)[[Ljava/lang/StackTraceElement;",
              [](Thread& thread, NonNull threads) { return stack_traces_of(thread, threads); });

  natives.add("jdk/internal/reflect/Reflection.getCallerClass()Ljava/lang/Class;",
              [](Thread& thread) { return caller_class(thread); });
  natives.add("jdk/internal/misc/VM.latestUserDefinedLoader0()Ljava/lang/ClassLoader;",
              [](Thread& thread) { return latest_user_defined_loader(thread); });

  natives.add("java/lang/StackStreamFactory.checkStackWalkModes()Z", [](Runtime& runtime) {
    const Class& factory = *runtime.classes.boot_loader().find("java/lang/StackStreamFactory");
    return get_static<int32_t>(runtime, factory, "CLASS_INFO_ONLY") == kClassInfoOnly &&
           get_static<int32_t>(runtime, factory, "SHOW_HIDDEN_FRAMES") == kShowHiddenFrames;
  });
  natives.add(
      "java/lang/StackStreamFactory$AbstractStackWalker.callStackWalk(IILjdk/internal/vm/ContinuationScope;Ljdk/"
      "internal/vm/Continuation;II[Ljava/lang/Object;)Ljava/lang/Object;",
      [](Thread& thread, Object self, int32_t mode, int32_t skip, Object, Object, int32_t end, int32_t start,
         NonNull buffer) { return walk_stack(thread, self, mode, skip, end, start, buffer); });
  natives.add("java/lang/StackStreamFactory$AbstractStackWalker.fetchStackFrames(IJIII[Ljava/lang/Object;)I",
              [](Thread& thread, Object, int32_t mode, int64_t anchor, int32_t, int32_t end, int32_t start,
                 NonNull buffer) { return fetch_frames(thread, mode, anchor, end, start, buffer); });
  natives.add("java/lang/StackFrameInfo.expandStackFrameInfo()V", [](Runtime& runtime, Object self) {
    const Method& method = *frame_of(self).method;
    self.set("name", intern(runtime, method.name));
    if (!self.get<Object>("type")) self.set("type", new_string(runtime, method.descriptor));
  });
  natives.add(
      "java/lang/StackTraceElement.initStackTraceElement(Ljava/lang/StackTraceElement;Ljava/lang/StackFrameInfo;)V",
      [](NonNull element, NonNull info) { fill_stack_trace_element(element, frame_of(info)); });
}

}  // namespace glassjar
