// An instruction that names a constant resolves it when it first runs, and is rewritten to carry the answer.
#include <algorithm>

#include "dispatch/dynamic_linking.h"
#include "interpreter/interpreter.h"
#include "runtime/classes/class_creation.h"
#include "runtime/classes/initialization.h"
#include "runtime/objects/value.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

FieldType type_of(const Field& field) {
  switch (field.descriptor[0]) {
    case 'Z': return FieldType::boolean;
    case 'B': return FieldType::byte;
    case 'C': return FieldType::character;
    case 'S': return FieldType::short_int;
    case 'I':
    case 'F': return FieldType::word;
    case 'J':
    case 'D': return FieldType::wide;
    default: return FieldType::reference;
  }
}

}  // namespace

Result<> Interpreter::link() {
  const Bytecode source = bytecode();
  if (source.opcode <= Opcode::ldc2_w) return link_constant(source);
  if (source.opcode <= Opcode::putfield) return link_field(source);
  return is_invoke(source.opcode) ? link_invoke(source) : link_type(source);
}

// A thread may use a class that it is still initialising, but others must wait and the initialiser may yet fail. So
// such a link holds only until another thread runs, or the initialiser throws.
Result<> Interpreter::require_initialized(Class& klass) {
  TRY(ensure_initialized(thread(), klass));
  if (!klass.is_initialized())
    machine_.provisional_links.push_back({frame().method()->owner->id, klass.id, frame().pc, instruction()});
  return {};
}

bool Machine::has_provisional_links(const InterpretedCode& code) const {
  return std::ranges::any_of(provisional_links, [&](const ProvisionalLink& link) {
    return link.place >= code.entry && link.place < code.entry + code.instructions.size();
  });
}

void Machine::undo_provisional_links() {
  for (const auto& [owner, awaited, place, unlinked] : std::exchange(provisional_links, {})) {
    if (runtime.classes.all_classes()[owner]) *place = unlinked;
  }
}

void Machine::settle_provisional_links() {
  const auto& classes = runtime.classes.all_classes();
  std::erase_if(provisional_links, [&](const ProvisionalLink& link) {
    if (!classes[link.owner] || classes[link.awaited]->is_initialized()) return true;
    if (classes[link.awaited]->initializing_thread == thread) return false;
    *link.place = link.unlinked;
    return true;
  });
}

Result<> Interpreter::link_constant(const Bytecode& source) {
  Class& owner = *frame().method()->owner;
  const uint16_t index = source.pool_index();
  const ConstantTag tag = owner.pool().tag(index);
  const bool is_first_use = !owner.constants[index].object;
  const Object value = TRY(resolve_constant(thread(), owner, index));
  if (tag == ConstantTag::dynamic && is_first_use && is_traced()) tracer_->constant_linked(thread(), source, value);

  Instruction& linked = instruction();
  if (tag == ConstantTag::dynamic && !is_reference_descriptor(owner.pool().dynamic(index).descriptor)) {
    linked.operation = source.opcode == Opcode::ldc2_w ? Operation::constant_wide : Operation::constant;
    linked.bits = unbox(value)->value.bits;
  } else {
    linked.operation = Operation::load_cell;
    linked.bits = (tag == ConstantTag::class_name ? value.mirrored().mirror : owner.constants[index].object).index;
  }
  return {};
}

Result<> Interpreter::link_field(const Bytecode& source) {
  // In the order of getstatic to putfield.
  constexpr std::array<std::pair<ReferenceKind, Operation>, 4> kAccesses = {{
      {ReferenceKind::get_static, Operation::get_static_boolean},
      {ReferenceKind::put_static, Operation::put_static_boolean},
      {ReferenceKind::get_field, Operation::get_field_boolean},
      {ReferenceKind::put_field, Operation::put_field_boolean},
  }};
  const auto [kind, first] = kAccesses[source.opcode - Opcode::getstatic];
  const Field& field = *TRY(link_field_access(thread(), *frame().method(), source.pool_index(), kind));
  if (field.flags.is_static()) TRY(require_initialized(*field.owner));
  if (is_traced()) {
    const Object holder = field.flags.is_static() ? Object{} : operand(instruction().b);
    tracer_->field_linked(thread(), source, field, holder ? &holder.klass() : nullptr);
  }
  instruction().operation = first + std::to_underlying(type_of(field));
  instruction().field = {field.offset, field.owner->mirror};
  return {};
}

Result<> Interpreter::link_type(const Bytecode& source) {
  const bool is_test = source.opcode == Opcode::checkcast || source.opcode == Opcode::instanceof;
  if (is_test && !operand(instruction().b)) {
    // JVMS 6.5: for null, the type is not even resolved.
    if (source.opcode == Opcode::instanceof) frame().slots[instruction().a] = 0;
    ++frame().pc;
    return {};
  }
  Class* klass = source.opcode == Opcode::newarray
                     ? &runtime_.primitive(newarray_descriptor(source.operand)[1])
                     : TRY(resolve_class(thread(), *frame().method()->owner, source.pool_index()));
  Instruction& linked = instruction();
  if (is_test) {
    linked.operation = source.opcode == Opcode::checkcast ? Operation::check_cast : Operation::instance_of;
    linked.c = 0;
    linked.type = {klass->id, 0};
  } else if (source.opcode == Opcode::new_) {
    if (klass->is_interface() || klass->flags.is_abstract())
      return because({Fault::abstract_class}, raise("java/lang/InstantiationError", "{}", klass->java_name()));
    TRY(require_initialized(*klass));
    linked.operation = Operation::new_object;
    linked.allocation = {klass->id, klass->instance_size};
  } else {
    if (source.opcode != Opcode::multianewarray) klass = &array_of(runtime_, *klass);
    linked.operation = source.opcode == Opcode::multianewarray ? Operation::new_multi_array : Operation::new_array;
    linked.allocation = {klass->id, runtime_.heap.layout(klass->id).element_shift};
  }
  return {};
}

}  // namespace glassjar
