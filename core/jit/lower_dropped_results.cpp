// Where a program ignores what a VarHandle returns, the library calls the method behind it as if it were void. The
// interpreter does not mind, but in wasm a call must have the very type of its callee.
#include "jit/lowering.h"

namespace glassjar {

using wasm::Op;
using wasm::Type;

void Lowering::call_linked(Call& call, const Method& method) {
  const Type wanted = call.signature.result;
  if (wanted == Type::none) call.signature.result = JavaSignature(method.descriptor, false).result;
  call_known(call, method.code.get());
  call.signature.result = wanted;
}

// The Code is on wasm's stack, and stays there.
void Lowering::leave_if_result_is_dropped(const Call& call) {
  if (call.signature.result != Type::none) return;
  out_.tee(function_.scratch);
  leave_unless();
  const uint32_t offset = address_of(&code_.result_slots) - address_of(static_cast<const Code*>(&code_));
  out_.get(function_.scratch).access(Op::i32_load, offset);
  leave_if();
  out_.get(function_.scratch);
}

}  // namespace glassjar
