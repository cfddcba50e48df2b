#include "explain/operands.h"

#include <algorithm>
#include <string>

#include "classfile/descriptor.h"

namespace glassjar {
namespace {

using enum Opcode;
using Stack = std::vector<Expression*>;  // by slot: a long or a double is there twice

// The sizes, in slots, of what an instruction takes and gives.
struct Effect {
  std::vector<uint32_t> taken;
  uint32_t given = 0;
};

Effect effect_of_call(std::string_view descriptor, Opcode opcode) {
  Effect effect;
  if (has_receiver(opcode)) effect.taken.push_back(1);
  effect.given =
      slot_count(for_each_parameter(descriptor, [&](auto type) { effect.taken.push_back(slot_count(type)); }));
  return effect;
}

Effect effect_of(const Bytecode& bytecode, const ConstantPool& pool) {
  const Opcode opcode = bytecode.opcode;
  if (const std::string_view listed = stack_effect(opcode); !listed.empty()) {
    const size_t colon = listed.find(':');
    Effect effect{.given = listed.ends_with(':') ? 0 : slot_count(listed.substr(colon + 1))};
    for (size_t i = 0; i < colon; ++i) effect.taken.push_back(slot_count(listed.substr(i)));
    return effect;
  }
  // Each family lists its int, long, float and double forms first.
  const auto size_in_family = [&](Opcode first) {
    const int position = opcode - first;
    return position == 1 || position == 3 ? 2U : 1U;
  };
  const auto descriptor = [&] { return pool.member(bytecode.pool_index()).descriptor; };
  if (is_between(opcode, iload, aload)) return {{}, size_in_family(iload)};
  if (is_between(opcode, iaload, saload)) return {{1, 1}, size_in_family(iaload)};
  if (is_between(opcode, istore, astore)) return {{size_in_family(istore)}};
  if (is_between(opcode, iastore, sastore)) return {{1, 1, size_in_family(iastore)}};
  if (is_between(opcode, invokevirtual, invokeinterface)) return effect_of_call(descriptor(), opcode);
  switch (opcode) {
    case invokedynamic: return effect_of_call(pool.dynamic(bytecode.pool_index()).descriptor, opcode);
    case aconst_null:
    case ldc:
    case new_: return {{}, 1};
    case ldc2_w: return {{}, 2};
    case pop: return {{1}};
    case pop2: return {{2}};
    case getstatic: return {{}, slot_count(descriptor())};
    case putstatic: return {{slot_count(descriptor())}};
    case getfield: return {{1}, slot_count(descriptor())};
    case putfield: return {{1, slot_count(descriptor())}};
    case newarray:
    case anewarray:
    case arraylength:
    case checkcast:
    case instanceof: return {{1}, 1};
    case multianewarray: return {std::vector<uint32_t>(static_cast<size_t>(bytecode.second), 1), 1};
    default: return {};
  }
}

// A handler, or code that only a backward jump reaches, starts with values that this pass has not seen.
void ensure_depth(Stack& stack, size_t depth) {
  if (stack.size() < depth) stack.insert(stack.begin(), depth - stack.size(), nullptr);
}

void shuffle(Stack& stack, Opcode opcode) {
  if (opcode == swap) {
    ensure_depth(stack, 2);
    std::iter_swap(stack.end() - 1, stack.end() - 2);
    return;
  }
  const int form = opcode - dup;
  const int copied = form / 3 + 1;
  const int reach = copied + form % 3;
  ensure_depth(stack, static_cast<size_t>(reach));
  const Stack copy(stack.end() - copied, stack.end());
  stack.insert(stack.end() - reach, copy.begin(), copy.end());
}

void merge(std::optional<Stack>& into, const Stack& other) {
  if (!into) into = other;
  for (size_t i = 0; i < into->size(); ++i) {
    if (i >= other.size() || (*into)[i] != other[i]) (*into)[i] = nullptr;
  }
}

bool is_one_of(const Expression* expression, std::initializer_list<Opcode> opcodes) {
  return expression != nullptr && std::ranges::contains(opcodes, expression->bytecode.opcode);
}

class Pass {
 public:
  void execute(Expression& expression, const ConstantPool& pool) {
    const Opcode opcode = expression.bytecode.opcode;
    if (is_between(opcode, dup, swap)) return shuffle(stack, opcode);
    const Effect effect = effect_of(expression.bytecode, pool);
    const Stack taken = take(effect.taken);
    expression.inputs.assign(taken.begin(), taken.end());
    const bool array_stays = !stack.empty() && !taken.empty() && stack.back() == taken[0];
    if (is_between(opcode, iastore, sastore) && array_stays && is_one_of(taken[0], {newarray, anewarray})) {
      taken[0]->elements.push_back(taken[2]);
    }
    note_dropped(expression, effect);
    stack.insert(stack.end(), effect.given, &expression);
  }

  Stack stack;

 private:
  Stack take(const std::vector<uint32_t>& sizes) {
    Stack taken(sizes.size());
    for (size_t i = sizes.size(); i-- > 0;) {
      ensure_depth(stack, sizes[i]);
      taken[i] = stack.back();
      stack.resize(stack.size() - sizes[i]);
    }
    return taken;
  }

  void note_dropped(Expression& expression, const Effect& effect) {
    const Opcode opcode = expression.bytecode.opcode;
    const auto here = dropped_.find(stack.size());
    if (opcode == invokestatic && here != dropped_.end()) expression.dropped_receiver = here->second;
    // Within the arguments, only a condition leaves the stack as deep as it was.
    const bool ends_expression = opcode == invokestatic || (effect.given == 0 && !is_branch(opcode));
    dropped_.erase(ends_expression ? dropped_.lower_bound(stack.size()) : dropped_.upper_bound(stack.size()),
                   dropped_.end());
    if (opcode == pop && is_one_of(expression.inputs[0], {aload, aaload, getfield, getstatic})) {
      dropped_[stack.size()] = expression.inputs[0];
    }
  }

  std::map<size_t, const Expression*> dropped_;  // by the depth of the stack beneath them
};

}  // namespace

Expressions::Expressions(const ConstantPool& pool, const CodeAttribute& code) {
  Pass pass;
  std::map<uint32_t, std::optional<Stack>> arriving;
  for (uint32_t bci = 0; bci < code.bytecode.size();) {
    if (auto jumps = arriving.extract(bci)) pass.stack = *std::move(jumps.mapped());
    Expression& expression = expressions_[bci];
    expression.bytecode = decode_bytecode(code.bytecode, bci);
    pass.execute(expression, pool);
    for_each_target(code.bytecode, expression.bytecode, [&](uint32_t target) { merge(arriving[target], pass.stack); });
    bci = expression.bytecode.next_bci;
    if (!falls_through(expression.bytecode.opcode)) {
      pass.stack.clear();
    } else if (arriving.contains(bci)) {
      merge(arriving[bci], pass.stack);
    }
  }
}

const Expression* Expressions::at(uint32_t bci) const {
  const auto found = expressions_.find(bci);
  return found == expressions_.end() ? nullptr : &found->second;
}

}  // namespace glassjar
