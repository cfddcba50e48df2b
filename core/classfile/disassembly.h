#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classfile/class_file.h"

namespace glassjar {

// One instruction as javap shows it. All text is UTF-8.
struct DisassembledInstruction {
  uint32_t bci = 0;
  std::string mnemonic;  // as written in the file: "aload_0", "iinc_w"
  std::string operands;  // "#7", "3, 1", "{ 1: 28, default: 36 }"
  std::string comment;   // "Method java/io/PrintStream.println:(I)V", or a local's name
  int line = -1;
};

// Safe on unverified code: bytes that do not decode end the list with one "invalid" entry. Empty without code.
std::vector<DisassembledInstruction> disassemble(const ClassFile& file, const MethodInfo& method);

// A constant as javap's comments show it, for any index.
std::string describe_constant(const ClassFile& file, uint16_t index);

}  // namespace glassjar
