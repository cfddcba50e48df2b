#include "interpreter/inlined_methods.h"

#include <algorithm>

#include "interpreter/interpreted_code.h"

namespace glassjar {
namespace {

using enum Operation;

struct InlinedMethod {
  std::string_view owner, name, descriptor;
  Operation operation;
};

constexpr auto kInlinedMethods = std::to_array<InlinedMethod>({
    {"java/lang/Object", "<init>", "()V", construct_object},
    {"java/lang/Object", "getClass", "()Ljava/lang/Class;", get_class},
    {"java/lang/Math", "sqrt", "(D)D", square_root},
    {"java/lang/StrictMath", "sqrt", "(D)D", square_root},
    {"java/lang/Math", "abs", "(D)D", absolute_double},
    {"java/lang/Math", "abs", "(I)I", absolute_int},
    {"java/lang/Math", "min", "(II)I", minimum_int},
    {"java/lang/Math", "max", "(II)I", maximum_int},
    {"java/lang/Float", "floatToRawIntBits", "(F)I", move},
    {"java/lang/Float", "intBitsToFloat", "(I)F", move},
    {"java/lang/Double", "doubleToRawLongBits", "(D)J", move_wide},
    {"java/lang/Double", "longBitsToDouble", "(J)D", move_wide},
    {"java/lang/Integer", "rotateLeft", "(II)I", rotate_int},
    {"java/lang/Integer", "numberOfLeadingZeros", "(I)I", leading_zeros_int},
    {"java/lang/Integer", "numberOfTrailingZeros", "(I)I", trailing_zeros_int},
    {"java/lang/Integer", "bitCount", "(I)I", bit_count_int},
    {"java/lang/Long", "rotateLeft", "(JI)J", rotate_long},
    {"java/lang/Long", "numberOfLeadingZeros", "(J)I", leading_zeros_long},
    {"java/lang/Long", "numberOfTrailingZeros", "(J)I", trailing_zeros_long},
    {"java/lang/Long", "bitCount", "(J)I", bit_count_long},
    // Where these would throw, the slow path makes the call after all.
    {"java/util/Objects", "checkIndex", "(II)I", check_index},
    {"java/lang/String", "checkIndex", "(II)V", check_index},
    {"java/util/Objects", "requireNonNull", "(Ljava/lang/Object;)Ljava/lang/Object;", require_non_null},
});

// It has run before, so its field is linked.
bool is_getter(const Code& body) {
  const auto& instructions = static_cast<const InterpretedCode&>(body).instructions;
  if (instructions.size() != 2 || body.entry_ticks != 0 || body.method->flags.is_static()) return false;
  const auto& [read, leave] = std::tie(instructions[0], instructions[1]);
  return read.operation >= get_field_boolean && read.operation <= get_field_reference && read.b == 0 &&
         (leave.operation == return_word || leave.operation == return_wide) && leave.b == read.a;
}

}  // namespace

std::optional<Instruction> inline_call(const Instruction& call, const Code& body) {
  const Method& method = *body.method;
  if (is_getter(body))
    return Instruction{.operation = body.entry->operation, .a = call.a, .b = call.b, .field = body.entry->field};
  if (!method.owner->is_trusted) return {};
  const auto found = std::ranges::find_if(kInlinedMethods, [&](const InlinedMethod& each) {
    return each.name == method.name && each.owner == method.owner->name && each.descriptor == method.descriptor;
  });
  if (found == kInlinedMethods.end()) return {};
  return Instruction{.operation = found->operation,
                     .a = call.a,
                     .b = call.b,
                     .c = static_cast<SlotIndex>(call.c - 1),
                     .callee = &body};
}

std::vector<std::string> inlined_method_names() {
  std::vector<std::string> names;
  for (const InlinedMethod& each : kInlinedMethods)
    names.push_back(fmt::format("{}.{}{}", each.owner, each.name, each.descriptor));
  return names;
}

}  // namespace glassjar
