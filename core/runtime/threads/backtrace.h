#pragma once

#include <vector>

#include "runtime/objects/object.h"

namespace glassjar {

struct BacktraceFrame {
  Method* method;
  uint32_t bci;
};

// Innermost first, without the hidden ones, and no more than a stack trace keeps.
std::vector<BacktraceFrame> visible_frames(std::span<const Frame> frames);

// For caller-sensitive methods: reflection, method handles and the VM call on behalf of whoever called them.
bool only_passes_on(const Method& method);

// Records the thread's stack in a Throwable, less the frames that are constructing it.
void fill_in_stack_trace(Thread& thread, Object throwable);
// What was recorded. `backtrace` is the Throwable's field of that name.
std::vector<BacktraceFrame> recorded_frames(Object backtrace);
// False when it was thrown in a hidden frame.
bool starts_at_throw(Object backtrace);
// What was null, in modified UTF-8, if the JVM itself raised this NullPointerException.
std::optional<std::string> null_pointer_message(Object exception);

// An error made without running Java, for when there is no stack or heap to run it with.
Object new_vm_error(Thread& thread, const Class& error_class, const std::optional<std::string_view>& message);

void fill_stack_trace_element(Object element, BacktraceFrame frame);
// The thread's frames as a StackTraceElement[].
Object new_stack_trace(const Thread& thread, Class& element_class, size_t max_depth = SIZE_MAX);

}  // namespace glassjar
