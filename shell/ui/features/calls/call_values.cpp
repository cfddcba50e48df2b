#include "ui/features/calls/call_values.h"

#include <fmt/ranges.h>

#include <ranges>

#include "classfile/opcodes.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {

CallValues values_of_call(const StoredTrace& trace, const Timeline& timeline, size_t event, size_t events_shown) {
  const Catalog& catalog = trace.catalog();
  const traced::Outcome& outcome = catalog.outcome(trace.events()[event].outcome);
  const auto* call = std::get_if<traced::Call>(&outcome);
  const auto* callback = std::get_if<traced::Callback>(&outcome);
  if (call == nullptr && callback == nullptr) return {};

  CallValues values;
  if (event < timeline.valued_events()) {
    const std::vector<std::string_view> given = timeline.values_of(event);
    const bool has_self = call != nullptr ? has_receiver(static_cast<Opcode>(catalog.site(call->site).opcode))
                                          : callback->receiver != traced::kNone;
    if (has_self && !given.empty()) values.receiver = given.front();
    values.arguments = fmt::to_string(fmt::join(given | std::views::drop(has_self ? 1 : 0), ", "));
  }
  const KeptEnd* end = trace.end_of(event);
  if (end == nullptr || end->events_before > events_shown) return values;
  if (end->thrown != traced::kNone) {
    const auto& thrown = std::get<traced::Throw>(catalog.outcome(trace.events()[end->thrown].outcome));
    values.thrown = short_class_name(catalog, thrown.exception);
  } else {
    const bool constructs = call != nullptr && call->rule == traced::Rule::constructor;
    values.result = constructs ? values.receiver : timeline.result_of(event).value_or("");
  }
  return values;
}

}  // namespace glassjar::ui
