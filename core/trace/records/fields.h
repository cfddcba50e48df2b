#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>

#include "trace/records/records.h"

// The fields of each record, for the code that packs, unpacks and weighs them.
namespace glassjar::traced {

template <typename T, typename Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

auto fields(Is<TableEntry> auto& r) { return std::tie(r.owner, r.method); }
auto fields(Is<Class> auto& r) {
  return std::tie(r.name, r.super, r.interfaces, r.loader, r.in_program, r.hidden, r.bytes, r.is_traced,
                  r.is_defined_by_code, r.table);
}
auto fields(Is<Method> auto& r) { return std::tie(r.owner, r.name, r.descriptor, r.flags, r.table_slot); }
auto fields(Is<Thread> auto& r) { return std::tie(r.name); }
auto fields(Is<Site> auto& r) {
  return std::tie(r.caller, r.bci, r.line, r.opcode, r.symbolic_class, r.symbolic_name, r.symbolic_descriptor,
                  r.referenced_class, r.resolved, r.searched, r.binding, r.first_arguments);
}
auto fields(Is<Handle> auto& r) {
  return std::tie(r.kind, r.type, r.role, r.detail, r.method, r.parts, r.call_site, r.is_instance);
}
auto fields(Is<Preparation> auto& r) { return std::tie(r.lookup_class, r.name, r.type, r.by_hand); }
auto fields(Is<Loser> auto& r) { return std::tie(r.method, r.loss); }
auto fields(Is<Call> auto& r) {
  return std::tie(r.site, r.receiver, r.selected, r.rule, r.searched, r.error, r.error_message, r.target, r.call_site,
                  r.prepared, r.losers, r.fault, r.culprits, r.handler, r.bypassed);
}
auto fields(Is<Callback> auto& r) {
  return std::tie(r.selected, r.receiver, r.via, r.from, r.named, r.asker, r.proxy, r.is_within_call);
}
auto fields(Is<Link> auto& r) {
  return std::tie(r.site, r.bootstrap, r.call_site_class, r.call_site, r.target, r.made_class);
}
auto fields(Is<Retarget> auto& r) { return std::tie(r.call_site_class, r.call_site, r.target); }
auto fields(Is<Place> auto& r) { return std::tie(r.method, r.bci, r.line); }
auto fields(Is<Initialization> auto& r) {
  return std::tie(r.type, r.trigger, r.subclass, r.place, r.asker, r.named, r.member);
}
auto fields(Is<FieldUse> auto& r) { return std::tie(r.place, r.surprise, r.name, r.named, r.owner, r.other); }
auto fields(Is<FailedInstruction> auto& r) {
  return std::tie(r.place, r.fault, r.error, r.error_message, r.named, r.owner, r.actual);
}
auto fields(Is<ClassMention> auto& r) { return std::tie(r.name, r.id); }
auto fields(Is<Decision> auto& r) {
  return std::tie(r.site, r.treatment, r.ground, r.receivers, r.owner, r.name, r.descriptor, r.culprit,
                  r.events_before);
}
auto fields(Is<Handler> auto& r) { return std::tie(r.place, r.type); }
auto fields(Is<Throw> auto& r) {
  return std::tie(r.place, r.exception, r.message, r.origin, r.call, r.was_thrown_before, r.left, r.frames_left,
                  r.passed, r.fate, r.handler, r.caught_as);
}
auto fields(Is<Lock> auto& r) { return std::tie(r.name, r.is_programs); }
auto fields(Is<Values> auto& r) { return std::tie(r.has_receiver, r.text); }
auto fields(Is<CallEnd> auto& r) { return std::tie(r.event, r.outcome, r.thread, r.depth, r.thrown, r.value); }
auto fields(Is<ThreadChange> auto& r) { return std::tie(r.kind, r.thread, r.lock, r.other, r.place); }
auto fields(Is<Deadlock::Waiter> auto& r) { return std::tie(r.thread, r.lock, r.place); }
auto fields(Is<Deadlock> auto& r) { return std::tie(r.cycle); }
auto fields(Is<Event> auto& r) { return std::tie(r.outcome, r.thread, r.depth); }

template <typename T>
concept Record = requires(T& record) { fields(record); };

}  // namespace glassjar::traced
