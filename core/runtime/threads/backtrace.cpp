#include "runtime/threads/backtrace.h"

#include <algorithm>

#include "runtime/objects/strings.h"
#include "verify/frame_shapes.h"
#include "verify/null_message.h"

namespace glassjar {
namespace {

constexpr size_t kMaxRecordedFrames = 1024;
constexpr int32_t kNativeMethodLine = -2;

// A backtrace is an Object[]: an int[] of this form, then the mirrors that keep its classes loaded.
enum BacktracePlace : uint8_t { kStartsAtThrow, kFirstFrame };
constexpr size_t kIntsPerFrame = 2;  // a method's id and a bci

// Frames that lie between the throwing code and the exception's constructor.
bool belongs_to_vm(const Frame& frame) { return frame.method() == nullptr || frame.method()->owner->is_support; }

// The field's type is Object, and Unsafe can reach it.
std::span<uint32_t> numbers_of(Object backtrace) {
  const bool is_array = &backtrace.klass() == backtrace.runtime().known.object_array && backtrace.length() > 0;
  if (!is_array || backtrace.at(0).klass().name != "[I" || backtrace.at(0).length() == 0) stop_at_damaged_object();
  return backtrace.at(0).elements<uint32_t>();
}

bool decide_passing_on(const Method& method) {
  const Class& owner = *method.owner;
  if (!owner.loader->is_boot()) return false;
  if (owner.is_support) return true;
  return (owner.name == "java/lang/reflect/Method" && method.name == "invoke") || method.is_signature_polymorphic() ||
         std::ranges::contains(owner.lineage, "jdk/internal/reflect/MethodAccessorImpl", &Class::name) ||
         method.has_vm_annotation("Ljava/lang/invoke/LambdaForm$Compiled;");
}

// The JDK's own loaders are never unloaded.
bool may_be_unloaded(const BacktraceFrame& frame) { return !frame.method->owner->loader->is_builtin; }

}  // namespace

std::vector<BacktraceFrame> visible_frames(std::span<const Frame> frames) {
  std::vector<BacktraceFrame> visible;
  visible.reserve(std::min(frames.size(), kMaxRecordedFrames));
  for (const Frame& frame : frames) {
    if (visible.size() == kMaxRecordedFrames) break;
    if (frame.method() != nullptr && !frame.method()->is_hidden()) visible.push_back({frame.method(), frame.bci()});
  }
  return visible;
}

bool only_passes_on(const Method& method) {
  if (!method.known_to_pass_on) method.known_to_pass_on = decide_passing_on(method);
  return *method.known_to_pass_on;
}

void fill_in_stack_trace(Thread& thread, Object throwable) {
  Runtime& runtime = thread.runtime;
  std::span<const Frame> frames = thread.stack.frames();
  for (const std::string_view name : {"fillInStackTrace", "<init>"}) {
    while (!frames.empty() && frames[0].method() != nullptr && frames[0].method()->name == name &&
           throwable.klass().is_subclass_of(*frames[0].method()->owner)) {
      frames = frames.subspan(1);
    }
  }
  while (!frames.empty() && belongs_to_vm(frames[0])) frames = frames.subspan(1);
  const std::vector<BacktraceFrame> visible = visible_frames(frames);

  const Object backtrace =
      new_array(runtime, *runtime.known.object, 1 + std::ranges::count_if(visible, may_be_unloaded));
  const Object numbers = new_array(runtime, runtime.primitive('I'), kFirstFrame + (visible.size() * kIntsPerFrame));
  backtrace.set_at(0, numbers);
  const std::span<uint32_t> ints = numbers.elements<uint32_t>();
  ints[kStartsAtThrow] = !visible.empty() && visible[0].method == frames[0].method() ? 1 : 0;
  for (size_t index = 0, kept = 0; index < visible.size(); ++index) {
    ints[kFirstFrame + (index * kIntsPerFrame)] = runtime.classes.id_of(*visible[index].method);
    ints[kFirstFrame + (index * kIntsPerFrame) + 1] = visible[index].bci;
    if (may_be_unloaded(visible[index])) backtrace.set_at(++kept, mirror_of(runtime, *visible[index].method->owner));
  }
  throwable.set(runtime.known.throwable_backtrace, backtrace);
  throwable.set(runtime.known.throwable_depth, static_cast<int32_t>(visible.size()));
}

std::vector<BacktraceFrame> recorded_frames(Object backtrace) {
  const std::span<uint32_t> ints = numbers_of(backtrace);
  std::vector<BacktraceFrame> frames;
  for (size_t place = kFirstFrame; place + kIntsPerFrame <= ints.size(); place += kIntsPerFrame) {
    if (Method* method = backtrace.runtime().classes.method(ints[place])) frames.push_back({method, ints[place + 1]});
  }
  return frames;
}

bool starts_at_throw(Object backtrace) { return numbers_of(backtrace)[kStartsAtThrow] != 0; }

std::optional<std::string> null_pointer_message(Object exception) {
  const auto backtrace = exception.get<Object>("backtrace");
  if (!backtrace || !starts_at_throw(backtrace)) return {};
  const std::vector<BacktraceFrame> frames = recorded_frames(backtrace);
  if (frames.empty()) return {};
  const auto [method, bci] = frames.front();
  const std::optional<CodeAttribute>& code = method->info->code;
  if (!code || bci >= code->bytecode.size() || !FrameShapes(*method->owner->file, *method->info).is_reachable(bci))
    return {};
  return explain_null_pointer(*method->owner->file, *method->info, bci);
}

Object new_vm_error(Thread& thread, const Class& error_class, const std::optional<std::string_view>& message) {
  const Object error = new_object(thread.runtime, error_class);
  error.set("detailMessage", new_optional_string(thread.runtime, message));
  fill_in_stack_trace(thread, error);
  return error;
}

void fill_stack_trace_element(Object element, BacktraceFrame frame) {
  Runtime& runtime = element.runtime();
  const Method& method = *frame.method;
  const Class& owner = *method.owner;
  element.set("declaringClassObject", mirror_of(runtime, owner));
  element.set("declaringClass", intern(runtime, owner.java_name()));
  element.set("methodName", intern(runtime, method.name));
  if (owner.file->source_file) element.set("fileName", intern(runtime, *owner.file->source_file));
  element.set("lineNumber", method.info->code ? method.info->code->line_at(frame.bci) : kNativeMethodLine);
  if (!owner.loader->is_boot())
    element.set("classLoaderName", Object{runtime, owner.loader->object}.get<Object>("name"));
  if (owner.module->is_named()) element.set("moduleName", intern(runtime, owner.module->name));
  if (owner.module->version) element.set("moduleVersion", intern(runtime, *owner.module->version));
}

Object new_stack_trace(const Thread& thread, Class& element_class, size_t max_depth) {
  std::vector<Object> elements;
  for (const BacktraceFrame& frame : visible_frames(thread.stack.frames())) {
    if (elements.size() == max_depth) break;
    fill_stack_trace_element(elements.emplace_back(new_object(thread.runtime, element_class)), frame);
  }
  return new_array_of(thread.runtime, element_class, elements);
}

}  // namespace glassjar
