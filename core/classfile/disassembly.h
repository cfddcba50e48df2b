#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "classfile/opcodes.h"

namespace glassjar {

// One instruction as javap shows it. All text is UTF-8.
struct DisassembledInstruction {
  uint32_t bci = 0;
  std::string mnemonic;  // as written in the file: "aload_0", "iinc_w"
  std::string operands;  // "#7", "3, 1", "{ 1: 28, default: 36 }"
  std::string comment;   // "Method java/io/PrintStream.println:(I)V", or a local's name
  int line = -1;
  Opcode opcode = Opcode::nop;  // as written, but for `wide`
};

// Safe on unverified code: bytes that do not decode end the list with one "invalid" entry. Empty without code.
std::vector<DisassembledInstruction> disassemble(const ClassFile& file, const MethodInfo& method);
// None unless an instruction decodes at `bci`.
std::optional<DisassembledInstruction> disassemble_at(const ClassFile& file, const MethodInfo& method, uint32_t bci);

// A constant as javap's comments show it, for any index.
std::string describe_constant(const ClassFile& file, uint16_t index);
// The same without its kind, as in javap's constant pool, where a member always has its class.
std::string constant_value(const ClassFile& file, uint16_t index);
// Modified UTF-8 as UTF-8 on one line, with javap's escapes.
std::string escaped(std::string_view modified_utf8);

}  // namespace glassjar
