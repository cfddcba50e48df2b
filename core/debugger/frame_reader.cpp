#include "debugger/frame_reader.h"

#include "debugger/frame_slots.h"
#include "trace/recorder/tracer.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

debug::Variable read_value(ValueSpeller& speller, const TypedSlot& slot) {
  if (slot.descriptor.empty()) return {.slot = slot.number, .type = "returnAddress", .value = "after a jsr"};
  debug::Variable variable{.slot = slot.number,
                           .name = printable(slot.name),
                           .type = slot.descriptor == "L" ? "reference" : short_type_name(slot.descriptor)};
  if (!slot.is_lost()) speller.append(variable.value, slot.descriptor[0], slot.value);
  return variable;
}

}  // namespace

debug::PausedFrame read_frame(Tracer& tracer, const Thread& thread, const Frame& frame) {
  Method& method = *frame.method();
  debug::PausedFrame paused{tracer.id_of(method), frame.bci(), method.info->code->line_at(frame.bci())};
  const FrameSlots slots = slots_of(thread, frame);
  for (const TypedSlot& local : slots.locals) paused.locals.push_back(read_value(tracer.speller(), local));
  for (const TypedSlot& operand : slots.operands) paused.operands.push_back(read_value(tracer.speller(), operand));
  return paused;
}

}  // namespace glassjar
