#include "explain/run_time/exceptions.h"

#include "messages/exceptions.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using traced::kNone;
using traced::Throw;

Message name_of(const Names& names, const traced::Place& place) {
  const Message method = names.of_method(place.method);
  return place.line < 0 ? method : msg::throw_place({.method = method, .line = place.line});
}

std::string type_of(const traced::Handler& handler) { return code(short_class_name(handler.type)); }

Message origin_of(const Names& names, const Throw& record) {
  const Message exception = names.of_class(record.exception);
  const Message place = name_of(names, record.place);
  switch (record.origin) {
    case Throw::Origin::athrow:
      return record.was_thrown_before ? msg::throw_again({.exception = exception, .place = place})
                                      : msg::throw_by_code({.exception = exception, .place = place});
    case Throw::Origin::jvm: return msg::throw_by_jvm({.exception = exception, .place = place});
    case Throw::Origin::call: break;
  }
  const auto& call = std::get<traced::Call>(names.catalog.outcome(record.call));
  const Message callee = call.selected != kNone ? names.of_method(call.selected)
                                                : as_message(short_reference(names.catalog.site(call.site)));
  return msg::throw_out_of_call({.exception = exception, .callee = callee, .place = place});
}

Message fate_of(const Names& names, const Throw& record) {
  const Message exception = names.of_class(record.exception);
  switch (record.fate) {
    case Throw::Fate::uncaught: return msg::throw_uncaught({.exception = exception});
    case Throw::Fate::initializer: return msg::throw_ends_initializer({.exception = exception});
    case Throw::Fate::vm: return msg::throw_to_jvm({.exception = exception});
    case Throw::Fate::caught: break;
  }
  const Message place = name_of(names, record.handler.place);
  if (record.handler.type.empty()) return msg::throw_caught_by_any({.exception = exception, .place = place});
  if (record.caught_as == record.exception) return msg::throw_caught_exactly({.exception = exception, .place = place});
  const auto [type, thrown] = names.of_both(record.caught_as, record.exception);
  return msg::throw_caught_as_superclass({.type = type, .place = place, .exception = thrown});
}

// From the exception's class up to the one that its handler names.
std::string lineage_of(const Catalog& catalog, const Throw& record) {
  std::string text = short_class_name(catalog, record.exception);
  for (traced::Id each = record.exception; each != record.caught_as;) {
    each = catalog.class_at(each).super;
    text += " → " + short_class_name(catalog, each);
  }
  return text;
}

Step throwing_step(const Names& names, const Throw& record) {
  Step step{Stage::run_time, msg::title_thrown(), "JVMS 2.10"};
  step.facts.push_back({msg::fact_exception(), as_message(printable(names.catalog.class_at(record.exception).name))});
  if (record.message) step.facts.push_back({msg::fact_message(), as_message(printable(*record.message))});
  for (const traced::Place& place : record.left) step.facts.push_back({msg::fact_leaves(), name_of(names, place)});
  if (record.frames_left > record.left.size())
    step.facts.push_back(
        {msg::fact_leaves(), msg::throw_more_frames({.count = record.frames_left - record.left.size()})});
  step.sentences.push_back(record.left.empty() ? msg::throw_stays() : msg::throw_leaves({.count = record.frames_left}));
  return step;
}

Step search_step(const Names& names, const Throw& record) {
  Step step{Stage::run_time, msg::title_handler(), "JVMS 2.10", {msg::throw_search()}};
  for (const traced::Handler& handler : record.passed) {
    step.sentences.push_back(msg::throw_passed_over({.type = type_of(handler),
                                                     .place = name_of(names, handler.place),
                                                     .exception = names.of_class(record.exception)}));
  }
  if (record.caught_as != kNone && record.caught_as != record.exception)
    step.facts.push_back({msg::fact_superclasses(), as_message(lineage_of(names.catalog, record))});
  return step;
}

}  // namespace

Explanation explain_throw(const Names& names, const Throw& record) {
  return {.summary = origin_of(names, record),
          .steps = {throwing_step(names, record), search_step(names, record)},
          .also = {fate_of(names, record)}};
}

Message taker_in_brief(const Names& names, const Throw& record) {
  if (record.fate == Throw::Fate::uncaught) return msg::brief_uncaught();
  if (record.fate != Throw::Fate::caught) return msg::brief_to_jvm();
  const Message place = name_of(names, record.handler.place);
  return record.handler.type.empty() ? msg::brief_cleaned_up({.place = place}) : msg::brief_caught({.place = place});
}

Message origin_in_brief(const Throw& record) {
  if (record.origin == Throw::Origin::call) return msg::brief_out_of_call();
  if (record.origin == Throw::Origin::jvm) return msg::brief_thrown_by_jvm();
  return record.was_thrown_before ? msg::brief_thrown_again() : msg::brief_thrown();
}

}  // namespace glassjar
