// The slow paths of calls: linking a site, selecting a body that no cache has, and entering it.
#include "dispatch/dynamic_linking.h"
#include "dispatch/method_table.h"
#include "interpreter/inlined_methods.h"
#include "interpreter/interpreter.h"
#include "interpreter/translator.h"
#include "runtime/classes/descriptions.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

bool unsatisfied_link(NativeCall& call) {
  const Method& method = *call.thread.stack.top->method();
  call.failure = raise(kUnsatisfiedLinkError, "'{}'{}", describe(method),
                       method.owner->in_program ? "" : " is not supported by Glassjar")
                     .error();
  return false;
}

Operation operation_for(const LinkedCall& call) {
  if (call.invoker.method != nullptr) return call.has_receiver() ? Operation::invoke_handle : Operation::invoke_dynamic;
  if (call.checks_receiver()) return Operation::invoke_interface;
  if (call.target != nullptr) return call.has_receiver() ? Operation::invoke_direct : Operation::invoke_static;
  return call.resolved->table_slot != Method::kNoTableSlot ? Operation::invoke_virtual : Operation::invoke_interface;
}

// The instruction for invokeBasic or a linkTo method, with the slots of `call`.
Instruction handle_primitive(const Instruction& call, const Method& method) {
  Instruction primitive = call;
  primitive.operation = Operation::link_to_static;
  if (method.name == "invokeBasic") primitive.operation = Operation::invoke_basic;
  if (method.name == "linkToSpecial") primitive.operation = Operation::link_to_special;
  if (method.name == "linkToVirtual") primitive.operation = Operation::link_to_virtual;
  if (method.name == "linkToInterface") primitive.operation = Operation::link_to_interface;
  return primitive;
}

}  // namespace

bool Interpreter::is_traced() const {
  return tracer_ != nullptr && frame().method() != nullptr && tracer_->traces(*frame().method()->owner);
}

Result<const Code*> Interpreter::code_for(Method& method) {
  if (method.code) return method.code.get();
  const auto result_slots = static_cast<SlotIndex>(slot_count(result_descriptor(method.descriptor)));
  if (is_handle_primitive(method)) {
    method.code = wrap_instruction(method, handle_primitive({.c = method.argument_slots}, method));
  } else if (method.owner == runtime_.known.object && method.is_constructor()) {
    method.code = wrap_instruction(method, {Operation::construct_object});
  } else if (const NativeMethod native = find_native_(method); native.function != nullptr || !method.info->code) {
    method.code = wrap_instruction(method, {.operation = Operation::call_native,
                                            .c = result_slots,
                                            .native = native.function != nullptr ? native.function : unsatisfied_link});
    static_cast<InterpretedCode&>(*method.code).native = native;
  } else {
    method.code = translate(method, tracer_ != nullptr && tracer_->traces(*method.owner) ? Tracing::on : Tracing::off);
  }
  if (!method.code) return fail(failure::StackOverflow{});
  auto& code = static_cast<InterpretedCode&>(*method.code);
  code.result_slots = result_slots;
  if (watcher_ != nullptr && code.is_traced()) watcher_->translated(code);
  if (runtime_.options.compile_at_first_call) method.code->call_heat = method.code->loop_heat = 0;
  return method.code.get();
}

Result<> Interpreter::link_invoke(const Bytecode& source) {
  LinkedCall linked;
  TRY(link_call(thread(), *frame().method(), source, linked));
  if (source.opcode == Opcode::invokestatic) TRY(require_initialized(*linked.resolved->owner));
  const Code* body = linked.target != nullptr ? TRY(code_for(*linked.target)) : nullptr;

  Instruction& current = instruction();
  const Operation operation = is_traced() ? Operation::invoke_traced : operation_for(linked);
  if (!has_site(operation)) {
    const Instruction plain{.operation = operation, .a = current.a, .b = current.b, .c = current.c, .callee = body};
    current = is_handle_primitive(*linked.target) ? handle_primitive(plain, *linked.target)
                                                  : inline_call(plain, *body).value_or(plain);
    return {};
  }

  // A provisional link is made again and again, and keeps its site.
  if (current.site == nullptr) current.site = &code_of(frame()).call_sites.emplace_front();
  if (!machine_.provisional_links.empty() && machine_.provisional_links.back().place == &current)
    machine_.provisional_links.back().unlinked.site = current.site;
  current.operation = operation;
  CallSite& site = *current.site;
  site.linked = linked;
  if (linked.invoker.method != nullptr) {
    site.cached_body = body;
  } else if (operation == Operation::invoke_virtual) {
    site.selector = linked.resolved->table_slot;
  } else if (source.opcode == Opcode::invokeinterface) {
    site.selector =
        machine_.interface_cache.selector_for(linked.referenced->id, runtime_.classes.id_of(*linked.resolved));
  } else if (operation_for(linked) == Operation::invoke_interface) {
    site.selector = machine_.interface_cache.unique_selector();
  }
  if (operation == Operation::invoke_traced)
    site.trace_id = tracer_->call_linked(thread(), source, linked, frame().slots + current.b);
  return {};
}

Result<const Code*> Interpreter::select_callee(const Instruction& call) {
  if (kSlowPaths[std::to_underlying(call.operation)] == SlowPath::handle_primitive) return select_for_handle(call);
  if (has_site(call.operation)) return select_at_site(call);
  if (call.operation == Operation::invoke_direct && !operand(call.b)) return raise(kNullPointerException);
  return call.callee;
}

Result<const Code*> Interpreter::select_at_site(const Instruction& current) {
  const Object receiver = operand(current.b);
  CallSite& site = *current.site;
  const LinkedCall& linked = site.linked;
  const Class* receiver_class = linked.has_receiver() && receiver ? &receiver.klass() : nullptr;
  const bool uses_interface_cache = receiver_class != nullptr && operation_for(linked) == Operation::invoke_interface;
  const Code* body = uses_interface_cache ? machine_.interface_cache.find(receiver_class->id, site.selector) : nullptr;
  if (body == nullptr) body = TRY(code_for(*TRY(select_body(runtime_, linked, receiver_class))));
  if (uses_interface_cache) machine_.interface_cache.remember(receiver_class->id, site.selector, *body);

  if (linked.invoker.method != nullptr)
    frame().slots[current.c] = runtime_.heap.cells()[linked.invoker.appendix].offset;
  if (receiver_class != nullptr && site.cached_class == 0) {
    site.cached_class = receiver_class->id;
    site.cached_body = body;
  } else if (receiver_class != nullptr && site.cached_class != receiver_class->id) {
    site.note_other_receiver(receiver_class->id);
  }
  return body;
}

Result<const Code*> Interpreter::select_for_handle(const Instruction& current) {
  const Object first = operand(current.b);
  if (current.operation != Operation::link_to_static && !first) return raise(kNullPointerException);
  const Object member = current.operation == Operation::invoke_basic
                            ? first.get<Object>(runtime_.known.handle_form).get<Object>(runtime_.known.form_entry)
                            : operand(current.c - 1);
  Method& named = *method_of_member(member);
  Method* target = &named;
  if (current.operation == Operation::link_to_virtual) target = TRY(dispatch(runtime_, first.klass(), named));
  if (current.operation == Operation::link_to_interface)
    target = TRY(select_for_interface_call(first.klass(), *named.owner, named)).method;
  if (target->flags.is_abstract()) return raise(kAbstractMethodError, "'{}'", describe(*target));
  const Code& body = *TRY(code_for(*target));
  if (current.operation >= Operation::link_to_virtual)
    machine_.interface_cache.remember(first.klass().id, named.id, body);
  return &body;
}

Result<> Interpreter::enter(const Code& body, const Instruction& current) {
  TRY(thread().stack.reserve(1, body.frame_slots));
  Slot* const arguments = frame().slots + current.b;
  // Only now is the call sure to be made.
  if (current.operation == Operation::invoke_traced) {
    const CallSite& site = *current.site;
    const Class* receiver = site.linked.has_receiver() ? &operand(current.b).klass() : nullptr;
    tracer_->called(thread(), site.trace_id, site.linked, receiver, arguments);
  }
  thread().stack.push(body, arguments);
  machine_.fuel -= body.entry_ticks;
  if (kProfiles && --body.call_heat < 0) machine_.hot_spot = HotSpot::call;
  return {};
}

void Interpreter::trace_failure(const Refusal& refusal) {
  if (!is_traced() || !code_of(frame()).shapes) return;
  const Instruction& current = instruction();
  const Bytecode source = bytecode();
  const bool is_unlinked = current.operation == Operation::link;
  if (!is_invoke(source.opcode)) {
    const bool is_cast = refusal.diagnosis.fault == Fault::failed_cast;
    if (is_unlinked || is_cast)
      tracer_->instruction_failed(thread(), source, refusal, is_cast ? &operand(current.b).klass() : nullptr);
  } else if (is_unlinked || current.operation == Operation::invoke_traced) {
    // Linking again gets as far as it did, since all it did is remembered.
    LinkedCall linked;
    std::ignore = link_call(thread(), *frame().method(), source, linked);
    tracer_->call_failed(thread(), source, linked, frame().slots + current.b, refusal);
  }
}

}  // namespace glassjar
