// The native methods of core/java.
#include "classfile/modified_utf8.h"
#include "dispatch/resolution.h"
#include "natives/lang/launch_target.h"
#include "natives/management/launch_time.h"
#include "natives/natives.h"
#include "natives/reflect/members.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/backtrace.h"
#include "runtime/threads/java_call.h"

namespace glassjar {
namespace {

void write_error(Runtime& runtime, std::string_view text) {
  runtime.host.write(Stream::err, {reinterpret_cast<const uint8_t*>(text.data()), text.size()});
}

Result<> construct_exception(Thread& thread, Object exception, Object message, Object cause) {
  Method* constructor = exception.klass().declared_method("<init>", message ? "(Ljava/lang/String;)V" : "()V");
  if (constructor == nullptr) return raise(kNoSuchMethodError, "{}.<init>", exception.klass().java_name());
  TRY(call_java(thread, *constructor, message ? Arguments{exception, message} : Arguments{exception}));
  if (cause) exception.set("cause", cause);
  return {};
}

// The class library cannot print yet.
void describe_early_failure(Runtime& runtime, Object thrown) {
  for (Object previous; thrown && thrown != previous; previous = std::exchange(thrown, thrown.get<Object>("cause"))) {
    std::string text = fmt::format("{}: {}\n", thrown.klass().java_name(),
                                   optional_text_of(thrown.get<Object>("detailMessage")).value_or(""));
    if (const auto backtrace = thrown.get<Object>("backtrace")) {
      for (const BacktraceFrame& frame : recorded_frames(backtrace))
        text += fmt::format("\tat {}.{}\n", frame.method->owner->java_name(), frame.method->name);
    }
    write_error(runtime, modified_to_utf8(text));
  }
}

Result<> set_unsafe_constants(Thread& thread) {
  // Its initialiser sets them all to zero.
  const Class& constants = *TRY(initialized_boot_class(thread, "jdk/internal/misc/UnsafeConstants"));
  set_static(thread.runtime, constants, "ADDRESS_SIZE0", int32_t{sizeof(int64_t)});
  set_static(thread.runtime, constants, "PAGE_SIZE", int32_t{4096});
  set_static(thread.runtime, constants, "UNALIGNED_ACCESS", true);
  return {};
}

void add_runtime_natives(NativeTable& natives) {
  natives.add("java/lang/GlassjarRuntime.allocate(Ljava/lang/String;)Ljava/lang/Object;",
              [](Thread& thread, Object name) { return new_object(thread, text_of(name)); });
  natives.add("java/lang/GlassjarRuntime.construct(Ljava/lang/Throwable;Ljava/lang/String;Ljava/lang/Throwable;)V",
              [](Thread& thread, Object exception, Object message, Object cause) {
                return construct_exception(thread, exception, message, cause);
              });
  natives.add("java/lang/GlassjarRuntime.writeError(Ljava/lang/String;)V",
              [](Runtime& runtime, Object text) { write_error(runtime, utf8_of(text)); });
  natives.add("java/lang/GlassjarRuntime.beginInitialization(Ljava/lang/Class;)Z",
              [](Thread& thread, Class& klass) { return begin_initialization(thread, klass); });
  natives.add("java/lang/GlassjarRuntime.initializeSupertypes(Ljava/lang/Class;)V",
              [](Thread& thread, Class& klass) { return initialize_supertypes(thread, klass); });
  natives.add("java/lang/GlassjarRuntime.runInitializer(Ljava/lang/Class;)V",
              [](Thread& thread, Class& klass) { return run_initializer(thread, klass); });
  natives.add("java/lang/GlassjarRuntime.endInitialization(Ljava/lang/Class;Ljava/lang/Throwable;)V",
              [](Thread& thread, Class& klass, Object error) { end_initialization(thread, klass, error); });
  natives.add("java/lang/GlassjarRuntime.resolveClass(Ljava/lang/Class;I)V",
              [](Thread& thread, Class& owner, int32_t index) {
                return resolve_class(thread, owner, static_cast<uint16_t>(index));
              });
  natives.add("java/lang/GlassjarRuntime.exit(Ljava/lang/Thread;)V",
              [](Thread& thread, Object self) { return call_java(thread, "java/lang/Thread.exit()V", {self}); });
  natives.add("java/lang/GlassjarRuntime.detach()V", [](Thread& thread) { thread.runtime.scheduler.detach(thread); });
}

void add_launcher_natives(NativeTable& natives) {
  natives.add("java/lang/GlassjarLauncher.initialize(Ljava/lang/Class;)V",
              [](Thread& thread, Class& klass) { return ensure_initialized(thread, klass); });
  natives.add("java/lang/GlassjarLauncher.setUnsafeConstants()V",
              [](Thread& thread) { return set_unsafe_constants(thread); });
  natives.add("java/lang/GlassjarLauncher.constructRoot(Ljava/lang/ThreadGroup;)V", [](Thread& thread, Object group) {
    return call_java(thread, "java/lang/ThreadGroup.<init>()V", {group});
  });
  natives.add(
      "java/lang/GlassjarLauncher.constructCurrent(Ljava/lang/Thread;Ljava/lang/ThreadGroup;Ljava/lang/String;)V",
      [](Thread& thread, Object self, Object group, Object name) {
        thread.runtime.scheduler.attach(thread, self.ref());
        return call_java(thread, "java/lang/Thread.<init>(Ljava/lang/ThreadGroup;Ljava/lang/String;)V",
                         {self, group, name});
      });
  natives.add("java/lang/GlassjarLauncher.initPhase1()V",
              [](Thread& thread) { return call_java(thread, "java/lang/System.initPhase1()V"); });
  natives.add("java/lang/GlassjarLauncher.initPhase2()I",
              [](Thread& thread) { return call_java(thread, "java/lang/System.initPhase2(ZZ)I", {0, 0}); });
  natives.add("java/lang/GlassjarLauncher.initPhase3()V",
              [](Thread& thread) { return call_java(thread, "java/lang/System.initPhase3()V"); });
  natives.add("java/lang/GlassjarLauncher.booted()V", [](Runtime& runtime) {
    runtime.has_booted = true;
    runtime.state<LaunchTime>().nanos = runtime.host.monotonic_nanos();
    if (runtime.options.collect_at_every_allocation) runtime.heap.collect_at_every_allocation();
    runtime.scheduler.yield();
  });
  natives.add("java/lang/GlassjarLauncher.describeEarlyFailure(Ljava/lang/Throwable;)V",
              [](Runtime& runtime, Object thrown) { describe_early_failure(runtime, thrown); });
  natives.add("java/lang/GlassjarLauncher.mainJar()Ljava/lang/String;", [](Runtime& runtime) {
    return runtime.options.main_jar.empty() ? Object{} : new_string_from_utf8(runtime, runtime.options.main_jar);
  });
  natives.add("java/lang/GlassjarLauncher.mode()I",
              [](Runtime& runtime) { return int32_t{std::to_underlying(launch_target(runtime.options).mode)}; });
  natives.add("java/lang/GlassjarLauncher.target()Ljava/lang/String;",
              [](Runtime& runtime) { return new_string_from_utf8(runtime, launch_target(runtime.options).name); });
  natives.add("java/lang/GlassjarLauncher.arguments()[Ljava/lang/String;",
              [](Runtime& runtime) { return new_string_array(runtime, runtime.options.arguments); });
  natives.add("java/lang/GlassjarLauncher.call(Ljava/lang/reflect/Executable;Ljava/lang/Object;[Ljava/lang/String;)V",
              [](Thread& thread, Object executable, Object receiver, Object argument) {
                Arguments arguments;
                if (receiver) arguments.add(receiver);
                if (argument) arguments.add(argument);
                return call_java(thread, reflected_method(executable), arguments);
              });
  natives.add("java/lang/GlassjarLauncher.mainFailed()V", [](Runtime& runtime) { runtime.main_exit_code = 1; });
  natives.add("java/lang/GlassjarLauncher.exitCode()I", [](Runtime& runtime) { return runtime.main_exit_code; });
}

}  // namespace

void add_support_natives(NativeTable& natives) {
  add_runtime_natives(natives);
  add_launcher_natives(natives);
}

}  // namespace glassjar
