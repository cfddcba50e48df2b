#include "ui/features/objects/heading.h"

#include <fmt/format.h>

#include "classfile/disassembly.h"
#include "messages/objects.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using debug::Stop;

std::string instruction_text(const Run& run, const debug::PausedFrame& frame) {
  const MethodCode method = run.classes.code_of(frame.method);
  const auto instruction = method ? disassemble_at(*method.file, *method.info, frame.bci) : std::nullopt;
  if (!instruction) return msg::objects_instruction({.offset = frame.bci}).plain();
  const std::string_view gap = instruction->operands.empty() || is_switch(instruction->opcode) ? "" : " ";
  return fmt::format("{}: {}{}{}", frame.bci, instruction->mnemonic, gap, gap.empty() ? "" : instruction->operands);
}

Message place_of(const Run& run, const Debugger& debugger, const Stop& stop) {
  const std::string instruction = instruction_text(run, stop.frames[0]);
  const bool is_before = stop.activity == Stop::Activity::ready;
  if (stop.reason == Stop::Reason::breakpoint)
    return is_before ? msg::objects_breakpoint_before({.instruction = instruction})
                     : msg::objects_breakpoint_in({.instruction = instruction});
  if (debugger.is_at_present())
    return is_before ? msg::objects_paused_before({.instruction = instruction})
                     : msg::objects_paused_in({.instruction = instruction});
  return is_before ? msg::objects_replayed_before({.instruction = instruction})
                   : msg::objects_replayed_in({.instruction = instruction});
}

Message with_activity(const Message& moment, Stop::Activity activity) {
  switch (activity) {
    case Stop::Activity::sleeping: return msg::objects_sleeping({.moment = moment});
    case Stop::Activity::reading: return msg::objects_awaits_input({.moment = moment});
    case Stop::Activity::locking: return msg::objects_awaits_lock({.moment = moment});
    case Stop::Activity::waiting: return msg::objects_waiting({.moment = moment});
    default: return moment;
  }
}

}  // namespace

std::string heading_of(const Run& run, const Debugger& debugger) {
  if (!debugger.trouble().empty()) return debugger.trouble();
  if (debugger.is_seeking()) return msg::objects_seeking().plain();
  if (!debugger.stop()) return msg::objects_empty().plain();
  if (debugger.is_at_present() && !debugger.is_paused()) return msg::objects_running().plain();
  const Stop& stop = *debugger.stop();
  const auto in_thread = [&](const Message& moment) {
    return msg::objects_in_thread({.moment = moment, .thread = code(stop.thread)}).plain();
  };
  if (stop.reason == Stop::Reason::event && stop.position)
    return in_thread(msg::objects_at_event({.number = fmt::format("{}", fmt::group_digits(stop.position->event + 1))}));
  if (stop.frames.empty()) return msg::objects_untraced().plain();
  return in_thread(with_activity(place_of(run, debugger, stop), stop.activity));
}

}  // namespace glassjar::ui
