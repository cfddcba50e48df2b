#include "classfile/disassembly.h"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "classfile/java_number.h"
#include "classfile/modified_utf8.h"

namespace glassjar {
namespace {

// javap quotes the names that are not identifiers.
std::string quoted_if_special(std::string_view name) {
  return name.starts_with('<') || name.starts_with('[') ? '"' + escaped(name) + '"' : escaped(name);
}

std::string member_text(const ClassFile& file, uint16_t index) {
  const MemberReference member = file.pool.member(index);
  return fmt::format("{}.{}:{}", quoted_if_special(member.class_name), quoted_if_special(member.name),
                     escaped(member.descriptor));
}

std::string handle_text(const ClassFile& file, uint16_t index) {
  const auto [kind, member] = file.pool.handle(index);
  return fmt::format("REF_{} {}", name_of(kind), member_text(file, member));
}

std::string dynamic_text(const ConstantPool& pool, uint16_t index) {
  const auto [bootstrap, name, descriptor] = pool.dynamic(index);
  return fmt::format("#{}:{}:{}", bootstrap, escaped(name), escaped(descriptor));
}

std::string switch_text(const SwitchTable& table) {
  std::string text = "{ ";
  for (const auto [key, target] : table.cases) text += fmt::format("{}: {}, ", key, static_cast<int32_t>(target));
  return text + fmt::format("default: {} }}", static_cast<int32_t>(table.default_target));
}

// A variable's scope starts only after the store that initialises it.
std::string local_name(const CodeAttribute& code, const Bytecode& instruction) {
  const bool is_store = is_between(instruction.opcode, Opcode::istore, Opcode::astore);
  for (const LocalVariable& variable : code.variables) {
    const bool has_started = variable.start <= (is_store ? instruction.next_bci : instruction.bci);
    const bool has_ended = instruction.bci >= uint32_t{variable.start} + variable.length;
    if (variable.slot == instruction.local() && has_started && !has_ended) return escaped(variable.name);
  }
  return {};
}

std::string operand_text(ByteSpan code, const Bytecode& instruction, OperandFormat format) {
  using enum OperandFormat;
  switch (format) {
    case none:
    case implied_local: return {};
    case increment: return fmt::format("{}, {}", instruction.operand, instruction.second);
    case constant_byte:
    case constant: return fmt::format("#{}", instruction.operand);
    case call_site:
    case dimensions: return fmt::format("#{}, {}", instruction.operand, instruction.second);
    case switch_table: return switch_text(decode_switch(code, instruction.bci));
    case array_type:
      if (const auto array = newarray_descriptor(instruction.operand); !array.empty()) {
        return java_type_name(array.substr(1));
      }
      [[fallthrough]];
    default: return fmt::format("{}", instruction.operand);
  }
}

DisassembledInstruction describe(const ClassFile& file, const CodeAttribute& code, const Bytecode& instruction) {
  using enum OperandFormat;
  const Opcode written{code.bytecode[instruction.bci]};
  const bool is_wide = written == Opcode::wide;
  DisassembledInstruction row;
  row.bci = instruction.bci;
  row.opcode = is_wide ? instruction.opcode : written;
  row.mnemonic = is_wide ? fmt::format("{}_w", mnemonic(instruction.opcode)) : std::string(mnemonic(written));
  row.operands = operand_text(code.bytecode, instruction, operand_format(row.opcode));
  row.line = code.line_at(instruction.bci);
  const OperandFormat format = operand_format(instruction.opcode);
  if (format == local || format == increment) row.comment = local_name(code, instruction);
  if (format >= constant_byte && format <= dimensions) row.comment = describe_constant(file, instruction.pool_index());
  return row;
}

}  // namespace

std::string escaped(std::string_view modified_utf8) {
  constexpr std::string_view kEscaped = "\b\t\n\f\r\\\"'";
  std::string text;
  for (const char letter : modified_to_utf8(modified_utf8)) {
    const auto byte = static_cast<uint8_t>(letter);
    if (const size_t escape = kEscaped.find(letter); escape != std::string_view::npos) {
      text += {'\\', std::string_view("btnfr\\\"'")[escape]};
    } else if (byte < ' ' || byte == 0x7F) {
      text += fmt::format("\\u{:04x}", byte);
    } else {
      text += letter;
    }
  }
  return text;
}

std::string constant_value(const ClassFile& file, uint16_t index) {
  using enum ConstantTag;
  const ConstantPool& pool = file.pool;
  switch (pool.tag(index)) {
    case utf8: return escaped(pool.utf8(index));
    case integer: return fmt::to_string(static_cast<int32_t>(pool.bits(index)));
    case float_value: return java_number(std::bit_cast<float>(static_cast<uint32_t>(pool.bits(index)))) + 'f';
    case long_value: return fmt::format("{}l", static_cast<int64_t>(pool.bits(index)));
    case double_value: return java_number(std::bit_cast<double>(pool.bits(index))) + 'd';
    case class_name:
    case module_name:
    case package_name: return quoted_if_special(pool.text(index));
    case string:
    case method_type: return escaped(pool.text(index));
    case field_ref:
    case method_ref:
    case interface_method_ref: return member_text(file, index);
    case method_handle: return handle_text(file, index);
    case dynamic:
    case invoke_dynamic: return dynamic_text(pool, index);
    case name_and_type: {
      const auto [name, descriptor] = pool.name_and_type(index);
      return fmt::format("{}:{}", quoted_if_special(name), escaped(descriptor));
    }
    default: return {};
  }
}

std::string describe_constant(const ClassFile& file, uint16_t index) {
  static constexpr auto kKindsByTag = std::to_array<std::string_view>(
      {"",      "Utf8",         "",           "int",     "float",           "long",        "double",
       "class", "String",       "Field",      "Method",  "InterfaceMethod", "NameAndType", "",
       "",      "MethodHandle", "MethodType", "Dynamic", "InvokeDynamic",   "Module",      "Package"});
  const ConstantTag tag = file.pool.tag(index);
  std::string value = constant_value(file, index);
  if (tag == ConstantTag::unusable) return value;
  const bool is_member = tag >= ConstantTag::field_ref && tag <= ConstantTag::interface_method_ref;
  if (is_member && file.pool.member(index).class_name == file.name)
    value.erase(0, quoted_if_special(file.name).size() + 1);
  return fmt::format("{} {}", kKindsByTag.at(std::to_underlying(tag)), value);
}

std::optional<DisassembledInstruction> disassemble_at(const ClassFile& file, const MethodInfo& method, uint32_t bci) {
  if (!method.code || bci >= method.code->bytecode.size()) return {};
  const auto instruction = decode_bytecode_checked(method.code->bytecode, bci);
  return instruction ? std::optional(describe(file, *method.code, *instruction)) : std::nullopt;
}

std::vector<DisassembledInstruction> disassemble(const ClassFile& file, const MethodInfo& method) {
  std::vector<DisassembledInstruction> rows;
  if (!method.code) return rows;
  const CodeAttribute& code = *method.code;
  for (uint32_t bci = 0; bci < code.bytecode.size();) {
    const auto instruction = decode_bytecode_checked(code.bytecode, bci);
    if (!instruction) {
      rows.push_back({.bci = bci,
                      .mnemonic = "invalid",
                      .operands = fmt::format("0x{:02x}", code.bytecode[bci]),

                      .line = code.line_at(bci)});
      break;
    }
    rows.push_back(describe(file, code, *instruction));
    bci = instruction->next_bci;
  }
  return rows;
}

}  // namespace glassjar
