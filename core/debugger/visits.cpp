#include "debugger/visits.h"

#include <fmt/format.h>

#include "classfile/modified_utf8.h"
#include "runtime/runtime.h"
#include "trace/recorder/values.h"

namespace glassjar {

debug::InstructionName name_of_instruction(const Method& method, uint32_t bci) {
  return {traced_name(*method.owner), modified_to_utf8(fmt::format("{}{}", method.name, method.descriptor)), bci};
}

debug::Position position_of(const Visit& visit, const Registry& classes) {
  const Method* method = visit.number > 0 ? classes.method(visit.method) : nullptr;
  if (method == nullptr) return {.event = visit.event};  // its class may have been unloaded
  return {.event = visit.event,
          .next = name_of_instruction(*method, visit.bci),
          .visit = visit.number,
          .steps = visit.steps};
}

Visit Visits::count(Thread& thread) {
  const Frame& frame = *thread.stack.top;
  Visit visit{.event = thread.last_event, .method = thread.runtime.classes.id_of(*frame.method()), .bci = frame.bci()};
  Tallies& tallies = by_thread_[thread.id];
  visit.number = tallies.by_instruction[(uint64_t{visit.method} << 32) | visit.bci].add_one(visit.event);
  visit.steps = tallies.steps.add_one(visit.event);
  return visit;
}

uint64_t Visits::steps_of(const Thread& thread) const {
  const auto found = by_thread_.find(thread.id);
  return found != by_thread_.end() && found->second.steps.event == thread.last_event ? found->second.steps.count : 0;
}

}  // namespace glassjar
