#include "ui/features/calls/call_facts.h"

#include "explain/run_time/handles.h"
#include "messages/calls.h"
#include "trace/records/spelling.h"
#include "ui/features/calls/call_values.h"

namespace glassjar::ui {
namespace {

using traced::kNone;

Detail fact(const Message& name, const Message& value) { return {name.plain(), value}; }

Message in_words(traced::Via via) {
  switch (via) {
    case traced::Via::library: return msg::calls_via_library();
    case traced::Via::lambda: return msg::calls_via_lambda();
    case traced::Via::handle: return msg::calls_via_handle();
    case traced::Via::reflection: return msg::calls_via_reflection();
    case traced::Via::proxy: return msg::calls_via_proxy();
    case traced::Via::initializer: return msg::calls_via_initializer();
    case traced::Via::launcher: return msg::calls_via_launcher();
  }
  std::unreachable();
}

Message in_words(traced::Trigger trigger) {
  switch (trigger) {
    case traced::Trigger::new_instance: return msg::calls_cause_new();
    case traced::Trigger::static_call: return msg::calls_cause_static_call();
    case traced::Trigger::static_read: return msg::calls_cause_static_read();
    case traced::Trigger::static_write: return msg::calls_cause_static_write();
    case traced::Trigger::subclass: return msg::calls_cause_subclass();
    case traced::Trigger::main_class: return msg::calls_cause_main();
    case traced::Trigger::request: return msg::calls_cause_request();
  }
  std::unreachable();
}

struct Teller {
  const Catalog& catalog;

  [[nodiscard]] Message method(traced::Id id) const {
    return id == kNone ? msg::calls_none() : as_message(full_method_name(catalog, id));
  }
  [[nodiscard]] Message type(traced::Id id) const {
    return id == kNone ? msg::calls_none() : as_message(catalog.class_at(id).name);
  }
  [[nodiscard]] Detail reference(traced::Id site) const {
    return fact(msg::calls_fact_reference(), as_message(full_reference(catalog.site(site))));
  }

  std::vector<Detail> operator()(const traced::Call& call) const {
    if (const traced::Link* link = link_of(catalog, call.site)) return (*this)(*link);
    return {reference(call.site), fact(msg::calls_fact_resolved(), method(catalog.site(call.site).resolved)),
            fact(msg::calls_fact_receiver(), type(call.receiver)),
            call.error.empty() ? fact(msg::calls_fact_selected(), method(call.selected))
                               : fact(msg::calls_fact_error(), as_message(call.error))};
  }
  std::vector<Detail> operator()(const traced::Callback& callback) const {
    return {fact(msg::calls_fact_via(), in_words(callback.via)), fact(msg::calls_fact_caller(), method(callback.from)),
            fact(msg::calls_fact_receiver(), type(callback.receiver)),
            fact(msg::calls_fact_selected(), method(callback.selected))};
  }
  std::vector<Detail> operator()(const traced::Link& link) const {
    return {reference(link.site), fact(msg::calls_fact_bootstrap(), method(link.bootstrap)),
            fact(msg::calls_fact_call_site(), type(link.call_site_class))};
  }
  std::vector<Detail> operator()(const traced::Retarget& retarget) const {
    return {fact(msg::calls_fact_call_site(), type(retarget.call_site_class))};
  }
  std::vector<Detail> operator()(const traced::Initialization& turn) const {
    return {fact(msg::calls_fact_class(), type(turn.type)), fact(msg::calls_fact_cause(), in_words(turn.trigger))};
  }
  std::vector<Detail> operator()(const traced::FieldUse& use) const {
    return {fact(msg::calls_fact_field(), as_message(use.name)), fact(msg::calls_fact_named(), type(use.named)),
            fact(msg::calls_fact_declaring(), type(use.owner))};
  }
  std::vector<Detail> operator()(const traced::Throw& thrown) const {
    return {fact(msg::calls_fact_exception(), type(thrown.exception)),
            fact(msg::calls_fact_thrown_in(), method(thrown.place.method)),
            fact(msg::calls_fact_handler_in(), method(thrown.handler.place.method))};
  }
  std::vector<Detail> operator()(const traced::FailedInstruction& failure) const {
    return {fact(msg::calls_fact_named(), type(failure.named)),
            fact(msg::calls_fact_error(), as_message(failure.error))};
  }
};

}  // namespace

std::vector<Detail> facts_of(const Catalog& catalog, const traced::Outcome& outcome) {
  return std::visit(Teller{catalog}, outcome);
}

std::vector<Detail> facts_of(const StoredTrace& trace, const Timeline& timeline, size_t event, size_t events_shown) {
  std::vector<Detail> facts = facts_of(trace.catalog(), trace.catalog().outcome(trace.events()[event].outcome));
  const CallValues values = values_of_call(trace, timeline, event, events_shown);
  if (!values.arguments.value_or("").empty())
    facts.push_back(fact(msg::calls_fact_arguments(), as_message(*values.arguments)));
  if (!values.result.empty()) facts.push_back(fact(msg::calls_fact_result(), as_message(values.result)));
  if (!values.thrown.empty()) facts.push_back(fact(msg::calls_fact_throws(), as_message(values.thrown)));
  return facts;
}

Fact whole_run_at(const StoredTrace& trace, traced::Id site) {
  std::vector<Message> counts;
  for (const auto& [receiver, calls] : trace.receivers(site)) {
    const std::string number = fmt::format("{}", fmt::group_digits(calls));
    counts.push_back(receiver == kNone ? msg::calls_without_receiver({.number = number})
                                       : Sentence(code(short_class_name(trace.catalog(), receiver)) + " " + number));
  }
  return {msg::calls_fact_whole_run(), listed(std::move(counts))};
}

}  // namespace glassjar::ui
