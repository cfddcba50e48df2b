#include "classfile/bytecode.h"

#include <gtest/gtest.h>

#include "support/class_builder.h"

namespace glassjar {
namespace {

using enum Opcode;

auto fields_of(const Bytes& code, uint32_t bci = 0) {
  const Bytecode instruction = decode_bytecode_checked(code, bci).value();
  return std::tuple(instruction.opcode, instruction.operand, instruction.second, instruction.next_bci);
}

TEST(Opcodes, HaveTheCodesOfTheSpecification) {
  EXPECT_EQ(mnemonic(Opcode{0x10}), "bipush");
  EXPECT_EQ(mnemonic(Opcode{0x59}), "dup");
  EXPECT_EQ(mnemonic(Opcode{0x84}), "iinc");
  EXPECT_EQ(mnemonic(Opcode{0xA7}), "goto");
  EXPECT_EQ(mnemonic(Opcode{0xBA}), "invokedynamic");
  EXPECT_EQ(mnemonic(Opcode{0xC9}), "jsr_w");
}

TEST(Bytecode, ShortAndWideFormsBecomeThePlainOne) {
  EXPECT_EQ(fields_of({aload_2}), std::tuple(aload, 2, 0, 1));
  EXPECT_EQ(fields_of({dstore_3}), std::tuple(dstore, 3, 0, 1));
  EXPECT_EQ(fields_of({wide, lload, U2{300}}), std::tuple(lload, 300, 0, 4));
  EXPECT_EQ(fields_of({wide, iinc, U2{300}, U2{-400}}), std::tuple(iinc, 300, -400, 6));
  EXPECT_EQ(fields_of({ldc_w, U2{40000}}), std::tuple(ldc, 40000, 0, 3));
  EXPECT_EQ(fields_of({nop, goto_w, u4(-1)}, 1), std::tuple(goto_, 0, 0, 6));
  EXPECT_EQ(fields_of({nop, jsr_w, u4(9)}, 1), std::tuple(jsr, 10, 0, 6));
}

TEST(Bytecode, OperandsKeepTheirSign) {
  EXPECT_EQ(fields_of({bipush, -128}), std::tuple(bipush, -128, 0, 2));
  EXPECT_EQ(fields_of({sipush, U2{-300}}), std::tuple(sipush, -300, 0, 3));
  EXPECT_EQ(fields_of({iinc, 200, -1}), std::tuple(iinc, 200, -1, 3));
  EXPECT_EQ(fields_of({multianewarray, U2{5}, 200}), std::tuple(multianewarray, 5, 200, 4));
}

TEST(Bytecode, SwitchTablesFollowTheirPadding) {
  const Bytes dense{nop, tableswitch, 0, 0, u4(30), u4(INT32_MAX - 1), u4(INT32_MAX), u4(-1), u4(40)};
  const SwitchTable table = decode_switch(dense, 1);
  EXPECT_EQ(decode_bytecode(dense, 1).next_bci, dense.size());
  EXPECT_EQ(table.default_target, 31U);
  ASSERT_EQ(table.cases.size(), 2U);
  EXPECT_EQ(std::pair(table.cases[0].key, table.cases[0].target), std::pair(INT32_MAX - 1, 0U));
  EXPECT_EQ(std::pair(table.cases[1].key, table.cases[1].target), std::pair(INT32_MAX, 41U));

  const Bytes sparse{nop, nop, nop, lookupswitch, u4(20), u4(1), u4(-7), u4(17)};
  const SwitchCase only = decode_switch(sparse, 3).cases.at(0);
  EXPECT_EQ(std::pair(only.key, only.target), std::pair(-7, 20U));
}

TEST(Bytecode, TheCheckedDecoderSaysWhatIsWrong) {
  const auto error_of = [](const Bytes& code) { return decode_bytecode_checked(code, 0).error(); };
  EXPECT_EQ(error_of({202}), DecodeError::unknown_opcode);
  EXPECT_EQ(error_of({wide, iadd, 0, 0}), DecodeError::bad_wide);
  EXPECT_EQ(error_of({wide}), DecodeError::truncated);
  EXPECT_EQ(error_of({invokeinterface, 0, 1, 1}), DecodeError::truncated);
  EXPECT_EQ(error_of({tableswitch, 0, 0, 0, u4(0), u4(2), u4(1)}), DecodeError::bad_switch);
  EXPECT_EQ(error_of({tableswitch, 0, 0, 0, u4(0), u4(INT32_MIN), u4(INT32_MAX)}), DecodeError::truncated);
  EXPECT_EQ(error_of({lookupswitch, 0, 0, 0, u4(0), u4(-1)}), DecodeError::bad_switch);
}

}  // namespace
}  // namespace glassjar
