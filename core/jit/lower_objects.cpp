// Allocation, type tests and monitors.
#include "jit/lowering.h"
#include "jit/slot_usage.h"

namespace glassjar {
namespace {

using wasm::Op;
using wasm::Type;

bool has_no_subtypes(const Class& type) { return type.element().flags.is_final(); }

}  // namespace

void Lowering::check_non_null(uint32_t slot) {
  if (values_.facts(slot).is_non_null) return;
  push(slot);
  leave_unless();
  values_.facts(slot).is_non_null = true;
}

// Null reads as class 0.
void Lowering::push_class_id(uint32_t slot) {
  if (const Class* known = values_.facts(slot).exact_class) {
    out_.i32(known->id);
    return;
  }
  push(slot);
  out_.access(Op::i32_load, in_arena(0));
}

void Lowering::push_cell(Cell cell) {
  out_.i32(0).access(Op::i32_load, address_of(&context_.cells)).access(Op::i32_load, cell.index * sizeof(Ref));
}

// Takes an index from wasm's stack. `table` is where the address of a table of words is kept, since it may move.
void Lowering::load_from_table(const void* table) {
  out_.i32(2).op(Op::i32_shl).i32(0).access(Op::i32_load, address_of(table)).op(Op::i32_add).access(Op::i32_load, 0);
}

void Lowering::push_class_row(uint32_t slot) {
  push_class_id(slot);
  out_.i32(sizeof(ClassRow)).op(Op::i32_mul).i32(0).access(Op::i32_load, address_of(&context_.classes)).op(Op::i32_add);
}

void Lowering::load_from_class_row(uint32_t slot, size_t offset) {
  push_class_row(slot);
  out_.access(Op::i32_load, static_cast<uint32_t>(offset));
}

// Goes on if the value is null or an instance of the class whose id is in `wanted`, and else jumps or leaves.
// Only with `otherwise` may that id be 0, for no class.
void Lowering::check_is_instance(uint32_t value, wasm::Local wanted, std::optional<wasm::Label> otherwise) {
  const wasm::Label fits = out_.open(Op::block);
  out_.get(wanted).i32(runtime_.known.object->id).op(Op::i32_eq).branch_if(fits);
  push_class_id(value);
  out_.get(wanted).op(Op::i32_eq).branch_if(fits);
  push(value);
  out_.op(Op::i32_eqz).branch_if(fits);
  if (otherwise) out_.get(wanted).op(Op::i32_eqz).branch_if(*otherwise);
  out_.i32(address_of(&context_));
  push_class_id(value);
  out_.get(wanted);
  function_.call_helper(helpers::is_subtype);
  if (otherwise) {
    out_.op(Op::i32_eqz).branch_if(*otherwise);
  } else {
    leave_unless();
  }
  out_.close();
}

void Lowering::push_is_instance(uint32_t slot, const Class& type) {
  depend_on(type);
  if (const Class* known = values_.facts(slot).exact_class) {
    out_.i32(known->is_subtype_of(type) ? 1 : 0);
    return;
  }
  push_class_id(slot);
  if (has_no_subtypes(type)) {
    out_.i32(type.id).op(Op::i32_eq);
    return;
  }
  const SubtypeCache& cache = function_.jit_state.subtype_cache(type.id);
  const wasm::Local id = function_.scratch;
  const wasm::Local answer = function_.temporary(Type::i32);
  out_.tee(id)
      .i32(SubtypeCache::kSize - 1)
      .op(Op::i32_and)
      .i32(2)
      .op(Op::i32_shl)
      .access(Op::i32_load, address_of(cache.answers.data()));
  out_.tee(answer).i32(1).op(Op::i32_shr_u).get(id).op(Op::i32_ne).open_unlikely();
  out_.i32(address_of(&context_)).i32(address_of(&cache)).get(id);
  function_.call_helper(helpers::test_subtype);
  out_.set(answer).close().get(answer).i32(1).op(Op::i32_and);
}

// Takes the size from wasm's stack, and leaves the object there.
void Lowering::allocate(const Class& klass) {
  depend_on(klass);
  const Heap::Nursery nursery = runtime_.heap.nursery();
  const wasm::Local object = function_.temporary(Type::i32);
  const wasm::Local end = function_.scratch;
  out_.i32(0).access(Op::i32_load, address_of(nursery.top)).tee(object).op(Op::i32_add).tee(end);
  out_.i32(0).access(Op::i32_load, address_of(nursery.limit)).op(Op::i32_gt_u).open_unlikely();
  out_.i32(address_of(&runtime_.heap)).get(end);
  function_.call_helper(helpers::extend_nursery);
  leave_unless();
  out_.close();
  out_.i32(0).get(end).access(Op::i32_store, address_of(nursery.top));
  out_.get(object).i32(klass.id).access(Op::i32_store, in_arena(0)).get(object);
}

void Lowering::lower_new_array() {
  const Instruction& current = instruction();
  const Class& klass = runtime_.classes[current.allocation.id];
  if (current.operation == Operation::new_multi_array) {
    if (current.c > context_.native_slots.size()) return leave();
    depend_on(klass);
    for (uint32_t dimension = 0; dimension < current.c; ++dimension) {
      out_.i32(0);
      push(current.b + dimension);
      out_.access(Op::i32_store, address_of(&context_.native_slots[dimension]));
    }
    out_.i32(address_of(&context_)).i32(klass.id).i32(current.c);
    function_.call_helper(helpers::new_array);
    out_.tee(function_.scratch);
    leave_unless();
    out_.get(function_.scratch);
    return finish(Type::i32, {.exact_class = &klass, .is_non_null = true});
  }
  const uint32_t shift = current.allocation.size;
  push(current.b);
  out_.i32((Heap::kLargeObjectBytes >> shift) - kElementsOffset - kObjectAlignment).op(Op::i32_gt_u);
  leave_if();
  push(current.b);
  out_.i32(shift)
      .op(Op::i32_shl)
      .i32(kElementsOffset + kObjectAlignment - 1)
      .op(Op::i32_add)
      .i32(~(kObjectAlignment - 1))
      .op(Op::i32_and);
  allocate(klass);
  push(current.b);
  out_.access(Op::i32_store, in_arena(kLengthOffset)).get(function_.temporary(Type::i32));
  finish(Type::i32, {.exact_class = &klass, .is_non_null = true, .is_young = true});
}

void Lowering::lower_monitor() {
  const Instruction& current = instruction();
  if (current.operation == Operation::monitor_enter) check_non_null(current.b);
  out_.i32(address_of(&context_));
  if (current.operation == Operation::release_locks) {
    out_.i32(current.c);
  } else {
    current.operation == Operation::monitor_enter_class ? push_cell(current.field.mirror) : push(current.b);
  }
  out_.get(function_.room).i32(placement_.depth).op(Op::i32_sub);
  if (current.operation == Operation::release_locks) {
    function_.call_helper(helpers::release_locks);
  } else {
    function_.call_helper(current.operation == Operation::monitor_exit ? helpers::exit_monitor
                                                                       : helpers::enter_monitor);
  }
  leave_unless();
}

void Lowering::lower_object_operation() {
  const Instruction& current = instruction();
  const Operation operation = current.operation;
  if (is_between(operation, Operation::load_byte, Operation::store_reference)) return lower_array_access();
  if (is_between(operation, Operation::get_field_boolean, Operation::put_static_reference)) return lower_field_access();
  if (is_between(operation, Operation::monitor_enter, Operation::release_locks)) return lower_monitor();
  const Class* exact_class = values_.facts(current.b).exact_class;
  switch (operation) {
    case Operation::new_array:
    case Operation::new_multi_array: return lower_new_array();
    case Operation::new_object:
      out_.i32(current.allocation.size);
      allocate(runtime_.classes[current.allocation.id]);
      return finish(Type::i32,
                    {.exact_class = &runtime_.classes[current.allocation.id], .is_non_null = true, .is_young = true});
    case Operation::load_cell: {
      const Cell cell{static_cast<uint32_t>(current.bits)};
      push_cell(cell);
      return finish(Type::i32, facts_of(runtime_.heap.cells()[cell]));
    }
    case Operation::array_length:
      check_non_null(current.b);
      push(current.b);
      out_.access(Op::i32_load, in_arena(kLengthOffset));
      return finish(Type::i32);
    case Operation::check_cast: {
      const Class& type = runtime_.classes[current.type.id];
      if (exact_class != nullptr && exact_class->is_subtype_of(type)) return;
      push_is_instance(current.b, type);
      out_.op(Op::i32_eqz).open_unlikely();
      push(current.b);
      leave_if();
      out_.close();
      if (has_no_subtypes(type) && values_.facts(current.b).is_non_null) values_.facts(current.b).exact_class = &type;
      return;
    }
    case Operation::instance_of: {
      const Class& type = runtime_.classes[current.type.id];
      push_is_instance(current.b, type);
      return finish(Type::i32,
                    exact_class != nullptr ? Facts{.bits = exact_class->is_subtype_of(type) ? 1 : 0} : Facts{});
    }
    case Operation::construct_object:
      if (exact_class != nullptr && !exact_class->has_finalizer) return;
      load_from_class_row(current.b, offsetof(ClassRow, has_finalizer));
      return leave_if();
    case Operation::get_class:
      check_non_null(current.b);
      load_from_class_row(current.b, offsetof(ClassRow, mirror));
      load_from_table(static_cast<const void*>(&context_.cells));
      return finish(Type::i32, exact_class != nullptr ? facts_of(runtime_.heap.cells()[exact_class->mirror])
                                                      : Facts{.is_non_null = true});
    case Operation::check_index:
      push(current.b);
      push(current.c);
      out_.op(Op::i32_ge_u);
      push(current.c);
      out_.i32(0).op(Op::i32_lt_s).op(Op::i32_or);
      leave_if();
      return values_.copy(current.a, current.b, 1);
    case Operation::require_non_null: check_non_null(current.b); return values_.copy(current.a, current.b, 1);
    default: break;
  }

  // Not linked. A type test stays so for as long as it sees only null.
  const Opcode opcode = bytecode_of(code_, index_).opcode;
  if (opcode != Opcode::checkcast && opcode != Opcode::instanceof) return leave(Surprise::yes);
  push(current.b);
  leave_if(Surprise::yes);
  if (opcode == Opcode::checkcast) return;
  out_.i32(0);
  finish(Type::i32, {.bits = 0});
}

}  // namespace glassjar
