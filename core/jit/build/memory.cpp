#include "jit/build/memory.h"

#include <algorithm>

#include "jit/build/instructions.h"
#include "jit/build/objects.h"
#include "jit/build/slot_usage.h"
#include "jit/ir/folding.h"
#include "runtime/objects/value.h"

namespace glassjar::jit {
namespace {

constexpr int kFieldTypeCount = std::to_underlying(FieldType::reference) + 1;

// The library's promise that a field, and the elements of an array in it, change at most once, from zero.
bool is_stable(const Field& field) {
  return field.owner->is_trusted &&
         has_annotation(field.owner->pool(), field.info->metadata, "Ljdk/internal/vm/annotation/Stable;");
}

bool is_call_site_target(const Field& field) {
  return field.name == "target" && field.owner->name == "java/lang/invoke/CallSite";
}

// Whether a final field that has been set keeps its value: reflection cannot reach these.
bool is_truly_final(Builder& out, const Field& field) {
  const Class& owner = *field.owner;
  if (!field.flags.is_final()) return false;
  if (field.flags.is_static())
    return owner.is_initialized() && owner.name != "java/lang/System" &&
           !out.compilation.knowledge.is_set_outside_initializer(field);
  constexpr auto kPackages = std::to_array<std::string_view>(
      {"java/lang", "java/lang/invoke", "java/lang/reflect", "java/util/concurrent/atomic", "jdk/internal/foreign",
       "jdk/internal/foreign/layout", "jdk/internal/reflect", "sun/invoke/util"});
  if (owner.loader->is_boot() && std::ranges::contains(kPackages, owner.package())) return !is_call_site_target(field);
  return (owner.is_hidden || owner.is_record()) && !out.compilation.knowledge.is_set_outside_initializer(field);
}

Node* constant_of(Builder& out, Value value, char type, size_t stable_dimensions) {
  if (type_of(type) != Type::ref) return out.graph().constant(type_of(type), value.bits);
  Node* object = out.object(value.object(out.runtime).ref());
  if (!object->is_constant())
    object->stable_dimensions = std::max(object->stable_dimensions, static_cast<uint8_t>(stable_dimensions));
  return object;
}

Node* fold_field(Builder& out, const Field& field, Object holder) {
  const Value value = load_value(holder, field.offset, field.descriptor[0]);
  if (value.bits == 0 && !field.flags.is_static()) return nullptr;  // it may not have been set yet
  if (is_call_site_target(field)) {
    const std::optional<uint32_t> site = out.compilation.units.watch(holder.ref());
    if (!site) return nullptr;
    out.compilation.unit.assumptions.targets.push_back(
        {*site, out.compilation.cell_of(value.object(out.runtime).ref())});
    return constant_of(out, value, 'L', 0);
  }
  if (value.bits != 0 && is_stable(field))
    return constant_of(out, value, field.descriptor[0], field.descriptor.find_first_not_of('['));
  return is_truly_final(out, field) ? constant_of(out, value, field.descriptor[0], 0) : nullptr;
}

Access access_to(const Field& field, Node* holder) {
  return {field.descriptor[0], reinterpret_cast<Location>(&field), holder, field.offset};
}

Node* fold_element(Builder& out, char type, Node* array, Node* index) {
  if (array->stable_dimensions == 0 || !index->is_constant()) return nullptr;
  const Object object = constant_object(out, array);
  if (index->bits >= static_cast<uint32_t>(object.length())) return nullptr;
  const Value value =
      load_value(object, static_cast<uint32_t>(kElementsOffset + (index->bits * size_of_type(type))), type);
  return value.bits != 0 ? constant_of(out, value, type, array->stable_dimensions - 1) : nullptr;
}

// Where a boolean is stored, only its lowest bit counts, and bastore serves both kinds of array.
Node* as_byte_or_boolean(Builder& out, Node* array, Node* value) {
  if (is_boolean(*value)) return value;
  Node* mask = out.select(has_class(out, array, *out.runtime.known.boolean_array), out.i32(1), out.i32(-1));
  return out.apply(Op::i32_and, value, mask);
}

}  // namespace

const Field* field_at(const Class& klass, uint32_t offset, bool is_static) {
  for (const Class* each = &klass; each != nullptr; each = is_static ? nullptr : each->super) {
    for (const Field& field : each->fields) {
      if (field.offset == offset && field.flags.is_static() == is_static) return &field;
    }
  }
  return nullptr;
}

Node* load_field(Builder& out, const Field& field, Node* holder) {
  if (const Object constant = constant_object(out, holder)) {
    if (Node* value = fold_field(out, field, constant)) return value;
  }
  Node* value = out.load(access_to(field, holder));
  out.narrow(value, declared_bound(out, *field.owner, field.descriptor));
  return value;
}

void store_field(Builder& out, const Field& field, Node* holder, Node* value) {
  Access access = access_to(field, holder);
  // What a lambda or an inner object has captured is still known after a call or in a loop.
  access.is_set_once = holder->kind == Kind::allocate && field.flags.is_final() && !is_call_site_target(field) &&
                       (field.owner->is_trusted || is_truly_final(out, field));
  out.store(access, access.type == 'Z' ? out.apply(Op::i32_and, value, out.i32(1)) : value);
}

void build_field_access(Walker& at) {
  Builder& out = at.out;
  const Instruction& current = at.instruction();
  const int family = (current.operation - Operation::get_field_boolean) / kFieldTypeCount;
  const bool is_put = family % 2 == 1;
  const bool is_static = current.operation >= Operation::get_static_boolean;
  const Object mirror{out.runtime, current.field.mirror};
  const Field& field = *field_at(mirror.mirrored(), current.field.offset, is_static);
  if (is_static) out.compilation.depend_on_initialization(*field.owner);
  Node* holder = is_static ? out.object(mirror.ref()) : at.read(current.b, Type::ref);
  out.guard({holder});
  if (!is_put) return at.finish(load_field(out, field, holder));
  store_field(out, field, holder, at.read(current.a, type_of(field.descriptor[0])));
  if (out.compilation.counts_turns) out.tick(ticks_of(current));
}

void check_range(Builder& out, Node* index, Node* length) {
  if (Node* guard = out.guard(out.below(index, length))) guard->is_range_check = true;
}

Access element_of(char type, Node* array, Node* index) {
  constexpr uint64_t kMaxFoldedIndex = 1 << 16;
  const auto shift = static_cast<uint8_t>(std::countr_zero(size_of_type(type)));
  if (index->is_constant() && index->bits < kMaxFoldedIndex)
    return {type, location::of_elements(type), array, static_cast<uint32_t>(kElementsOffset + (index->bits << shift))};
  return {type, location::of_elements(type), array, kElementsOffset, index, shift};
}

Condition can_hold(Builder& out, Node* array, Node* value) {
  if (value->is_constant()) return {out.i32(1)};
  if (const Bound bound = out.bound_of(array); bound.is_exact && bound.klass->is_array()) {
    const Class& component = *bound.klass->component;
    const Class* known = out.bound_of(value).klass;
    if (component.super == nullptr || (known != nullptr && known->is_subtype_of(component))) return {out.i32(1)};
  }
  // It goes back into the array that it came from.
  if (value->kind == Kind::load && value->location == location::of_elements('L') && are_same(value->base(), array))
    return {out.i32(1)};
  constexpr size_t kMap = offsetof(ClassRow, elements);
  Node* place =
      out.apply(Op::i32_add, class_row_word(out, array, kMap + offsetof(SubtypeMap, bytes)), class_id(out, value));
  return {out.apply(Op::i32_and, out.load({'B', location::kFixed, place}),
                    class_row_word(out, array, kMap + offsetof(SubtypeMap, mask)))};
}

void build_array_access(Walker& at) {
  Builder& out = at.out;
  const Instruction& current = at.instruction();
  const Opcode opcode = bytecode_of(at.code, at.index).opcode;
  const bool is_store = opcode >= Opcode::iastore;
  constexpr std::string_view kTypesInOrderOfOpcodes = "IJFDLBCS";
  const char type = kTypesInOrderOfOpcodes[opcode - (is_store ? Opcode::iastore : Opcode::iaload)];
  Node* array = at.read(current.b, Type::ref);
  Node* index = at.read(current.c, Type::i32);
  check_range(out, index, length_of(out, array));
  out.assume({array});
  const Access element = element_of(type, array, index);

  if (!is_store) {
    if (Node* constant = fold_element(out, type, array, index)) return at.finish(constant);
    const Class* klass = out.bound_of(array).klass;
    const bool is_declared = type == 'L' && klass != nullptr && klass->is_array();
    Node* value = out.load(element);
    if (is_declared) out.narrow(value, declared_bound(*klass->component));
    return at.finish(value);
  }
  Node* value = at.read(current.a, type_of(type));
  if (type == 'L') out.guard(can_hold(out, array, value));
  out.store(element, type == 'B' ? as_byte_or_boolean(out, array, value) : value);
  if (out.compilation.counts_turns) out.tick(ticks_of(current));
}

}  // namespace glassjar::jit
