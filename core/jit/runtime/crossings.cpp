#include "jit/runtime/crossings.h"

#include <bit>

#include "jit/build/slot_usage.h"
#include "trace/recorder/tracer.h"

namespace glassjar::jit {
namespace {

using Part = Statistics::Part;

constexpr int32_t kAbrupt = -1;
constexpr uint32_t kMaxRecordedDepth = 40;
constexpr int32_t kRefill = 200'000;
// Departing is costly, so compiled code overdraws the host's budget, for a time that nobody notices.
constexpr int64_t kMaxNanosAway = 50'000'000;
// An upper estimate of a nested interpreter's frames on the engine's stack.
constexpr uint32_t kInterpreterBytes = 2 << 10;

bool concerns(const Position& innermost) {
  for (const Position* each = &innermost; each != nullptr; each = each->caller) {
    if (each->locks > 0 || each->code->has_handler_at(each->instruction)) return true;
  }
  return false;
}

}  // namespace

Crossings::Crossings(Interpreter& interpreter, Context& context, Units& units, CodeInstaller& clock)
    : interpreter_(interpreter), context_(context), units_(units), clock_(clock) {
  context.crossings = this;
}

void Crossings::revalidate() {
  context_.methods = context_.runtime.classes.methods_by_id();
  if (units_.revalidate() && !must_depart_ && shadow_.has_invalid_code()) {
    must_depart_ = true;
    context_.statistics.count(Cause::invalidation);
  }
  if (shadow_.is_empty()) units_.free_retired();
}

void Crossings::begin_turn() {
  away_since_.reset();
  context_.native_call.emplace(*machine_.thread, context_.native_slots.data(), context_.native_failure);
}

bool Crossings::may_go_on(int32_t needed_fuel) {
  if (must_depart_) return false;
  if (machine_.fuel >= needed_fuel) return true;
  if (!context_.runtime.scheduler.runs_alone()) return false;
  const int64_t now = clock_.nanos();
  if (!away_since_) away_since_ = now;
  if (now - *away_since_ > kMaxNanosAway) return false;
  machine_.fuel = kRefill;
  return true;
}

Ref Crossings::enter(const Unit& unit) {
  if (!may_go_on(kFuelMargin)) return {};
  const std::optional<uint32_t> frame = shadow_.begin_run();
  if (!frame) {
    depart();
    return {};
  }
  ++context_.statistics.entries;
  Stack& stack = machine_.thread->stack;
  const InterpretedCode& code = *unit.root->code;
  // A loop takes one argument: where the slots are. A method pays for its entry, which the interpreter has done too.
  const Slot slots = address_of(stack.top->slots);
  const bool is_loop = unit.root->loop_head.has_value();
  const int32_t refund = is_loop ? 0 : entry_ticks(context_, code);
  int32_t fuel = 0;
  {
    const Statistics::Stay stay(context_.statistics, Part::compiled_code);
    // In wasm, a function's address is its place in the table.
    const auto adapter =
        reinterpret_cast<int32_t (*)(const Slot*, uint32_t, int32_t, uint32_t)>(uintptr_t{unit.adapter});
    fuel = adapter(is_loop ? &slots : stack.top->slots, *frame, machine_.fuel - kFuelMargin + refund, unit.place);
  }
  shadow_.end_run();
  if (shadow_.is_empty()) must_depart_ = false;
  if (fuel < 0 && context_.ending == Ending::departed) return context_.exception;
  stack.pop();
  machine_.fuel = (fuel < 0 ? context_.fuel : fuel) + kFuelMargin;
  if (fuel < 0) return context_.exception;
  std::memcpy(stack.top->slots + stack.top->pc->a, &context_.result, code.result_slots * sizeof(Slot));
  ++stack.top->pc;
  return {};
}

int32_t Crossings::end(Ending ending, Ref exception) {
  context_.ending = ending;
  context_.exception = exception;
  context_.fuel = machine_.fuel - kFuelMargin;
  return kAbrupt;
}

// Shows the frames below `top`, lets `start` push a callee on them, and interprets until that is over.
template <typename Start>
int32_t Crossings::nest(uint32_t top, uint32_t ceiling, Start start) {
  const Statistics::Stay stay(context_.statistics, Part::interpreter);
  Stack& stack = machine_.thread->stack;
  const Exit& call = shadow_.show(top, ceiling + kInterpreterBytes);
  // The tracer reads the callers' slots, and the collector must then see them.
  if (context_.is_recording()) shadow_.fill();
  Instruction* const instruction = stack.top->pc;
  std::array<Instruction, 2> waiting = waiting_for(*instruction);
  stack.top->pc = waiting.data();
  const uint32_t depth = stack.depth();

  const NestedEnd outcome = interpreter_.run_nested(start(call));
  revalidate();
  Frame& caller = stack.frames()[stack.depth() - depth];
  if (outcome.has_returned) context_.result = load<uint64_t>(caller.slots + instruction->a);
  if ((outcome.has_returned || outcome.exception) && may_go_on(kFuelMargin)) {
    shadow_.hide();
    return outcome.has_returned ? machine_.fuel - kFuelMargin : end(Ending::threw, outcome.exception);
  }

  if (!std::exchange(must_depart_, true)) context_.statistics.count(Cause::interruption);
  shadow_.fill();
  shadow_.release();
  caller.pc = instruction;
  if (outcome.has_returned) {
    const uint32_t result_slots = slot_usage(code_of(caller), instruction - caller.code->entry).writes[0].count;
    std::memcpy(caller.slots + instruction->a, &context_.result, result_slots * sizeof(Slot));
    ++caller.pc;
  }
  return end(Ending::departed, outcome.exception);
}

Result<> Crossings::push_frames(const Exit& exit, uint32_t frame) {
  TRY(shadow_.push_frames(exit, frame));
  if (exit.cause == Cause::outer_loop) machine_.hot_spot = HotSpot::loop;
  return {};
}

int32_t Crossings::hand_over(const Exit& exit, uint32_t frame, Ref exception) {
  // Only a function that has not begun can lack the room, and the outermost has its frame already.
  if (frame == shadow_.run().base) {
    if (!push_frames(exit, frame)) throw std::logic_error("compiled code ran past the stack's limit");
    return end(Ending::departed, exception);
  }
  return nest(frame, frame + exit.unit->weight, [&](const Exit&) -> Result<> {
    TRY(push_frames(exit, frame));
    return exception ? interpreter_.unwind({context_.runtime, exception}) : Result<>{};
  });
}

Cause Crossings::cause_of(const Exit& exit, uint32_t frame, int32_t fuel) {
  if (const auto failure = std::exchange(context_.native_failure, {}); failure && failure->as<failure::NeedsMemory>())
    return Cause::collection;
  if (const auto told = std::exchange(context_.cause, {})) return *told;
  if (exit.cause != Cause::surprise) return exit.cause;
  if (frame + exit.unit->weight > context_.stack_limit()) return Cause::stack;
  return fuel < 0 ? Cause::fuel : Cause::surprise;
}

int32_t Crossings::leave(Crossings* self, const Exit* exit, uint32_t frame, int32_t fuel) {
  Context& context = self->context_;
  const Cause cause = self->cause_of(*exit, frame, fuel);
  context.statistics.count(cause);
  self->machine_.fuel = fuel + kFuelMargin - exit->ticks;
  if (cause == Cause::stack) self->depart();
  self->on_exit(*exit, cause);
  return self->hand_over(*exit, frame, exit->cause == Cause::exception ? context.exception : Ref{});
}

int32_t Crossings::end_abruptly(Crossings* self, uint32_t frame) {
  Context& context = self->context_;
  const Exit& exit = ShadowStack::exit_in(frame);
  if (context.ending == Ending::departed || !(context.is_recording() || concerns(*exit.position))) return kAbrupt;
  context.statistics.count(Cause::exception);
  self->machine_.fuel = context.fuel + kFuelMargin;
  self->on_exit(exit, Cause::exception);
  return self->hand_over(exit, frame, context.exception);
}

// Into the top frame's slots, with a call's appendix if it has one.
std::span<Slot> Crossings::take_arguments(const Instruction& instruction) {
  const Frame& frame = *machine_.thread->stack.top;
  const uint32_t end =
      instruction.operation == Operation::trace_entry ? frame.method()->argument_slots : instruction.c + 1;
  const std::span arguments(frame.slots + instruction.b, frame.slots + end);
  std::copy_n(context_.spilled.data(), arguments.size(), arguments.begin());
  if (is_link_to(instruction.operation)) frame.slots[instruction.c - 1] = context_.member.offset;
  return arguments;
}

int32_t Crossings::record(Crossings* self, uint32_t frame, int32_t fuel) {
  Context& context = self->context_;
  Thread& thread = *self->machine_.thread;
  Tracer& tracer = *context.tracer;
  const Instruction& instruction = *self->shadow_.show(frame, frame).position->instruction;
  // Each event costs as many steps as there are frames to show, so they are handed over now and then.
  const bool is_too_deep = self->shadow_.run().shown > kMaxRecordedDepth;
  const bool is_declined = is_too_deep || !context.is_recording() || self->interpreter_.may_stop_at_next_event();
  if (is_declined) {
    context.cause = is_too_deep ? Cause::stack : Cause::uncompiled;
  } else if (instruction.operation == Operation::trace_entry) {
    self->take_arguments(instruction);
    tracer.method_entered(thread);
  } else {
    const CallSite& site = *instruction.site;
    const Class* receiver = site.linked.has_receiver() ? &context.runtime.class_of({context.spilled[0]}) : nullptr;
    if (tracer.reads_slots(receiver)) self->shadow_.fill();
    tracer.called(thread, site.trace_id, site.linked, receiver, self->take_arguments(instruction).data());
  }
  self->shadow_.hide();
  context.result = is_declined ? 0 : 1;
  return fuel;
}

int32_t Crossings::call_interpreter(Crossings* self, uint32_t frame, int32_t fuel) {
  Context& context = self->context_;
  self->machine_.fuel = fuel + kFuelMargin;
  return self->nest(frame, frame, [&](const Exit& call) -> Result<> {
    const Instruction& instruction = *call.position->instruction;
    const std::span<Slot> arguments = self->take_arguments(instruction);
    Interpreter& interpreter = self->interpreter_;
    Result<const Code*> callee = call.callee != nullptr ? call.callee : interpreter.select_callee(instruction);
    Result<> entered = std::move(callee).and_then([&](const Code* body) {
      context.statistics.count(body->entry->operation == Operation::call_native ? Cause::native_call
                                                                                : Cause::cold_call);
      return interpreter.enter(*body, call.unit->records ? instruction : *self->machine_.thread->stack.top->pc);
    });
    // No frame owns them then, and a collection would leave them stale.
    if (!entered) std::ranges::fill(arguments, kLostSlot);
    return entered;
  });
}

// An engine swaps in a function's optimised code only for its next call, so a long loop leaves now and then.
int32_t Crossings::refuel(Crossings* self, Unit* unit, int32_t fuel) {
  constexpr uint32_t kFirstPoll = 4, kLastPoll = 256;
  Machine& machine = self->machine_;
  machine.fuel = fuel + kFuelMargin;
  if (std::has_single_bit(++unit->polls) && unit->polls >= kFirstPoll && unit->polls <= kLastPoll) {
    self->context_.cause = Cause::engine;
    return fuel;
  }
  self->may_go_on(kFuelMargin);
  return machine.fuel - kFuelMargin;
}

}  // namespace glassjar::jit
