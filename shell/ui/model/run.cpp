#include "ui/model/run.h"

#include <algorithm>

#include "trace/spelling.h"

namespace glassjar::ui {
namespace {

using traced::kNone;

Sentence as_code(std::string_view text) { return Sentence(code(text)); }

const traced::Link* link_at(const Catalog& catalog, traced::Id site) {
  for (const traced::Id outcome : catalog.outcomes_at(site)) {
    if (const auto* link = std::get_if<traced::Link>(&catalog.outcome(outcome))) return link;
  }
  return nullptr;
}

std::vector<Fact> facts_of(const Catalog& catalog, const traced::Outcome& outcome) {
  const auto method = [&](traced::Id id) {
    return id == kNone ? Sentence("none") : as_code(full_method_name(catalog, id));
  };
  const auto type = [&](traced::Id id) { return id == kNone ? Sentence("none") : as_code(catalog.class_at(id).name); };

  if (const auto* call = std::get_if<traced::Call>(&outcome)) {
    const traced::Site& site = catalog.site(call->site);
    if (const traced::Link* link = link_at(catalog, call->site)) return facts_of(catalog, *link);
    return {
        {"Symbolic reference", as_code(full_reference(site))},
        {"Resolved method", method(site.resolved)},
        {"Receiver", type(call->receiver)},
        call->error.empty() ? Fact{"Selected method", method(call->selected)} : Fact{"Error", as_code(call->error)}};
  }
  if (const auto* callback = std::get_if<traced::Callback>(&outcome)) {
    return {{"Entered through", Sentence(std::string(glassjar::name_of(callback->via)))},
            {"Called from", method(callback->from)},
            {"Receiver", type(callback->receiver)},
            {"Selected method", method(callback->selected)}};
  }
  if (const auto* link = std::get_if<traced::Link>(&outcome)) {
    return {{"Symbolic reference", as_code(full_reference(catalog.site(link->site)))},
            {"Bootstrap method", method(link->bootstrap)},
            {"Call site", type(link->call_site_class)}};
  }
  return {{"Call site", type(std::get<traced::Retarget>(outcome).call_site_class)}};
}

// The calls that say most are those where the receiver or the program's own bootstrap method made a difference.
// A failure matters more still.
int interest_of(const Catalog& catalog, traced::Id outcome) {
  const auto* call = std::get_if<traced::Call>(&catalog.outcome(outcome));
  if (call == nullptr) return 0;
  if (!call->error.empty()) return 4;
  const traced::Site& site = catalog.site(call->site);
  const auto in_program = [&](traced::Id method) { return catalog.class_at(catalog.method(method).owner).in_program; };
  if (const traced::Link* link = link_at(catalog, call->site)) return in_program(link->bootstrap) ? 3 : 2;
  if (call->selected == kNone) return 2;
  return site.binding == traced::Binding::dynamic && in_program(call->selected) && call->selected != site.resolved ? 3
                                                                                                                   : 1;
}

}  // namespace

void Run::select(size_t event) {
  const Catalog& catalog = trace.catalog();
  const traced::Id outcome = trace.events()[event].outcome;
  selection_ = {.revision = selection_.revision + 1,
                .event = event,
                .site = catalog.site_of(outcome),
                .explanation = explainer.explain(trace, event),
                .facts = facts_of(catalog, catalog.outcome(outcome))};
  if (selection_.site != kNone) selection_.method = catalog.site(selection_.site).caller;
  if (const auto* callback = std::get_if<traced::Callback>(&catalog.outcome(outcome))) {
    selection_.method = callback->selected;
  }
}

void Run::select(const Diagnostic& diagnostic) {
  selection_ = {.revision = selection_.revision + 1};
  if (diagnostic.call) selection_.explanation = explain_rejected_call(*diagnostic.call);
  selection_.explanation.source = diagnostic.range;
}

void Run::select_instruction(traced::Id method, uint32_t bci) {
  selection_ = {.revision = selection_.revision + 1, .method = method, .bci = bci};
}

void Run::select_next_at(traced::Id site) {
  const auto outcomes = trace.catalog().outcomes_at(site);
  const size_t count = trace.events().size();
  const size_t first = selection_.event ? *selection_.event + 1 : 0;
  for (size_t step = 0; step < count; ++step) {
    const size_t event = (first + step) % count;
    if (std::ranges::contains(outcomes, trace.events()[event].outcome)) return select(event);
  }
}

std::optional<size_t> Run::event_after_moving(int64_t rows) const {
  const auto events = calls.rows();
  if (events.empty()) return std::nullopt;
  // The filter may hide the selected event, so count from the row on its far side.
  int64_t row = -1;
  if (selection_.event) row = static_cast<int64_t>(calls.row_from(*selection_.event + (rows > 0))) - (rows > 0);
  const size_t event = events[static_cast<size_t>(std::clamp<int64_t>(row + rows, 0, std::ssize(events) - 1))];
  const bool moves_that_way = rows > 0 ? event > selection_.event : event < selection_.event;
  return moves_that_way ? std::optional(event) : std::nullopt;
}

void Run::move_selection(int64_t rows) {
  if (const auto event = event_after_moving(rows)) select(*event);
}

bool Run::can_move_selection(int64_t rows) const { return event_after_moving(rows).has_value(); }

void Run::settle_selection() {
  if (selection_.event) return select(*selection_.event);
  constexpr size_t kRowsConsidered = 200;
  const auto first_rows = calls.rows().first(std::min(calls.rows().size(), kRowsConsidered));
  const auto interest = [&](size_t event) { return interest_of(trace.catalog(), trace.events()[event].outcome); };
  if (!first_rows.empty()) select(*std::ranges::max_element(first_rows, {}, interest));
}

}  // namespace glassjar::ui
