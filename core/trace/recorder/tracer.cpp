#include "trace/recorder/tracer.h"

#include <ranges>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/classes/initialization.h"
#include "trace/recorder/field_surprises.h"
#include "trace/recorder/handle_tree.h"
#include "trace/recorder/initialization_cause.h"
#include "trace/recorder/proxies.h"
#include "trace/recorder/values.h"

namespace glassjar {
namespace {

using traced::Binding;

Binding binding_of(const LinkedCall& call) {
  if (call.opcode == Opcode::invokedynamic || !is_invoke(call.opcode)) return Binding::bootstrap;
  if (call.resolved != nullptr && call.resolved->is_signature_polymorphic()) return Binding::handle;
  const bool is_virtual = call.opcode == Opcode::invokevirtual || call.opcode == Opcode::invokeinterface;
  return is_virtual && call.target == nullptr ? Binding::dynamic : Binding::static_binding;
}

// An exception that Java code threw has no diagnosis, but how far the instruction got tells where it came from.
Fault fault_of(const Refusal& refusal, const Class* named, const Class* initialized) {
  if (refusal.diagnosis.fault != Fault::none) return refusal.diagnosis.fault;
  if (named == nullptr) return Fault::unresolved_class;
  const bool is_erroneous = initialized != nullptr && initialized->state == ClassState::erroneous;
  return is_erroneous ? Fault::initialization_failed : Fault::none;
}

}  // namespace

Tracer::Tracer(Runtime& runtime, TraceSink& sink)
    : runtime_(runtime), sink_(sink), definitions_(runtime, sink, filter_), handle_calls_(runtime, definitions_) {
  runtime.state<ActiveTracer>().tracer = this;
  runtime.state<InitializationWatcher>().notify = std::bind_front(&Tracer::initializing, this);
}

size_t Tracer::count_traced_frames(const Thread& thread, uint32_t frame_depth) {
  // A recorded frame that has returned may since have been replaced by one that is not traced.
  const auto has_returned = [&](uint32_t depth) {
    if (depth > frame_depth) return true;
    const Method* method = thread.stack.frames()[thread.stack.depth() - depth].method();
    return method == nullptr || !traces(*method->owner);
  };
  size_t count = thread.traced_frames.size();
  while (count > 0 && has_returned(thread.traced_frames[count - 1])) --count;
  return count;
}

TracePosition Tracer::position_of(const Thread* thread) {
  if (is_only_counting()) return {.events = UINT32_MAX};
  const auto events = static_cast<uint32_t>(event_count_);
  if (thread == nullptr) return {.events = events};
  return {events, thread->trace_id, static_cast<uint32_t>(count_traced_frames(*thread, thread->stack.depth()))};
}

std::optional<traced::Event> Tracer::record(Thread& thread, traced::Id outcome, uint32_t frame_depth,
                                            const Slot* arguments) {
  std::vector<uint32_t>& frames = thread.traced_frames;
  frames.resize(count_traced_frames(thread, frame_depth));
  if (outcome == traced::kNone || !runtime_.has_booted) return {};
  if (frame_depth < thread.stack.depth()) {
    notes_.note_callback(thread, event_count(), outcome);
  } else if (notes_.wants_values()) {
    notes_.note_instruction(*thread.stack.top, arguments, event_count(), outcome);
  }
  const traced::Event event = emit(thread, outcome, static_cast<uint32_t>(frames.size()));
  // An exception on its way still names the frames that it has left.
  if (definitions_.has_unloaded_classes() && throws_.is_idle()) forget_unloaded();
  return event;
}

traced::Event Tracer::emit(Thread& thread, traced::Id outcome, uint32_t depth) {
  threads_.look_at_locks(thread);
  const traced::Event event{outcome, definitions_.of(thread), depth};
  sink_.record(event);
  if (event_count_++ < event_limit_) {
    thread.last_event = event_count() - 1;
    for (const Listener& listener : listeners_) listener(thread, event);
  }
  return event;
}

void Tracer::forget_unloaded() {
  const traced::Forgotten gone = definitions_.forget_unloaded();
  erase_values(sites_, gone.sites);
  erase_values(calls_, gone.outcomes);
  erase_values(proxy_calls_, gone.outcomes);
  for (const traced::Id outcome : gone.outcomes) field_uses_.erase(outcome);
  for (OpenCall& call : open_calls_ | std::views::values | std::views::join) {
    if (std::ranges::binary_search(gone.outcomes, call.outcome)) call.event = traced::kNone;
  }
  notes_.forget(gone);
  callbacks_.forget(gone);
  handle_calls_.forget(gone);
  decisions_.forget(gone);
  sink_.forget(gone);
}

void Tracer::method_entered(Thread& thread) {
  if (is_only_counting()) return;
  const std::span<Frame> frames = thread.stack.frames();
  traced::Id outcome = traced::kNone;
  // A call from traced code has been recorded already.
  if (const Method* caller = frames[1].method(); caller == nullptr || !traces(*caller->owner))
    outcome = callbacks_.outcome_of(thread);
  handle_calls_.method_entered(thread);
  const char result_type = outcome != traced::kNone ? result_descriptor(frames[0].method()->descriptor)[0] : 'V';
  open_call(thread, OpenCall::Kind::frame, result_type, record(thread, outcome, thread.stack.depth() - 1));
  thread.traced_frames.push_back(thread.stack.depth());
}

std::vector<traced::Id> Tracer::classes_of(std::string_view descriptor, const Slot* arguments) {
  std::vector<traced::Id> classes;
  for_each_parameter(descriptor, [&](std::string_view type) {
    const Class* klass = is_reference_descriptor(type) && *arguments != 0 ? &runtime_.class_of({*arguments}) : nullptr;
    classes.push_back(definitions_.of(klass));
    // Which overloads an array fits depends on its elements' supertypes.
    if (klass != nullptr && !klass->element().is_primitive()) definitions_.of(&klass->element());
    arguments += slot_count(type);
  });
  return classes;
}

traced::Id Tracer::site_of(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments) {
  Method& caller = *thread.stack.top->method();
  const traced::Id caller_id = definitions_.of(&caller);
  const uint64_t key = (uint64_t{caller_id} << 32) | (source.bci << 1) | (call.resolved != nullptr ? 1 : 0);
  if (const auto found = sites_.find(key); found != sites_.end()) return found->second;

  traced::Site site{.caller = caller_id,
                    .bci = static_cast<uint16_t>(source.bci),
                    .line = caller.info->code->line_at(source.bci),
                    .opcode = std::to_underlying(source.opcode),
                    .referenced_class = definitions_.of(call.referenced),
                    .resolved = definitions_.of(call.resolved),
                    .binding = binding_of(call)};
  const ConstantPool& pool = caller.owner->pool();
  MemberReference member{};
  if (site.binding == Binding::bootstrap) {
    member.name = pool.dynamic(source.pool_index()).name;
    member.descriptor = pool.dynamic(source.pool_index()).descriptor;
  } else {
    member = pool.member(source.pool_index());
  }
  site.symbolic_class = modified_to_utf8(dotted(member.class_name));
  site.symbolic_name = modified_to_utf8(member.name);
  site.symbolic_descriptor = modified_to_utf8(member.descriptor);
  if (call.referenced != nullptr)
    site.searched = definitions_.of(lookup_method(*call.referenced, member.name, member.descriptor).searched);
  if (arguments != nullptr)
    site.first_arguments = classes_of(member.descriptor, arguments + (call.has_receiver() ? 1 : 0));
  result_types_ += is_invoke(source.opcode) ? result_descriptor(member.descriptor)[0] : 'V';
  return sites_[key] = definitions_.add(std::move(site));
}

traced::Id Tracer::bootstrap_of(const Class& owner, uint16_t index) {
  const ConstantPool& pool = owner.pool();
  const uint16_t handle = owner.file->bootstrap_methods[pool.dynamic(index).bootstrap_index].handle_index;
  const MemberReference member = pool.member(pool.handle(handle).member_index);
  return definitions_.of(
      lookup_method(*owner.constants[member.class_index].klass, member.name, member.descriptor).method);
}

// Whether a method reference can be overridden depends on its class, which no call may have named yet.
void Tracer::define_handles_classes(const Class& owner, uint16_t index) {
  const ConstantPool& pool = owner.pool();
  for (const uint16_t argument : owner.file->bootstrap_methods[pool.dynamic(index).bootstrap_index].arguments) {
    if (pool.tag(argument) == ConstantTag::method_handle)
      definitions_.of(owner.constants[pool.member(pool.handle(argument).member_index).class_index].klass);
  }
}

traced::Id Tracer::call_linked(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments) {
  const traced::Id site = site_of(thread, source, call, arguments);
  if (source.opcode != Opcode::invokedynamic) return site;
  define_handles_classes(*call.caller, source.pool_index());
  const Object call_site{runtime_, call.invoker.call_site};
  traced::Link link{site,
                    bootstrap_of(*call.caller, source.pool_index()),
                    definitions_.of(&call_site.klass()),
                    definitions_.of_call_site(call_site),
                    describe_handle(definitions_, call_site.get<Object>("target")),
                    definitions_.of(class_made_by(call_site.get<Object>("target")))};
  record(thread, definitions_.add(std::move(link)), thread.stack.depth());
  return site;
}

void Tracer::constant_linked(Thread& thread, const Bytecode& source, Object value) {
  traced::Link link{
      .site = site_of(thread, source, {.opcode = source.opcode}, nullptr),
      .bootstrap = bootstrap_of(*thread.stack.top->method()->owner, source.pool_index()),
      .target = {.kind = "constant", .detail = describe_value(value), .is_instance = !has_literal(value)}};
  record(thread, definitions_.add(std::move(link)), thread.stack.depth());
}

traced::Call Tracer::describe_call(traced::Id site, const LinkedCall& call, const Class* receiver) {
  traced::Call outcome{.site = site, .receiver = definitions_.of(receiver)};
  if (binding_of(call) == Binding::bootstrap || binding_of(call) == Binding::handle) return outcome;
  const Selection selection = *selection_for(call, receiver);
  outcome.selected = definitions_.of(selection.method);
  outcome.rule = selection.rule;
  outcome.searched = definitions_.of(selection.searched);
  for (const auto& [method, loss] : selection.losers) outcome.losers.push_back({definitions_.of(method), loss});
  return outcome;
}

void Tracer::called(Thread& thread, traced::Id site, const LinkedCall& call, const Class* receiver,
                    const Slot* arguments) {
  if (is_only_counting()) {
    ++counter_of(site, call, receiver);
    return;
  }
  traced::Id outcome = traced::kNone;
  if (HandleCalls::concerns(call)) {
    outcome = handle_calls_.known_outcome(site, arguments);
    if (outcome == traced::kNone)
      outcome = handle_calls_.define(thread, call, describe_call(site, call, receiver), arguments);
  } else if (receiver != nullptr) {
    threads_.notice({runtime_, Ref{arguments[0]}});
    outcome = proxy_outcome(thread, site, call, *receiver, arguments);
  }
  if (outcome == traced::kNone) outcome = outcome_of(site, call, receiver);
  open_call(thread, OpenCall::Kind::call, result_types_[site],
            record(thread, outcome, thread.stack.depth(), arguments));
}

bool Tracer::reads_slots(const Class* receiver) const {
  return receiver != nullptr && (has_met_proxy_ || callbacks_.has_met_proxy() || may_be_proxy(*receiver));
}

traced::Id Tracer::proxy_outcome(Thread& thread, traced::Id site, const LinkedCall& call, const Class& receiver,
                                 const Slot* arguments) {
  has_met_proxy_ = has_met_proxy_ || may_be_proxy(receiver);
  if (!(has_met_proxy_ || callbacks_.has_met_proxy()) || call.target != nullptr) return traced::kNone;
  const Object object{runtime_, Ref{arguments[0]}};
  const traced::Id handler = definitions_.of(handler_class_of(object));
  const traced::Id bypassed = definitions_.of(bypassed_proxy(thread, object, *call.resolved));
  if (handler == traced::kNone && bypassed == traced::kNone) return traced::kNone;
  const auto [entry, is_new] = proxy_calls_.try_emplace({(uint64_t{site} << 32) | receiver.id, handler, bypassed});
  if (is_new) {
    traced::Call outcome = describe_call(site, call, &receiver);
    outcome.handler = handler;
    outcome.bypassed = bypassed;
    entry->second = definitions_.add(std::move(outcome));
  }
  return entry->second;
}

traced::Id Tracer::outcome_of(traced::Id site, const LinkedCall& call, const Class* receiver) {
  const auto [entry, is_new] = calls_.try_emplace((uint64_t{site} << 32) | (receiver != nullptr ? receiver->id : 0));
  if (is_new) entry->second = definitions_.add(describe_call(site, call, receiver));
  return entry->second;
}

uint64_t& Tracer::counter_of(traced::Id site, const LinkedCall& call, const Class* receiver) {
  const traced::Id outcome = outcome_of(site, call, receiver);
  if (outcome >= counters_.size()) counters_.resize(outcome + 1);
  return counters_[outcome];
}

void Tracer::report_counts() {
  for (traced::Id outcome = 0; outcome < counters_.size(); ++outcome) {
    for (uint64_t& left = counters_[outcome]; left > 0;) {
      const auto part = static_cast<uint32_t>(std::min<uint64_t>(left, UINT32_MAX));
      sink_.add_calls(outcome, part);
      left -= part;
    }
  }
}

void Tracer::call_failed(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments,
                         const Refusal& refusal) {
  const Class* receiver = call.has_receiver() && *arguments != 0 ? &runtime_.class_of({*arguments}) : nullptr;
  const Class* initialized = call.rule == Rule::static_method ? call.resolved->owner : nullptr;
  traced::Call outcome{.site = site_of(thread, source, call, nullptr),
                       .receiver = definitions_.of(receiver),
                       .searched = definitions_.of(refusal.diagnosis.searched),
                       .error = modified_to_utf8(refusal.error_class),
                       .error_message = modified_to_utf8(refusal.message.value_or("")),
                       .fault = source.opcode == Opcode::invokedynamic
                                    ? refusal.diagnosis.fault
                                    : fault_of(refusal, call.referenced, initialized)};
  for (Method* method : refusal.diagnosis.methods) outcome.culprits.push_back(definitions_.of(method));
  record(thread, definitions_.add_once(std::move(outcome)), thread.stack.depth(), arguments);
}

void Tracer::instruction_failed(Thread& thread, const Bytecode& source, const Refusal& refusal, const Class* actual) {
  const Class& from = *thread.stack.top->method()->owner;
  if (is_only_counting() || source.opcode == Opcode::newarray) return;
  const uint16_t index = source.pool_index();
  const bool names_field = from.pool().tag(index) == ConstantTag::field_ref;
  const bool names_class = names_field || from.pool().tag(index) == ConstantTag::class_name;
  const Class* named =
      names_class ? from.constants[names_field ? from.pool().member(index).class_index : index].klass : nullptr;
  const Field* field = names_field ? from.constants[index].field : nullptr;
  traced::FailedInstruction failure{
      .place = definitions_.place_of(*thread.stack.top),
      .fault = names_class ? fault_of(refusal, named, field != nullptr ? field->owner : named) : Fault::none,
      .error = modified_to_utf8(refusal.error_class),
      .error_message = modified_to_utf8(refusal.message.value_or("")),
      .named = definitions_.of(named),
      .owner = definitions_.of(field != nullptr ? field->owner : nullptr),
      .actual = definitions_.of(actual)};
  record(thread, definitions_.add_once(std::move(failure)), thread.stack.depth());
}

void Tracer::field_linked(Thread& thread, const Bytecode& source, const Field& field, const Class* holder) {
  if (is_only_counting()) return;
  std::optional<traced::FieldUse> use = surprise_at(definitions_, thread, source, field, holder);
  if (!use) return;
  // An instruction is linked again and again while its class is being initialised.
  const traced::Id outcome = definitions_.add_once(*std::move(use));
  if (field_uses_.insert(outcome).second) record(thread, outcome, thread.stack.depth());
}

void Tracer::initializing(Thread& thread, const Class& klass, const Class* subclass) {
  if (is_only_counting() || !runtime_.has_booted || !traces(klass)) return;
  record(thread, definitions_.add(describe_initialization(definitions_, filter_, thread, klass, subclass)),
         thread.stack.depth());
}

void Tracer::retargeted(Thread& thread, Object call_site) {
  traced::Retarget retarget{definitions_.of(&call_site.klass()), definitions_.of_call_site(call_site),
                            describe_handle(definitions_, call_site.get<Object>("target"))};
  handle_calls_.target_changed();
  record(thread, definitions_.add_once(std::move(retarget)), thread.stack.depth());
}

}  // namespace glassjar
