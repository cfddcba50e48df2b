#include "verify/method_under_check.h"

#include <fmt/format.h>

#include "classfile/descriptor.h"

namespace glassjar {
namespace {

constexpr uint64_t kMaxSlotsInAllFrames = uint64_t{1} << 26U;

}  // namespace

TypeFrame MethodUnderCheck::entry_frame() const {
  TypeFrame frame;
  frame.this_is_uninitialised = method.name == "<init>" && file.name != kObjectName;
  if (!method.flags.is_static()) {
    frame.locals.push_back(frame.this_is_uninitialised ? SlotType::uninitialised_this : types.current_class());
  }
  for_each_parameter(method.descriptor,
                     [&](std::string_view type) { append_value(frame.locals, types.described(type)); });
  return frame;
}

SlotType MethodUnderCheck::caught_by(const ExceptionHandler& handler) const {
  return types.named(handler.catch_type == 0 ? kThrowableName : file.pool.text(handler.catch_type));
}

void MethodUnderCheck::check_size_of(const TypeFrame& frame) const {
  const uint64_t slots = frame.locals.size() + frame.stack.size();
  if (slots * map.instruction_count() <= kMaxSlotsInAllFrames) return;
  verdict.refuse("Method is too large to verify",
                 fmt::format("Its {} instructions times {} slots in use exceed the limit of {}",
                             map.instruction_count(), slots, kMaxSlotsInAllFrames));
}

}  // namespace glassjar
