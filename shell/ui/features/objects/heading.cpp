#include "ui/features/objects/heading.h"

#include <fmt/format.h>

#include "classfile/disassembly.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using debug::Stop;

std::string instruction_text(const Run& run, const debug::PausedFrame& frame) {
  const MethodCode method = run.classes.code_of(frame.method);
  const auto instruction = method ? disassemble_at(*method.file, *method.info, frame.bci) : std::nullopt;
  if (!instruction) return fmt::format("instruction {}", frame.bci);
  const std::string_view gap = instruction->operands.empty() || is_switch(instruction->opcode) ? "" : " ";
  return fmt::format("{}: {}{}{}", frame.bci, instruction->mnemonic, gap, gap.empty() ? "" : instruction->operands);
}

}  // namespace

std::string heading_of(const Run& run, const Debugger& debugger) {
  if (!debugger.trouble().empty()) return debugger.trouble();
  if (debugger.is_seeking()) return "Running the program again, up to this moment…";
  if (!debugger.stop()) return "Select a call, or pause the program, to see its objects.";
  if (debugger.is_at_present() && !debugger.is_paused()) return "Running. This is where the step began.";
  const Stop& stop = *debugger.stop();
  if (stop.reason == Stop::Reason::event && stop.position)
    return fmt::format("At event {} · thread {}", fmt::group_digits(stop.position->event + 1), printable(stop.thread));
  if (stop.frames.empty()) return "Paused. No thread is in traced code.";
  constexpr std::array kActivities{"", "", ", sleeping", ", waiting for input", ", waiting for a lock", ", waiting"};
  const char* const why = debugger.is_at_present() ? "Paused" : "Replayed to";
  return fmt::format("{} {} {}{} · thread {}", stop.reason == Stop::Reason::breakpoint ? "Breakpoint" : why,
                     stop.activity == Stop::Activity::ready ? "before" : "in", instruction_text(run, stop.frames[0]),
                     kActivities[std::to_underlying(stop.activity)], printable(stop.thread));
}

}  // namespace glassjar::ui
