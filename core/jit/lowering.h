#pragma once

#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "jit/block_tree.h"
#include "jit/compilation.h"
#include "jit/slot_values.h"

namespace glassjar {

// What the frames of one compiled function share.
struct FunctionState {
  FunctionState(JitState& jit_state, uint32_t unit_index, wasm::Module& module, wasm::Function& out);

  Unit& unit() { return jit_state.units[unit_index]; }
  // Holds a value for a moment, and a method's result on its way to the caller.
  wasm::Local temporary(wasm::Type type);

  // The arguments are on wasm's stack.
  template <typename Returned, typename... Parameters>
  void call_helper(Returned (*helper)(Parameters...)) {
    const auto type = []<typename T>(T*) { return std::is_same_v<T, double> ? wasm::Type::f64 : wasm::Type::i32; };
    wasm::Signature signature{{type(static_cast<Parameters*>(nullptr))...}, {}};
    if constexpr (!std::is_void_v<Returned>) signature.results = {type(static_cast<Returned*>(nullptr))};
    out.i32(address_of(reinterpret_cast<const void*>(helper))).call_indirect(module.signature_index(signature));
  }

  JitState& jit_state;
  uint32_t unit_index;
  wasm::Module& module;
  wasm::Function& out;
  SlotLocals locals;
  wasm::Local room, fuel, exit, scratch;
  std::array<std::optional<wasm::Local>, 4> temporaries;
  uint32_t slot_count = 0, max_depth = 0;
  size_t inlined_instructions = 0;
};

// Turns the instructions of one frame, outermost or inlined, into wasm. It starts from the interpreter's linked
// instructions, and leaves for the interpreter wherever a handler would take its slow path, or something is not linked.
class Lowering {
 public:
  struct Placement {
    wasm::Label left;      // with the frame's slots spilled and `exit` set
    wasm::Label returned;  // with the result in its temporary
    const Lowering* caller = nullptr;
    uint32_t call_exit = Exit::kNone;
    uint32_t base = 0;
    uint32_t depth = 0;
  };

  Lowering(FunctionState& function, const InterpretedCode& code, Placement placement, SlotValues values);

  void lower_outermost(uint32_t first_instruction);

 private:
  enum class Surprise : uint8_t { no, yes };
  struct BlockState {
    wasm::Label before, loop;
    std::optional<SlotValues> values;
  };
  // A call in the making. Each way that it can go ends by jumping to one of the labels.
  struct Call {
    JavaSignature signature;
    wasm::Label done, callee_left;
    uint32_t exit;
    std::optional<Facts> result;  // none while no way returns

    void add_result(Facts facts) {
      if (result) facts.meet(*result);
      result = facts;
    }
  };

  [[nodiscard]] const Instruction& instruction() const { return code_.instructions[index_]; }
  void push(uint32_t slot, wasm::Type type = wasm::Type::i32) { values_.push(slot, type); }
  void finish(wasm::Type type, const Facts& facts = {}) { values_.pop(instruction().a, type, facts); }
  void depend_on(const Class& klass);

  // lowering.cpp: control flow, and leaving
  void lower_from(uint32_t first_instruction);
  void lower_tree(uint32_t block);
  void lower_block(uint32_t block);
  void lower_instruction();
  void lower_switch();
  void lower_subroutine_return();
  void lower_return();
  void jump_to(uint32_t target);
  void jump_if(uint32_t target);
  uint32_t add_exit(uint32_t instruction, Surprise surprise);
  void leave_at(uint32_t instruction, Surprise surprise);
  void leave(Surprise surprise = Surprise::no);
  // These two take the condition from wasm's stack.
  void leave_if(Surprise surprise = Surprise::no);
  void leave_unless();

  // lower_arithmetic.cpp
  void lower_arithmetic(const ArithmeticTypes& types);
  void lower_binary(const ArithmeticTypes& types);
  void lower_comparison(const ArithmeticTypes& types);
  void lower_branch(const ArithmeticTypes& types);
  void push_right(const ArithmeticTypes& types);
  [[nodiscard]] std::optional<uint64_t> right_constant(const ArithmeticTypes& types) const;

  // lower_memory.cpp
  void lower_field_access();
  void lower_array_access();
  void check_can_hold(uint32_t array, uint32_t value);
  void write_barrier(const Facts& holder, uint32_t value, const std::function<void()>& push_slot);
  [[nodiscard]] Facts facts_of(Ref object) const;
  [[nodiscard]] Facts facts_of_field(Ref holder, uint32_t offset, bool is_static) const;

  // lower_objects.cpp
  void lower_object_operation();
  void lower_new_array();
  void lower_monitor();
  void allocate(const Class& klass);
  void check_non_null(uint32_t slot);
  void push_class_id(uint32_t slot);
  void push_cell(Cell cell);
  void load_from_table(const void* table);
  void push_class_row(uint32_t slot);
  void load_from_class_row(uint32_t slot, size_t offset);
  void check_is_instance(uint32_t value, wasm::Local wanted, std::optional<wasm::Label> otherwise = {});
  void push_is_instance(uint32_t slot, const Class& type);
  [[nodiscard]] uint32_t in_arena(uint32_t offset) const { return address_of(runtime_.heap.base()) + offset; }

  // lower_calls.cpp
  void lower_call();
  void lower_site_call(Call& call);
  void lower_handle_primitive(Call& call);
  bool call_if_never_overridden(Call& call, const Method& resolved);
  void call_known(Call& call, const Code* body);
  void call_found(Call& call);
  void call_compiled(Call& call, std::optional<uint32_t> function);
  void inline_call(Call& call, const InterpretedCode& body);
  [[nodiscard]] bool should_inline(const InterpretedCode& body) const;
  void return_from(Call& call, const Facts& result);
  void push_table_entry(uint32_t table_slot);
  void push_interface_entry(uint32_t selector);
  void count_traced_call();

  // lower_dropped_results.cpp
  void call_linked(Call& call, const Method& method);
  void leave_if_result_is_dropped(const Call& call);

  // lower_natives.cpp
  void find_caller_class(Call& call);
  void call_leaf(Call& call, const Code& body);
  bool call_on_constant_class(Call& call, const Method& method);
  void access_unsafely(Call& call, const Method& method, wasm::Label otherwise);
  void finish_native(Call& call, const Facts& result);

  FunctionState& function_;
  wasm::Function& out_;
  Context& context_;
  Runtime& runtime_;
  const InterpretedCode& code_;
  const FlowGraph* graph_;  // none for a native method
  Placement placement_;
  std::optional<BlockTree> tree_;
  std::vector<BlockState> blocks_;
  SlotValues values_;
  uint32_t index_ = 0;
  bool is_reachable_ = true;
  std::optional<Facts> result_;  // none while nothing returns
};

}  // namespace glassjar
