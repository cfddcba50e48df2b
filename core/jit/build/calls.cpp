// Where a call goes. A body is known from the instruction, from the receiver's class, from the class hierarchy, from
// the receivers that the site has seen, or from a constant method handle.
#include "dispatch/dynamic_linking.h"
#include "dispatch/selection.h"
#include "jit/build/inlining.h"
#include "jit/build/instructions.h"
#include "jit/build/invocation.h"
#include "jit/build/objects.h"
#include "jit/build/slot_usage.h"

namespace glassjar::jit {
namespace {

using traced::Ground;
using traced::Treatment;

// Among many receivers, one that leads by this much is still worth a test.
constexpr int16_t kClearLead = 32;
constexpr float kOddsOfLeader = 0.8F;
constexpr int kMaxTestedReceivers = 6;
constexpr size_t kMaxSubtypes = 64;

uint32_t offset_of_code() {
  const Method method{};
  return address_of(&method.code) - address_of(&method);
}

class CallBuilder {
 public:
  CallBuilder(Walker& at, Invocation& invocation) : at_(at), invocation_(invocation) {}

  void build() {
    if (current_.operation <= Operation::invoke_direct) {
      if (current_.operation == Operation::invoke_static)
        out_.compilation.depend_on_initialization(*current_.callee->method->owner);
      invocation_.invoke(current_.callee);
    } else if (!has_site(current_.operation)) {
      follow_handle();
    } else if (current_.site->linked.invoker.method != nullptr) {
      call_invoker(current_.site->linked.invoker);
    } else {
      dispatch(current_.site->linked, current_.site);
    }
  }

 private:
  [[nodiscard]] Node* receiver() const { return invocation_.arguments[0]; }
  [[nodiscard]] bool is_traced() const { return current_.operation == Operation::invoke_traced; }

  void decide(Treatment treatment, Ground ground, const Method* method, std::array<const Class*, 2> receivers = {}) {
    if (is_traced())
      out_.compilation.unit.decisions.push_back({current_.site->trace_id, treatment, ground, receivers, method});
  }

  void invoke(const Method* method, Ground ground, const Class* klass = nullptr) {
    const Code* body = method != nullptr ? method->code.get() : nullptr;
    if (body != nullptr) learn_class_to_count_by();
    const bool is_inlined = invocation_.invoke(body);
    if (body != nullptr) decide(is_inlined ? Treatment::inlined : Treatment::called_directly, ground, method, {klass});
  }

  // A traced call is counted by its receiver's class, so that is worth knowing even where it selects nothing.
  void learn_class_to_count_by() {
    if (!is_traced() || out_.context.is_recorded(at_.code) || !current_.site->linked.has_receiver() ||
        current_.site->other_class != 0 || !out_.compilation.is_hopeful)
      return;
    const Class* seen = loaded(current_.site->cached_class);
    if (seen != nullptr && exact_class(out_, receiver()) == nullptr &&
        out_.truth(has_class(out_, receiver(), *seen)) != false)
      out_.guard(has_class(out_, receiver(), *seen));
  }

  [[nodiscard]] const Class* loaded(ClassId id) const { return out_.runtime.classes.all_classes()[id].get(); }

  const Method* selected_for(const LinkedCall& linked, const Class& klass) {
    return select_body(out_.runtime, linked, &klass).value_or(nullptr);
  }

  void call_invoker(const Invoker& invoker) {
    Node* appendix = out_.object(out_.runtime.heap.cells()[invoker.appendix]);
    if (invoker.method->argument_slots > current_.c - current_.b) {
      invocation_.signature.parameters.push_back(Type::ref);
      invocation_.arguments.push_back(appendix);
    }
    const Assumptions& assumptions = out_.compilation.unit.assumptions;
    const size_t targets_before = assumptions.targets.size();
    const bool is_handle = current_.site->linked.has_receiver();
    const bool is_inlined = invocation_.invoke(invoker.method->code.get());
    const bool is_constant = is_handle ? receiver()->floats()
                                       : !constant_object(out_, appendix).is_a("java/lang/invoke/CallSite") ||
                                             assumptions.targets.size() > targets_before;
    if (is_inlined && is_constant) decide(Treatment::inlined, Ground::constant_target, nullptr);
  }

  // `site` has the receivers that were seen, and is null for a call through a handle.
  void dispatch(const LinkedCall& linked, const CallSite* site) {
    if (linked.opcode == Opcode::invokestatic) out_.compilation.depend_on_initialization(*linked.target->owner);
    if (linked.opcode == Opcode::invokespecial && linked.checks_receiver())
      out_.guard(is_instance(out_, receiver(), *linked.caller));
    if (linked.target != nullptr && linked.opcode != Opcode::invokeinterface)
      return invoke(linked.target, Ground::bound);
    if (const Class* known = exact_class(out_, receiver()))
      return invoke(selected_for(linked, *known), Ground::exact_receiver, known);
    if (const Method* only = never_overridden(linked)) return invoke(only, Ground::never_overridden);
    const bool has_many = site != nullptr && site->is_megamorphic;
    if (site != nullptr && !has_many && call_seen_receivers(linked, *site)) return;
    const bool has_tests = has_many && inline_for_some_receivers(linked, *site);
    call_through_table(linked);
    if (has_tests) {
      decide(Treatment::inlined, Ground::several_receivers, nullptr);
    } else if (has_many) {
      decide(Treatment::through_table, Ground::many_receivers, nullptr);
    }
  }

  // A call through the table costs more than a few tests do. Leaves a way for the others, and says if there are any
  // tests. Recording a call costs more than either.
  bool inline_for_some_receivers(const LinkedCall& linked, const CallSite& site) {
    if (out_.context.is_recorded(at_.code)) return false;
    const Class* leader = site.other_lead >= kClearLead ? loaded(site.other_class) : nullptr;
    bool has_tests = leader != nullptr && inline_for(linked, *leader, kOddsOfLeader, false);
    const int met = std::popcount(site.others | CallSite::bit_of(site.cached_class));
    if (met > kMaxTestedReceivers) return has_tests;
    std::vector<const Class*> others = out_.context.classes.concrete_subtypes(*linked.referenced, kMaxSubtypes);
    std::erase_if(others, [&](const Class* each) { return each == leader || !site.may_have_met(each->id); });
    if (std::ssize(others) > kMaxTestedReceivers) return has_tests;
    std::ranges::sort(others, {}, &Class::id);
    auto left = static_cast<float>(others.size() + 1);
    for (const Class* klass : others) {
      if (!inline_for(linked, *klass, 1 / left, true)) continue;
      has_tests = true;
      --left;
    }
    return has_tests;
  }

  bool inline_for(const LinkedCall& linked, const Class& klass, float odds, bool must_be_small) {
    const Method* method = selected_for(linked, klass);
    if (method == nullptr || !method->code) return false;
    const auto& body = static_cast<const InterpretedCode&>(*method->code);
    if (!should_inline(at_, body, odds) || (must_be_small && !is_small(out_.compilation, body))) return false;
    const Condition is_that = has_class(out_, receiver(), klass);
    if (out_.truth(is_that).has_value()) return false;
    Path other = out_.fork(is_that, odds);
    invocation_.inline_body(body);
    out_.follow(std::move(other));
    return true;
  }

  // Class hierarchy analysis.
  const Method* never_overridden(const LinkedCall& linked) {
    const Class* within = out_.bound_of(receiver()).klass;
    if (within == nullptr || within->is_interface() || !within->is_subtype_of(*linked.referenced))
      within = linked.referenced;
    if (within->is_interface() || (linked.checks_receiver() && within == linked.referenced)) return nullptr;
    const Result<Selection> selection = linked.opcode == Opcode::invokeinterface
                                            ? select_for_interface_call(*within, *linked.referenced, *linked.resolved)
                                            : select_method(*within, *linked.resolved);
    // A class that does not declare the method can still bring another default.
    const Method* method = selection ? selection->method : nullptr;
    if (method == nullptr || !method->code || method->owner->is_interface() ||
        out_.context.classes.is_overridden(*within, *method))
      return nullptr;
    out_.compilation.depend_on(*within);
    out_.compilation.unit.assumptions.no_overrides.push_back({within->id, method});
    return method;
  }

  // False if a way is left for other receivers.
  bool call_seen_receivers(const LinkedCall& linked, const CallSite& site) {
    std::vector<std::pair<const Class*, const Method*>> seen;
    for (const ClassId id : {site.cached_class, site.other_class}) {
      const Class* klass = loaded(id);
      if (klass == nullptr) continue;
      const Method* method = selected_for(linked, *klass);
      if (method != nullptr && method->code && out_.truth(has_class(out_, receiver(), *klass)) != false)
        seen.emplace_back(klass, method);
    }
    const bool expects_others = seen.empty() || !out_.compilation.is_hopeful;
    bool all_are_inlined = true;
    for (const auto& [klass, method] : seen) {
      constexpr float kOddsAmongTwo = 0.5F;
      const Condition is_that = has_class(out_, receiver(), *klass);
      std::optional<Path> other;
      if (expects_others || klass != seen.back().first) {
        other = out_.fork(is_that, kOddsAmongTwo);
      } else {
        out_.guard(is_that);
      }
      all_are_inlined &= invocation_.invoke(method->code.get());
      if (other) out_.follow(*std::move(other));
    }
    if (!seen.empty()) {
      const auto [first, method] = seen[0];
      const bool is_alone = seen.size() == 1 && is_traced() && linked.referenced->is_interface() &&
                            out_.context.classes.is_alone_in(*first, *linked.referenced);
      decide(all_are_inlined ? Treatment::inlined : Treatment::called_directly,
             is_alone ? Ground::sole_implementor : Ground::guarded, method == seen.back().second ? method : nullptr,
             {first, seen.size() > 1 ? seen[1].first : nullptr});
    }
    return !expects_others;
  }

  void call_through_table(const LinkedCall& linked) {
    using Entry = DispatchTable::Entry;
    DispatchTable& table = out_.context.dispatch;
    const std::optional<DispatchTable::Row> found = table.row_for(linked);
    if (!found) return invocation_.call(out_.i32(0));
    const DispatchTable::Row& row = out_.compilation.unit.dispatch_rows.emplace_front(*found);
    out_.compilation.depend_on(*linked.referenced);
    Node* id = class_id(out_, receiver());
    Node* number =
        out_.apply(Op::i32_and, out_.apply(Op::i32_add, id, out_.i32(row.start)), out_.i32(DispatchTable::kSize - 1));
    Node* place = out_.apply(Op::i32_mul, number, out_.i32(sizeof(Entry)));
    const uint32_t entries = address_of(table.entries());
    Node* function = choose(
        out_, out_.equal(out_.load_word(place, entries + offsetof(Entry, receiver)), id),
        [&] { return out_.load_word(place, entries + offsetof(Entry, function)); },
        [&] { return out_.call_helper(helpers::find_function, {out_.address(&table), out_.address(&row), id}); });
    invocation_.call(out_.load_word(function, 0));
  }

  // invokeBasic, or a linkTo method.
  void follow_handle() {
    const Operation operation = current_.operation;
    const bool is_basic = operation == Operation::invoke_basic;
    Node* subject = is_basic ? receiver() : invocation_.arguments.back();
    if (!is_basic) {
      invocation_.arguments.pop_back();
      invocation_.signature.parameters.pop_back();
    }
    if (operation > Operation::link_to_static) out_.guard({receiver()});
    Object member = constant_object(out_, subject);
    if (!is_basic && (!member || operation > Operation::link_to_special))
      out_.store_word(&out_.context.member, subject);
    if (!member) return call_unknown_member(subject);

    const WellKnown& known = out_.runtime.known;
    if (is_basic) member = member.get<Object>(known.handle_form).get<Object>(known.form_entry);
    Method& method = *method_of_member(member);
    if (operation <= Operation::link_to_special) return invoke(&method, Ground::constant_target);
    const Opcode opcode = operation == Operation::link_to_virtual ? Opcode::invokevirtual : Opcode::invokeinterface;
    dispatch({.opcode = opcode, .referenced = method.owner, .resolved = &method}, nullptr);
  }

  void call_unknown_member(Node* member) {
    const WellKnown& known = out_.runtime.known;
    const auto field = [&](Node* object, uint32_t offset, char type) {
      return out_.load({type, location::kVolatile, object, offset});
    };
    if (current_.operation == Operation::invoke_basic)
      member = field(field(member, known.handle_form, 'L'), known.form_entry, 'L');
    Node* id = field(member, kVmIdOffset, 'I');
    Node* code = nullptr;
    if (current_.operation > Operation::link_to_special) {
      code = out_.call_helper(helpers::select_for_handle,
                              {out_.address(&out_.context.machine), id, class_id(out_, receiver())});
    } else {
      Node* place = out_.apply(Op::i32_mul, id, out_.i32(sizeof(Method*)));
      Node* method = out_.load_word(
          out_.apply(Op::i32_add, out_.load_word(static_cast<const void*>(&out_.context.methods)), place), 0);
      code = out_.load_word(method, offset_of_code());
    }
    const auto read = [&](const void* example) {
      return out_.load_word(code, address_of(example) - address_of(static_cast<const Code*>(&at_.code)));
    };
    Node* function = out_.select({code}, read(&at_.code.compiled_function), out_.i32(0));
    // In wasm a call must have the very type of its callee, so one that drops a result is left to the interpreter.
    if (invocation_.signature.result == Type::none)
      function = out_.select({read(&at_.code.result_slots)}, out_.i32(0), function);
    invocation_.call(function);
  }

  Walker& at_;
  Builder& out_ = at_.out;
  const Instruction& current_ = at_.instruction();
  Invocation& invocation_;
};

}  // namespace

void build_call(Walker& at) {
  Builder& out = at.out;
  const Bytecode source = bytecode_of(at.code, at.index);
  const std::string_view descriptor = member_descriptor(at.code, source);
  Signature signature(descriptor, has_receiver(source.opcode));
  std::vector<Node*> arguments;
  uint32_t slot = at.instruction().b;
  for (const Type type : signature.parameters) {
    arguments.push_back(at.read(slot, type));
    slot += slots_of(type);
  }
  if (has_receiver(source.opcode)) out.guard({arguments[0]});
  if (out.path.is_doomed) return;

  Invocation invocation(at, std::move(signature), std::move(arguments));
  CallBuilder(at, invocation).build();
  invocation.finish(declared_bound(out, *at.code.method->owner, result_descriptor(descriptor)));
}

}  // namespace glassjar::jit
