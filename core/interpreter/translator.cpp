#include "interpreter/translator.h"

#include <algorithm>
#include <bit>

#include "interpreter/emitter.h"

namespace glassjar {
namespace {

// Above the operand stack: room for a call's appendix, or for swapping.
constexpr uint32_t kSpareSlots = 2;
constexpr uint32_t kNoInstruction = UINT32_MAX;

int operator-(Opcode last, Opcode first) { return std::to_underlying(last) - std::to_underlying(first); }

uint32_t size_of(char type) { return type == 'J' || type == 'D' ? 2 : 1; }

int32_t distance_between(uint32_t from, uint32_t to) { return static_cast<int32_t>((to - from) * sizeof(Instruction)); }

Operation return_operation(std::string_view type) {
  if (type == "V") return Operation::return_void;
  if (type == "Z") return Operation::return_boolean;
  return slot_count(type) == 2 ? Operation::return_wide : Operation::return_word;
}

// The conditions in the order of ifeq to ifle.
enum Condition : uint8_t { kEqual, kNotEqual, kLess, kNotLess, kGreater, kNotGreater };

class Translator {
 public:
  Translator(Method& method, InterpretedCode& code)
      : method_(method),
        pool_(method.owner->pool()),
        source_(*method.info->code),
        code_(code),
        shapes_(*code.shapes),
        out_(code),
        labels_(source_.bytecode.size(), kNoInstruction) {}

  void run(Tracing tracing) {
    code_.instructions.reserve(source_.bytecode.size() / 2);
    code_.positions.reserve(source_.bytecode.size() / 2);
    translate_prologue(tracing);
    bool falls_in = false;
    for (uint32_t bci = 0; bci < source_.bytecode.size(); bci = current_.next_bci) {
      current_ = decode_bytecode(source_.bytecode, bci);
      if (!shapes_.is_reachable(bci)) continue;
      out_.move_to(bci);
      if (!falls_in || shapes_.is_jump_target(bci)) {
        if (falls_in) out_.materialize_all();
        out_.start_block(shapes_.stack_depth(bci));
        labels_[bci] = out_.next_index();
      }
      translate_current();
      falls_in = falls_through(current_.opcode);
    }
    resolve_labels();
  }

 private:
  [[nodiscard]] SlotIndex reference_local(uint32_t local) const {
    return static_cast<SlotIndex>(shapes_.has_subroutines() ? shapes_.locals_used() + local : local);
  }
  [[nodiscard]] SlotIndex local(char type) const {
    return type == 'R' ? reference_local(current_.local()) : static_cast<SlotIndex>(current_.local());
  }

  void translate_prologue(Tracing tracing) {
    if (tracing == Tracing::on) out_.emit({Operation::trace_entry});
    if (method_.is_synchronized()) {
      out_.emit({.operation = method_.flags.is_static() ? Operation::monitor_enter_class : Operation::monitor_enter,
                 .field = {.mirror = method_.owner->mirror}});
    }
    if (shapes_.has_subroutines()) {
      for (uint32_t each = 0; each < shapes_.locals_used(); ++each)
        out_.emit({Operation::constant, reference_local(each)});
      for_each_reference_argument(method_, [&](uint32_t slot) {
        out_.emit({Operation::move, reference_local(slot), static_cast<SlotIndex>(slot)});
      });
    }
    code_.prologue_size = out_.next_index();
  }

  void translate_current() {
    using enum Opcode;
    const Opcode opcode = current_.opcode;
    constexpr std::string_view kTypes = "IJFDR";
    if (opcode <= ldc2_w) return translate_constant();
    if (opcode <= aload) return out_.push_local(local(kTypes[opcode - iload]), size_of(kTypes[opcode - iload]));
    if (is_between(opcode, istore, astore))
      return out_.store_local(local(kTypes[opcode - istore]), size_of(kTypes[opcode - istore]));
    if (opcode <= sastore) return translate_array_access();
    if (opcode <= swap) return translate_stack_shuffle();
    if (opcode <= dcmpg) return translate_arithmetic();
    if (opcode <= if_acmpne || opcode == ifnull || opcode == ifnonnull) return translate_branch();
    if (opcode <= lookupswitch) return translate_jump();
    if (opcode <= return_) return translate_return();
    if (opcode <= putfield) return translate_field_access();
    if (opcode <= invokedynamic) return translate_call();
    translate_object_operation();
  }

  void translate_constant() {
    using enum Opcode;
    const Opcode opcode = current_.opcode;
    if (opcode == nop) return;
    if (opcode == aconst_null) return out_.push_constant(0, 'I');
    if (opcode <= iconst_5) return out_.push_constant(opcode - iconst_0, 'I');
    if (opcode <= lconst_1) return out_.push_constant(opcode - lconst_0, 'J');
    if (opcode <= fconst_2)
      return out_.push_constant(std::bit_cast<uint32_t>(static_cast<float>(opcode - fconst_0)), 'F');
    if (opcode <= dconst_1)
      return out_.push_constant(std::bit_cast<uint64_t>(static_cast<double>(opcode - dconst_0)), 'D');
    if (opcode <= sipush) return out_.push_constant(current_.operand, 'I');
    if (const ConstantTag tag = pool_.tag(current_.pool_index()); tag <= ConstantTag::double_value) {
      return out_.push_constant(pool_.bits(current_.pool_index()),
                                "IFJD"[std::to_underlying(tag) - std::to_underlying(ConstantTag::integer)]);
    }
    const uint32_t size = opcode == ldc2_w ? 2 : 1;
    out_.emit({Operation::link}, 0, size);
  }

  void translate_array_access() {
    using enum Operation;
    // In the order of iaload to saload, and of iastore to sastore.
    constexpr std::array kLoads = {load_word, load_wide, load_word, load_wide,
                                   load_word, load_byte, load_char, load_short};
    constexpr std::array kStores = {store_word,      store_wide, store_word,  store_wide,
                                    store_reference, store_byte, store_short, store_short};
    if (current_.opcode <= Opcode::saload) {
      const Operation load = kLoads[current_.opcode - Opcode::iaload];
      return out_.emit({load, 0, out_.slot_of(2), out_.slot_of(1)}, 2, load == load_wide ? 2 : 1);
    }
    const Operation store = kStores[current_.opcode - Opcode::iastore];
    const uint32_t size = store == store_wide ? 2 : 1;
    out_.emit({store, out_.slot_of(size, size), out_.slot_of(size + 2), out_.slot_of(size + 1)}, size + 2);
  }

  void translate_stack_shuffle() {
    const Opcode opcode = current_.opcode;
    if (opcode <= Opcode::pop2) return out_.pop(opcode == Opcode::pop ? 1 : 2);
    if (opcode <= Opcode::dup_x2) return out_.duplicate(1, opcode - Opcode::dup);
    if (opcode <= Opcode::dup2_x2) return out_.duplicate(2, opcode - Opcode::dup2);
    out_.duplicate(1, 1);
    out_.pop(1);
  }

  void translate_arithmetic() {
    using enum Opcode;
    const Opcode opcode = current_.opcode;
    if (opcode == iinc) {
      const SlotIndex slot = local('I');
      out_.detach_from(slot, 1);
      return out_.emit({.operation = Operation::iadd_constant,
                        .a = slot,
                        .b = slot,
                        .bits = static_cast<uint32_t>(current_.second)});
    }
    if (opcode >= lcmp && fuse_comparison()) return;

    const std::string_view effect = stack_effect(opcode);
    const uint32_t left = size_of(effect[0]);
    const uint32_t result = size_of(effect.back());
    if (effect[1] == ':') {
      const Operation unary = opcode <= dneg ? Operation::ineg + (opcode - ineg) : Operation::i2l + (opcode - i2l);
      return out_.emit({unary, 0, out_.slot_of(left, left)}, left, result);
    }
    const uint32_t right = size_of(effect[1]);
    if (opcode >= lcmp) {
      return out_.emit(
          {Operation::lcmp + (opcode - lcmp), 0, out_.slot_of(left + right, left), out_.slot_of(right, right)},
          left + right, result);
    }
    const Operation binary =
        opcode <= drem ? Operation::iadd + (2 * (opcode - iadd)) : Operation::ishl + (2 * (opcode - ishl));
    const bool commutes = opcode <= dadd || is_between(opcode, imul, dmul) || opcode >= iand;
    const bool swaps = commutes && out_.constant_of(left + right, left).has_value();
    const SlotIndex first = swaps ? out_.slot_of(right, right) : out_.slot_of(left + right, left);
    if (const auto bits = swaps ? out_.constant_of(left + right, left) : out_.constant_of(right, right)) {
      return out_.emit({.operation = binary + 1, .b = first, .bits = *bits}, left + right, result);
    }
    out_.emit({binary, 0, first, out_.slot_of(right, right)}, left + right, result);
  }

  // lcmp and its kin are nearly always followed by a branch on their result.
  bool fuse_comparison() {
    using enum Opcode;
    const Bytecode branch = decode_bytecode(source_.bytecode, current_.next_bci);
    if (!is_between(branch.opcode, ifeq, ifle) || shapes_.is_jump_target(branch.bci)) return false;
    const Opcode opcode = current_.opcode;
    const auto condition = static_cast<Condition>(branch.opcode - ifeq);
    // The fused forms take NaN as neither less nor greater, which is what javac asks for.
    const bool nan_is_less = opcode == fcmpl || opcode == dcmpl;
    if (opcode != lcmp && condition >= kLess && nan_is_less == (condition <= kNotLess)) return false;
    current_ = branch;
    if (opcode == lcmp) {
      emit_integer_branch(Operation::if_long_eq, condition, 2);
      return true;
    }
    const bool is_float = opcode <= fcmpg;
    const uint32_t size = is_float ? 1 : 2;
    const Operation first = is_float ? Operation::if_float_eq : Operation::if_double_eq;
    emit_branch({first + condition, 0, out_.slot_of(2 * size, size), out_.slot_of(size, size)}, 2 * size);
    return true;
  }

  // `first` is if_int_eq or if_long_eq; their forms with a constant follow them.
  void emit_integer_branch(Operation first, Condition condition, uint32_t size) {
    const SlotIndex left = out_.slot_of(2 * size, size);
    const auto bits = out_.constant_of(size, size);
    if (bits && (size == 1 || std::in_range<int32_t>(static_cast<int64_t>(*bits)))) {
      const Operation with_constant = first + (Operation::if_int_constant_eq - Operation::if_int_eq);
      return emit_branch(
          {.operation = with_constant + condition, .b = left, .branch = {0, static_cast<int32_t>(*bits)}}, 2 * size);
    }
    emit_branch({first + condition, 0, left, out_.slot_of(size, size)}, 2 * size);
  }

  void translate_branch() {
    using enum Opcode;
    const Opcode opcode = current_.opcode;
    if (is_between(opcode, if_icmpeq, if_acmpne)) {
      return emit_integer_branch(Operation::if_int_eq,
                                 static_cast<Condition>(opcode - (opcode >= if_acmpeq ? if_acmpeq : if_icmpeq)), 1);
    }
    emit_branch({Operation::if_int_constant_eq + (opcode - (opcode >= ifnull ? ifnull : ifeq)), 0, out_.slot_of(1)}, 1);
  }

  void emit_branch(Instruction instruction, uint32_t popped) { emit_branch(instruction, popped, current_.target()); }

  // The distance holds the target's bci until every label is known.
  void emit_branch(Instruction instruction, uint32_t popped, uint32_t target) {
    out_.materialize_all(popped);
    instruction.branch = {static_cast<int32_t>(target), instruction.branch.constant};
    branches_.push_back(out_.next_index());
    out_.emit(instruction, popped);
  }

  // A jump back to a loop's test repeats the test, reversed, and so saves an instruction on each turn.
  bool repeat_loop_test() {
    const uint32_t head = labels_[current_.target()];
    if (!std::ranges::binary_search(branches_, head) || code_.instructions[head].operation == Operation::jump)
      return false;
    out_.materialize_all();
    Instruction test = code_.instructions[head];
    const auto exit = static_cast<uint32_t>(test.branch.distance);
    test.operation = Operation::if_int_eq + ((test.operation - Operation::if_int_eq) ^ 1);
    test.branch.distance = distance_between(out_.next_index(), head + 1);
    out_.emit(test);
    emit_branch({Operation::jump}, 0, exit);
    return true;
  }

  void translate_jump() {
    switch (current_.opcode) {
      case Opcode::goto_:
        if (shapes_.stack_depth(current_.bci) > 0 || !repeat_loop_test()) emit_branch({Operation::jump}, 0);
        return;
      case Opcode::jsr:
        out_.materialize_all();
        out_.emit({.operation = Operation::constant,
                   .a = out_.own_slot(0),
                   .bits = encode_return_address(out_.next_index() + 2)});
        return emit_branch({Operation::jump}, 0);
      case Opcode::ret: out_.materialize_all(); return out_.emit({Operation::return_from_subroutine, 0, local('R')});
      default: return translate_switch();
    }
  }

  void translate_switch() {
    const SwitchTable source = decode_switch(source_.bytecode, current_.bci);
    Switch& table = code_.switches.emplace_front(static_cast<int32_t>(source.default_target));
    for (const auto [key, target] : source.cases) {
      table.keys.push_back(key);
      table.distances.push_back(static_cast<int32_t>(target));
    }
    const Operation operation =
        current_.opcode == Opcode::tableswitch ? Operation::table_switch : Operation::lookup_switch;
    const SlotIndex key = out_.slot_of(1);
    out_.materialize_all(1);
    switches_.emplace_back(out_.next_index(), &table);
    out_.emit({.operation = operation, .b = key, .table = &table}, 1);
  }

  void translate_return() {
    const std::string_view type = result_descriptor(method_.descriptor);
    const uint32_t size = slot_count(type);
    if (takes_locks_)
      out_.emit(
          {.operation = Operation::release_locks, .c = static_cast<SlotIndex>(method_.is_synchronized() ? 1 : 0)});
    // JVMS 6.5, ireturn: the value is narrowed to the method's type. The library's already are.
    if (const size_t narrow = std::string_view("BCS").find(type);
        narrow != std::string_view::npos && !method_.owner->is_trusted) {
      out_.emit({Operation::i2b + static_cast<int>(narrow), 0, out_.slot_of(1)}, 1, 1);
    }
    out_.emit({return_operation(type), 0, size > 0 ? out_.slot_of(size, size) : SlotIndex{0}}, size);
  }

  void translate_field_access() {
    const uint32_t size = slot_count(pool_.member(current_.pool_index()).descriptor);
    switch (current_.opcode) {
      case Opcode::getstatic: return out_.emit({Operation::link}, 0, size);
      case Opcode::putstatic: return out_.emit({Operation::link, out_.slot_of(size, size)}, size);
      case Opcode::getfield: return out_.emit({Operation::link, 0, out_.slot_of(1)}, 1, size);
      default: return out_.emit({Operation::link, out_.slot_of(size, size), out_.slot_of(size + 1)}, size + 1);
    }
  }

  void translate_call() {
    const Opcode opcode = current_.opcode;
    const uint16_t index = current_.pool_index();
    const std::string_view descriptor =
        opcode == Opcode::invokedynamic ? pool_.dynamic(index).descriptor : pool_.member(index).descriptor;
    const uint32_t arguments =
        parameter_slots(descriptor) + (opcode == Opcode::invokestatic || opcode == Opcode::invokedynamic ? 0 : 1);
    out_.materialize(arguments);
    // Even a void call has a place for a result: the library drops a VarHandle's by calling its method as void.
    out_.emit({Operation::link, out_.own_slot(arguments), out_.own_slot(arguments), out_.own_slot(0)}, arguments,
              slot_count(result_descriptor(descriptor)));
  }

  void translate_object_operation() {
    switch (current_.opcode) {
      case Opcode::new_: return out_.emit({Operation::link}, 0, 1);
      case Opcode::arraylength: return out_.emit({Operation::array_length, 0, out_.slot_of(1)}, 1, 1);
      case Opcode::athrow: return out_.emit({Operation::throw_exception, 0, out_.slot_of(1)}, 1);
      case Opcode::checkcast: return out_.emit({Operation::link, 0, out_.slot_of(1)});
      case Opcode::monitorenter: return out_.emit({Operation::monitor_enter, 0, out_.slot_of(1)}, 1);
      case Opcode::monitorexit: return out_.emit({Operation::monitor_exit, 0, out_.slot_of(1)}, 1);
      case Opcode::multianewarray: {
        const auto dimensions = static_cast<SlotIndex>(current_.second);
        out_.materialize(dimensions);
        return out_.emit({Operation::link, 0, out_.own_slot(dimensions), dimensions}, dimensions, 1);
      }
      default: return out_.emit({Operation::link, 0, out_.slot_of(1), 1}, 1, 1);  // newarray, anewarray, instanceof
    }
  }

  void resolve_labels() {
    const auto resolve = [&](uint32_t from, int32_t& target) { target = distance_between(from, labels_[target]); };
    for (const uint32_t index : branches_) resolve(index, code_.instructions[index].branch.distance);
    for (const auto& [index, table] : switches_) {
      resolve(index, table->default_distance);
      for (int32_t& target : table->distances) resolve(index, target);
    }
    for (const ExceptionHandler& entry : source_.handlers) {
      if (labels_[entry.handler] != kNoInstruction) code_.handlers.push_back({entry, labels_[entry.handler]});
    }
    code_.entry = code_.instructions.data();
  }

  Method& method_;
  const ConstantPool& pool_;
  const CodeAttribute& source_;
  InterpretedCode& code_;
  const FrameShapes& shapes_;
  Emitter out_;
  Bytecode current_;
  std::vector<uint32_t> labels_;    // by bci: the instruction that a jump leads to
  std::vector<uint32_t> branches_;  // ascending
  std::vector<std::pair<uint32_t, Switch*>> switches_;
  // An operand that merely looks like monitorenter costs a needless check, no more.
  const bool takes_locks_ =
      method_.is_synchronized() || std::ranges::contains(source_.bytecode, std::to_underlying(Opcode::monitorenter));
};

}  // namespace

std::unique_ptr<InterpretedCode> translate(Method& method, Tracing tracing) {
  auto code = std::make_unique<InterpretedCode>();
  code->method = &method;
  const FrameShapes& shapes = code->shapes.emplace(*method.owner->file, *method.info);
  code->first_operand = shapes.locals_used() * (shapes.has_subroutines() ? 2 : 1);
  code->frame_slots = code->first_operand + shapes.stack_used() + kSpareSlots;
  if (!std::in_range<SlotIndex>(code->frame_slots)) return nullptr;
  Translator(method, *code).run(tracing);
  return code;
}

std::unique_ptr<InterpretedCode> wrap_instruction(Method& method, Instruction body) {
  auto code = std::make_unique<InterpretedCode>();
  code->method = &method;
  code->frame_slots = method.argument_slots + kSpareSlots;
  code->instructions = {body, {return_operation(result_descriptor(method.descriptor)), 0, body.a}};
  code->entry = code->instructions.data();
  return code;
}

}  // namespace glassjar
