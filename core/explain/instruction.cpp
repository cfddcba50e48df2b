#include "explain/instruction.h"

#include <optional>

#include "classfile/bytecode.h"
#include "classfile/disassembly.h"
#include "classfile/opcodes.h"
#include "explain/opcode_help.h"
#include "messages/failures.h"
#include "messages/instructions.h"
#include "messages/opcodes.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// What the class file itself proves of a virtual call: that its method is one of the class's own, and cannot be
// overridden.
std::optional<Message> settled_call(const ClassFile& file, const Bytecode& call, const std::string& instruction) {
  if (call.opcode != Opcode::invokevirtual && call.opcode != Opcode::invokeinterface) return std::nullopt;
  const ConstantTag tag = file.pool.tag(call.pool_index());
  if (tag != ConstantTag::method_ref && tag != ConstantTag::interface_method_ref) return std::nullopt;
  const MemberReference member = file.pool.member(call.pool_index());
  for (const MethodInfo& method : file.methods) {
    if (member.class_name != file.name || method.name != member.name || method.descriptor != member.descriptor)
      continue;
    if (method.flags.is_private()) return msg::instruction_private({.instruction = instruction});
    if (method.flags.is_final() || file.flags.is_final()) return msg::instruction_final({.instruction = instruction});
  }
  return std::nullopt;
}

}  // namespace

Explanation explain_instruction(const ClassFile& file, const MethodInfo& method, uint32_t bci) {
  const Message place = as_message(short_method_name(file.name, method.name, method.descriptor));
  const std::optional<DisassembledInstruction> found = disassemble_at(file, method, bci);
  if (!found) return {msg::instruction_missing({.offset = bci, .method = place})};

  Step step{Stage::run_time, msg::title_instruction(), "JVMS 6.5"};
  if (is_invoke(found->opcode)) step.sentences.push_back(msg::instruction_not_run());
  step.facts = {{msg::fact_method(), place}, {msg::fact_offset(), Sentence(std::to_string(bci))}};
  if (found->line >= 0) step.facts.push_back({msg::fact_line(), Sentence(std::to_string(found->line))});
  if (!found->comment.empty()) step.facts.push_back({msg::fact_refers_to(), as_message(found->comment)});
  const bool shows_operands = !found->operands.empty() && !is_switch(found->opcode);
  const std::string instruction = code(found->mnemonic + (shows_operands ? " " + found->operands : ""));
  const auto bytecode = decode_bytecode_checked(method.code->bytecode, bci);
  const std::optional<Message> settled = bytecode ? settled_call(file, *bytecode, instruction) : std::nullopt;
  return {settled.value_or(msg::op_line({.instruction = instruction, .help = help_for(found->opcode)})),
          {std::move(step)}};
}

}  // namespace glassjar
