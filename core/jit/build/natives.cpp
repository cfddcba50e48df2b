#include "jit/build/natives.h"

#include <algorithm>

#include "jit/build/memory.h"
#include "jit/build/objects.h"
#include "runtime/threads/backtrace.h"

namespace glassjar::jit {
namespace {

struct Use {
  Builder& out;
  const InterpretedCode& body;
  Arguments arguments;

  Node* operator[](size_t index) const { return arguments[index]; }
  // The class that a constant argument stands for, or null.
  [[nodiscard]] const Class* mirrored(size_t index) const {
    const Object mirror = constant_object(out, arguments[index]);
    return mirror && &mirror.klass() == out.runtime.known.class_class ? &mirror.mirrored() : nullptr;
  }
  [[nodiscard]] Node* in_general() const { return call_native(out, body, arguments); }
};

// One that stands for bytecode must have no loop there, since it takes no ticks.
struct Intrinsic {
  std::string_view owner, name, descriptor;  // an empty descriptor is any
  Node* (*build)(const Use&);
  bool (*applies)(const Use&) = nullptr;
};

template <Op kOp>
Node* unary(const Use& use) {
  return use.out.apply(kOp, use[0]);
}

template <Op kOp>
Node* binary(const Use& use) {
  return use.out.apply(kOp, use[0], use[1]);
}

Node* current_thread(const Use& use) {
  const Machine& machine = use.out.context.machine;
  Node* thread = use.out.load({'I', location::kFixed, use.out.i32(0), address_of(&machine.thread)});
  return use.out.load_word(thread, address_of(&machine.thread->object) - address_of(machine.thread), Type::ref);
}

Node* identity_hash(const Use& use) {
  Builder& out = use.out;
  Node* hash = out.apply(Op::i32_shr_u, out.load({'I', location::kVolatile, use[0], kMarkOffset}), out.i32(kHashShift));
  return choose(out, {hash}, [&] { return hash; }, [&] { return use.in_general(); });
}

Node* refers_to(const Use& use) {
  Builder& out = use.out;
  Node* referent = out.load({'L', location::kVolatile, use[0], out.runtime.heap.reference_fields().referent});
  return out.value_of(out.equal(referent, use[1]));
}

// Where the method that asks is inlined, its caller is known.
const Class* caller_class(const Use& use) {
  const Activation* caller = use.out.top->caller;
  while (caller != nullptr && only_passes_on(*caller->code.method)) caller = caller->caller;
  return caller != nullptr ? caller->code.method->owner : nullptr;
}

Node* mirror_node(Builder& out, const Class* klass) {
  return klass != nullptr ? out.object(out.runtime.heap.cells()[klass->mirror]) : out.null();
}

bool can_allocate(const Use& use) {
  const Class* type = use.mirrored(1);
  return type != nullptr && type->is_initialized() && !type->flags.is_abstract() &&
         type != use.out.runtime.known.class_class;
}

bool has_array_class(const Use& use) { return use.mirrored(0) != nullptr && use.mirrored(0)->array_class != nullptr; }

bool is_on_constant_class(const Use& use) { return use.mirrored(0) != nullptr; }

// StringUTF16 keeps chars in a byte array, and leaves the check to its callers or to the bytes' own.
Access char_in_bytes(const Use& use) {
  Builder& out = use.out;
  check_range(out, use[1], out.apply(Op::i32_shr_u, length_of(out, use[0]), out.i32(1)));
  return {'C', location::of_elements('B'), use[0], kElementsOffset, use[1], 1};
}

Node* put_char_in_bytes(const Use& use) {
  use.out.store(char_in_bytes(use), use[2]);
  return nullptr;
}

constexpr auto kIntrinsics = std::to_array<Intrinsic>({
    {"java/lang/Object", "<init>", "",
     [](const Use& use) -> Node* { return check_has_no_finalizer(use.out, use[0]), nullptr; }},
    {"java/lang/Object", "getClass", "", [](const Use& use) { return mirror_of_class_of(use.out, use[0]); }},
    {"java/lang/Object", "hashCode", "", identity_hash},
    {"java/lang/System", "identityHashCode", "", identity_hash},
    {"java/lang/System", "arraycopy", "",
     [](const Use& use) -> Node* { return copy_array(use.out, use.body, use.arguments), nullptr; }},
    {"java/lang/ref/Reference", "refersTo0", "", refers_to},
    {"java/lang/Thread", "currentThread", "", current_thread},
    {"java/lang/Thread", "currentCarrierThread", "", current_thread},
    {"java/lang/Class", "isInstance", "",
     [](const Use& use) { return use.out.value_of(is_instance(use.out, use[1], *use.mirrored(0))); },
     is_on_constant_class},
    {"java/lang/Class", "isInterface", "",
     [](const Use& use) { return use.out.i32(use.mirrored(0)->is_interface() ? 1 : 0); }, is_on_constant_class},
    {"java/lang/Class", "isAssignableFrom", "",
     [](const Use& use) { return use.out.i32(use.mirrored(1)->is_subtype_of(*use.mirrored(0)) ? 1 : 0); },
     [](const Use& use) { return is_on_constant_class(use) && use.mirrored(1) != nullptr; }},
    {"java/lang/reflect/Array", "newArray", "",
     [](const Use& use) { return new_array(use.out, *use.mirrored(0)->array_class, use[1]); }, has_array_class},
    {"jdk/internal/misc/Unsafe", "allocateInstance", "",
     [](const Use& use) { return new_object(use.out, *use.mirrored(1)); }, can_allocate},
    {"jdk/internal/misc/Unsafe", "fullFence", "", [](const Use&) -> Node* { return nullptr; }},
    {"jdk/internal/reflect/Reflection", "getCallerClass", "",
     [](const Use& use) { return mirror_node(use.out, caller_class(use)); },
     [](const Use& use) { return caller_class(use) != nullptr; }},
    // The library counts for HotSpot's sake.
    {"java/lang/invoke/MethodHandleImpl", "profileBoolean", "", [](const Use& use) { return use[0]; }},
    {"java/lang/StringUTF16", "getChar", "([BI)C", [](const Use& use) { return use.out.load(char_in_bytes(use)); }},
    {"java/lang/StringUTF16", "putChar", "([BII)V", put_char_in_bytes},
    {"java/lang/Math", "min", "(JJ)J",
     [](const Use& use) { return use.out.select(use.out.less(use[0], use[1]), use[0], use[1]); }},
    {"java/lang/Math", "max", "(JJ)J",
     [](const Use& use) { return use.out.select(use.out.less(use[0], use[1]), use[1], use[0]); }},
    {"java/lang/Math", "min", "(II)I",
     [](const Use& use) { return use.out.select(use.out.less(use[0], use[1]), use[0], use[1]); }},
    {"java/lang/Math", "max", "(II)I",
     [](const Use& use) { return use.out.select(use.out.less(use[0], use[1]), use[1], use[0]); }},
    {"java/lang/Math", "abs", "(F)F", unary<Op::f32_abs>},
    {"java/lang/Math", "abs", "(D)D", unary<Op::f64_abs>},
    {"java/lang/Math", "floor", "(D)D", unary<Op::f64_floor>},
    {"java/lang/Math", "ceil", "(D)D", unary<Op::f64_ceil>},
    {"java/lang/Math", "rint", "(D)D", unary<Op::f64_nearest>},
    {"java/lang/Math", "sqrt", "(D)D", unary<Op::f64_sqrt>},
    {"java/lang/StrictMath", "sqrt", "(D)D", unary<Op::f64_sqrt>},
    {"java/lang/Integer", "rotateRight", "(II)I", binary<Op::i32_rotr>},
    {"java/lang/Float", "floatToRawIntBits", "", unary<Op::i32_reinterpret_f32>},
    {"java/lang/Float", "intBitsToFloat", "", unary<Op::f32_reinterpret_i32>},
    {"java/lang/Double", "doubleToRawLongBits", "", unary<Op::i64_reinterpret_f64>},
    {"java/lang/Double", "longBitsToDouble", "", unary<Op::f64_reinterpret_i64>},
});

const Intrinsic* find_intrinsic(const Use& use) {
  const Method& method = *use.body.method;
  if (!method.owner->is_trusted || use.body.is_traced()) return nullptr;
  const auto found = std::ranges::find_if(kIntrinsics, [&](const Intrinsic& each) {
    return each.name == method.name && each.owner == method.owner->name &&
           (each.descriptor.empty() || each.descriptor == method.descriptor);
  });
  return found != kIntrinsics.end() && (found->applies == nullptr || found->applies(use)) ? &*found : nullptr;
}

Effect effect_of(const NativeMethod& native) {
  switch (native.writes) {
    case NativeMethod::Writes::nothing: return Effect::none;
    case NativeMethod::Writes::primitive_elements: return Effect::primitive_elements;
    default: return Effect::anything;
  }
}

}  // namespace

bool is_leaf(const Context& context, const InterpretedCode& body) {
  return body.native.is_leaf() && body.method->argument_slots <= context.native_slots.size();
}

bool needs_no_frame(Builder& out, const InterpretedCode& body, Arguments arguments) {
  return is_leaf(out.context, body) || find_intrinsic({out, body, arguments}) != nullptr;
}

Node* call_leaf(Builder& out, const InterpretedCode& body, Arguments arguments) {
  const Use use{out, body, arguments};
  if (const Intrinsic* intrinsic = find_intrinsic(use)) return intrinsic->build(use);
  if (body.method->owner->name == "jdk/internal/misc/Unsafe") {
    if (const std::optional<Node*> result = access_unsafely(out, body, arguments)) return *result;
  }
  return use.in_general();
}

Node* call_native(Builder& out, const InterpretedCode& body, Arguments arguments) {
  const NativeMethod& native = body.native;
  const Type result = type_of(result_descriptor(body.method->descriptor)[0]);
  if (native.pure_function != nullptr)
    return out.call_helper(reinterpret_cast<const void*>(native.pure_function), result, arguments, Effect::none);
  const Slot* slot = out.context.native_slots.data();
  for (Node* argument : arguments) {
    out.store_word(slot, argument);
    slot += slots_of(argument->type);
  }
  const Effect effect = effect_of(native);
  const auto* function = reinterpret_cast<const void*>(native.function);
  NativeCall& call = *out.context.native_call;
  out.guard({native.allocates ? out.call_helper(helpers::call_allocating_native,
                                                {out.address(&out.context), out.address(function)}, effect)
                              : out.call_helper(native.function, {out.address(&call)}, effect)});
  out.has_effect();
  return result != Type::none ? out.load_word(&call.result, result) : nullptr;
}

}  // namespace glassjar::jit
