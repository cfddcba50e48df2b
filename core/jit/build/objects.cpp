#include "jit/build/objects.h"

#include <algorithm>

#include "jit/build/instructions.h"
#include "jit/build/memory.h"
#include "jit/build/slot_usage.h"

namespace glassjar::jit {
namespace {

bool has_no_subtypes(const Class& type) { return type.element().flags.is_final() || type.element().is_primitive(); }

Bound proven_bound(const Class& type) { return {&type, has_no_subtypes(type)}; }

// Whether a value of that bound, unless it is null, is an instance of the type.
std::optional<bool> known_answer(Bound bound, const Class& type) {
  if (type.super == nullptr && !type.is_primitive()) return true;
  if (bound.klass == nullptr) return {};
  if (bound.klass->is_subtype_of(type)) return true;
  const bool are_classes = !bound.klass->element().is_interface() && !type.element().is_interface();
  return bound.is_exact || (are_classes && !type.is_subtype_of(*bound.klass)) ? std::optional(false) : std::nullopt;
}

Condition showing(Node* test, Node* subject, Bound bound) {
  if (test->kind == Kind::operation && test->subject == nullptr)
    std::tie(test->subject, test->bound) = std::pair(subject, bound);
  return {test};
}

// Null passes.
Node* is_in_subtypes(Builder& out, Node* object, const Class& type) {
  const SubtypeMap map = out.context.classes.subtypes_of(type);
  return out.apply(Op::i32_and, out.load({'B', location::kFixed, class_id(out, object), address_of(map.bytes)}),
                   out.i32(map.mask));
}

Node* allocate(Builder& out, const Class& klass, Node* size) {
  out.compilation.depend_on(klass);
  const Node node{.kind = Kind::allocate,
                  .type = Type::ref,
                  .is_non_null = true,
                  .bits = size->bits,
                  .location = out.path.era,
                  .snapshot = out.checkpoint(),
                  .bound = {&klass, true}};
  return size->is_constant() ? out.append(node) : out.append(node, {size});
}

Node* checked_allocation(Builder& out, Node* made, const Class& klass) {
  out.compilation.depend_on(klass);
  made->type = Type::ref;
  made->bound = {&klass, true};
  out.guard({made});
  return made;
}

void build_new_multi_array(Walker& at, const Class& klass) {
  Builder& out = at.out;
  const Instruction& current = at.instruction();
  if (current.c > out.context.native_slots.size()) return out.leave();
  for (uint32_t dimension = 0; dimension < current.c; ++dimension)
    out.store_word(&out.context.native_slots[dimension], at.read(current.b + dimension, Type::i32));
  at.finish(checked_allocation(
      out,
      out.call_helper(helpers::new_multi_array, {out.address(&out.context), out.i32(klass.id), out.i32(current.c)}),
      klass));
}

// A type test stays unlinked for as long as it sees only null.
void build_unlinked(Walker& at) {
  const Opcode opcode = bytecode_of(at.code, at.index).opcode;
  if (opcode != Opcode::checkcast && opcode != Opcode::instanceof) return at.out.leave();
  at.out.guard(!Condition{at.read(at.instruction().b, Type::ref)});
  if (opcode == Opcode::instanceof) at.finish(at.out.i32(0));
}

}  // namespace

Bound declared_bound(const Class& type) {
  return type.element().is_interface() || type.super == nullptr ? Bound{} : proven_bound(type);
}

Bound declared_bound(Builder& out, const Class& declarer, std::string_view descriptor) {
  if (!is_reference_descriptor(descriptor)) return {};
  const size_t dimensions = descriptor.find_first_not_of('[');
  const Class* type = nullptr;
  if (descriptor[dimensions] == 'L') {
    const std::string_view name = descriptor.substr(dimensions + 1, descriptor.size() - dimensions - 2);
    type = declarer.loader->find(name);
    if (type == nullptr && name.starts_with("java/")) type = out.runtime.classes.boot_loader().find(name);
  } else {
    type = &out.runtime.primitive(descriptor[dimensions]);
  }
  for (size_t each = 0; each < dimensions && type != nullptr; ++each) type = type->array_class;
  return type != nullptr ? declared_bound(*type) : Bound{};
}

Object constant_object(Builder& out, const Node* value) {
  return {out.runtime, Ref{value->kind == Kind::object ? static_cast<uint32_t>(value->bits) : 0}};
}

const Class* exact_class(Builder& out, Node* value) {
  const Bound bound = out.bound_of(value);
  return bound.is_exact && out.is_non_null(value) ? bound.klass : nullptr;
}

Node* class_id(Builder& out, Node* object) {
  if (const Class* known = exact_class(out, object)) return out.i32(known->id);
  return out.load({'I', location::kFixed, object});
}

Node* length_of(Builder& out, Node* array) {
  if (const Object constant = constant_object(out, array)) return out.i32(constant.length());
  if (array->subject != nullptr && array->subject->type == Type::i32) return array->subject;
  return out.load({'I', location::kFixed, array, kLengthOffset});
}

Node* class_row_word(Builder& out, Node* object, size_t offset) {
  const uint32_t column = address_of(out.context.classes.rows()) + static_cast<uint32_t>(offset);
  Node* row = out.apply(Op::i32_shl, class_id(out, object), out.i32(std::countr_zero(sizeof(ClassRow))));
  return out.load({'I', location::kFixed, row, column});
}

Node* mirror_of_class_of(Builder& out, Node* object) {
  if (const Class* known = exact_class(out, object)) return out.object(out.runtime.heap.cells()[known->mirror]);
  Node* cell = out.apply(Op::i32_shl, class_row_word(out, object, offsetof(ClassRow, mirror)),
                         out.i32(std::countr_zero(sizeof(Ref))));
  Node* mirror = out.load({'L', location::kFixed, cell, address_of(out.runtime.heap.cells().data())});
  mirror->is_non_null = true;
  mirror->subject = object;
  mirror->bound = {out.runtime.known.class_class, true};
  return mirror;
}

Condition has_class(Builder& out, Node* object, const Class& klass) {
  out.compilation.depend_on(klass);
  const Bound bound = out.bound_of(object);
  if (bound.klass != nullptr && !klass.is_subtype_of(*bound.klass)) return {out.i32(0)};
  if (bound.is_exact) return {bound.klass == &klass ? object : out.i32(0)};
  return showing(out.apply(Op::i32_eq, class_id(out, object), out.i32(klass.id)), object, {&klass, true});
}

Condition is_instance(Builder& out, Node* object, const Class& type) {
  if (const auto known = known_answer(out.bound_of(object), type)) return {*known ? object : out.i32(0)};
  if (out.truth({object}) == false) return {out.i32(0)};
  if (has_no_subtypes(type)) return has_class(out, object, type);
  out.compilation.depend_on(type);
  Node* test = out.apply(Op::i32_ne, is_in_subtypes(out, object, type), out.i32(0));
  if (!out.is_non_null(object)) test = out.apply(Op::i32_and, test, out.value_of({object}));
  return showing(test, object, proven_bound(type));
}

void check_cast(Builder& out, Node* object, const Class& type) {
  if (known_answer(out.bound_of(object), type) == true || out.truth({object}) == false) return;
  out.compilation.depend_on(type);
  out.guard(out.is_non_null(object) ? is_instance(out, object, type) : Condition{is_in_subtypes(out, object, type)});
  out.narrow(object, proven_bound(type));
}

Condition are_equal(Builder& out, Node* left, Node* right) {
  const auto instance_behind = [](const Node* mirror) {
    return mirror->kind == Kind::load && mirror->type == Type::ref ? mirror->subject : nullptr;
  };
  if (instance_behind(left) == nullptr) std::swap(left, right);
  Node* instance = instance_behind(left);
  if (instance == nullptr) return out.equal(left, right);
  if (Node* other = instance_behind(right)) return out.equal(class_id(out, instance), class_id(out, other));
  const Object mirror = constant_object(out, right);
  return mirror && &mirror.klass() == out.runtime.known.class_class ? has_class(out, instance, mirror.mirrored())
                                                                    : out.equal(left, right);
}

Node* new_object(Builder& out, const Class& klass) { return allocate(out, klass, out.i32(klass.instance_size)); }

Node* new_array(Builder& out, const Class& klass, Node* length) {
  constexpr uint32_t kMaxInlineBytes = Heap::kLargeObjectBytes / 4;
  const uint32_t shift = out.runtime.heap.layout(klass.id).element_shift;
  const auto in_nursery = [&] {
    Node* bytes = out.apply(Op::i32_add, out.apply(Op::i32_shl, length, out.i32(shift)),
                            out.i32(kElementsOffset + kObjectAlignment - 1));
    Node* array = allocate(out, klass, out.apply(Op::i32_and, bytes, out.i32(~(kObjectAlignment - 1))));
    out.store({'I', location::kFixed, array, kLengthOffset}, length);
    return array;
  };
  const auto anywhere = [&] {
    return checked_allocation(
        out, out.call_helper(helpers::new_array, {out.address(&out.context), out.i32(klass.id), length}), klass);
  };
  out.checkpoint();
  Node* array = choose(out, out.below(length, out.i32(kMaxInlineBytes >> shift)), in_nursery, anywhere);
  if (array != nullptr) array->subject = length;
  return array;
}

void check_has_no_finalizer(Builder& out, Node* object) {
  const Class* known = exact_class(out, object);
  out.guard(!Condition{known != nullptr ? out.i32(known->has_finalizer ? 1 : 0)
                                        : class_row_word(out, object, offsetof(ClassRow, has_finalizer))});
}

void build_object_operation(Walker& at) {
  Builder& out = at.out;
  const Instruction& current = at.instruction();
  const Registry& classes = out.runtime.classes;
  const auto operand = [&] { return at.read(current.b, Type::ref); };
  const auto non_null_operand = [&] {
    out.guard({operand()});
    return operand();
  };
  switch (current.operation) {
    case Operation::new_object:
      out.compilation.depend_on_initialization(classes[current.allocation.id]);
      return at.finish(new_object(out, classes[current.allocation.id]));
    case Operation::new_array:
      return at.finish(new_array(out, classes[current.allocation.id], at.read(current.b, Type::i32)));
    case Operation::new_multi_array: return build_new_multi_array(at, classes[current.allocation.id]);
    case Operation::load_cell:
      return at.finish(out.object(out.runtime.heap.cells()[Cell{static_cast<uint32_t>(current.bits)}]));
    case Operation::array_length: return at.finish(length_of(out, non_null_operand()));
    case Operation::check_cast: return check_cast(out, operand(), classes[current.type.id]);
    case Operation::instance_of: return at.finish(out.value_of(is_instance(out, operand(), classes[current.type.id])));
    case Operation::construct_object: return check_has_no_finalizer(out, operand());
    case Operation::get_class: return at.finish(mirror_of_class_of(out, non_null_operand()));
    case Operation::require_non_null: return at.finish(non_null_operand());
    case Operation::check_index: {
      Node* index = at.read(current.b, Type::i32);
      Node* length = at.read(current.c, Type::i32);
      out.guard(!out.less(length, out.i32(0)));
      check_range(out, index, length);
      return at.finish(index);
    }
    default: return build_unlinked(at);
  }
}

void build_monitor(Walker& at) {
  Builder& out = at.out;
  const Instruction& current = at.instruction();
  Node* machine = out.address(&out.context.machine);
  Node* has_succeeded = nullptr;
  int32_t change = -1;
  if (current.operation == Operation::release_locks) {
    if (at.locks != current.c) return out.leave();
    if (at.locks == 0) return;
    has_succeeded = out.call_helper(helpers::exit_last_monitor, {machine});
  } else if (current.operation == Operation::monitor_exit) {
    if (at.locks == 0) return out.leave();
    has_succeeded = out.call_helper(helpers::exit_monitor, {machine, at.read(current.b, Type::ref)});
  } else {
    Node* object = current.operation == Operation::monitor_enter
                       ? at.read(current.b, Type::ref)
                       : out.object(out.runtime.heap.cells()[current.field.mirror]);
    out.guard({object});
    has_succeeded = out.call_helper(helpers::enter_monitor, {machine, object});
    change = 1;
  }
  out.guard({has_succeeded});
  out.has_effect();
  at.locks += change;
  if (out.compilation.counts_turns) out.tick(ticks_of(current));
}

}  // namespace glassjar::jit
