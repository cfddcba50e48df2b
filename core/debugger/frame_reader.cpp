#include "debugger/frame_reader.h"

#include "debugger/frame_slots.h"
#include "debugger/visits.h"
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
  const debug::InstructionName at = name_of_instruction(method, frame.bci());
  debug::PausedFrame paused{tracer.id_of(method), at.class_name + "." + at.method, at.bci,
                            method.info->code->line_at(at.bci)};
  const FrameSlots slots = slots_of(thread, frame);
  for (const TypedSlot& local : slots.locals) paused.locals.push_back(read_value(tracer.speller(), local));
  for (const TypedSlot& operand : slots.operands) paused.operands.push_back(read_value(tracer.speller(), operand));
  return paused;
}

std::vector<debug::Position::Local> integer_locals(const Thread& thread) {
  std::vector<debug::Position::Local> locals;
  for (const TypedSlot& local : slots_of(thread, *thread.stack.top).locals) {
    if ((local.descriptor == "I" || local.descriptor == "J") && !local.is_lost())
      locals.push_back({local.number, *local.value});
  }
  return locals;
}

}  // namespace glassjar
