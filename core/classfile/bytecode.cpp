#include "classfile/bytecode.h"

#include <array>
#include <utility>

#include "base/big_endian.h"
#include "classfile/instruction_length.h"

namespace glassjar {
namespace {

constexpr uint32_t kTableHeader = 12;  // default, low, high
constexpr uint32_t kLookupHeader = 8;  // default, count

uint32_t wide_length(Opcode widened) { return widened == Opcode::iinc ? 6 : 4; }

bool is_table_switch(ByteSpan code, uint32_t bci) { return Opcode{code[bci]} == Opcode::tableswitch; }

int64_t case_count(ByteSpan code, uint32_t bci) {
  const uint8_t* table = &code[switch_table_start(bci)];
  if (is_table_switch(code, bci)) return int64_t{load_s4(table + 8)} - load_s4(table + 4) + 1;
  return load_s4(table + 4);
}

int64_t switch_end(ByteSpan code, uint32_t bci) {
  const int64_t count = case_count(code, bci);
  return switch_table_start(bci) +
         (is_table_switch(code, bci) ? kTableHeader + (4 * count) : kLookupHeader + (8 * count));
}

// iload_0 to aload_3, and the stores likewise, come in groups of four in the order of iload to aload.
void name_implied_local(Bytecode& instruction) {
  const bool is_load = instruction.opcode <= Opcode::aload_3;
  const int position = instruction.opcode - (is_load ? Opcode::iload_0 : Opcode::istore_0);
  instruction.opcode = static_cast<Opcode>(std::to_underlying(is_load ? Opcode::iload : Opcode::istore) + position / 4);
  instruction.operand = position % 4;
}

int32_t signed_byte(uint8_t byte) { return byte < 0x80 ? byte : byte - 0x100; }

}  // namespace

Bytecode decode_bytecode(ByteSpan code, uint32_t bci) {
  const uint8_t* at = &code[bci];
  const Opcode opcode{*at};
  const OperandFormat format = operand_format(opcode);
  Bytecode result{.bci = bci, .next_bci = bci + fixed_length(format), .opcode = opcode};
  switch (format) {
    case OperandFormat::none: break;
    case OperandFormat::byte: result.operand = signed_byte(at[1]); break;
    case OperandFormat::short_value: result.operand = load_s2(at + 1); break;
    case OperandFormat::local:
    case OperandFormat::constant_byte:
    case OperandFormat::array_type: result.operand = at[1]; break;
    case OperandFormat::implied_local: name_implied_local(result); break;
    case OperandFormat::increment:
      result.operand = at[1];
      result.second = signed_byte(at[2]);
      break;
    case OperandFormat::constant:
      result.operand = load_u2(at + 1);
      if (opcode == Opcode::ldc_w) result.opcode = Opcode::ldc;
      break;
    case OperandFormat::call_site:
    case OperandFormat::dimensions:
      result.operand = load_u2(at + 1);
      result.second = at[3];
      break;
    case OperandFormat::branch: result.operand = static_cast<int32_t>(bci) + load_s2(at + 1); break;
    case OperandFormat::far_branch:
      result.operand = static_cast<int32_t>(bci + load_u4(at + 1));
      result.opcode = opcode == Opcode::goto_w ? Opcode::goto_ : Opcode::jsr;
      break;
    case OperandFormat::switch_table: result.next_bci = static_cast<uint32_t>(switch_end(code, bci)); break;
    case OperandFormat::wide_prefix:
      result.opcode = Opcode{at[1]};
      result.next_bci = bci + wide_length(result.opcode);
      result.operand = load_u2(at + 2);
      if (result.opcode == Opcode::iinc) result.second = load_s2(at + 4);
      break;
  }
  return result;
}

std::expected<Bytecode, DecodeError> decode_bytecode_checked(ByteSpan code, uint32_t bci) {
  const auto fits = [&](int64_t end) { return std::cmp_less_equal(end, code.size()); };
  if (bci >= code.size()) return std::unexpected(DecodeError::truncated);
  if (code[bci] >= kOpcodes.size()) return std::unexpected(DecodeError::unknown_opcode);
  const OperandFormat format = operand_format(Opcode{code[bci]});
  int64_t end = bci + fixed_length(format);
  if (format == OperandFormat::wide_prefix) {
    if (!fits(bci + 2)) return std::unexpected(DecodeError::truncated);
    const Opcode widened{code[bci + 1]};
    if (widened > Opcode::jsr_w || (operand_format(widened) != OperandFormat::local && widened != Opcode::iinc)) {
      return std::unexpected(DecodeError::bad_wide);
    }
    end = bci + wide_length(widened);
  } else if (format == OperandFormat::switch_table) {
    const bool is_table = is_table_switch(code, bci);
    if (!fits(switch_table_start(bci) + (is_table ? kTableHeader : kLookupHeader))) {
      return std::unexpected(DecodeError::truncated);
    }
    if (case_count(code, bci) < (is_table ? 1 : 0)) return std::unexpected(DecodeError::bad_switch);
    end = switch_end(code, bci);
  }
  if (!fits(end)) return std::unexpected(DecodeError::truncated);
  return decode_bytecode(code, bci);
}

SwitchTable decode_switch(ByteSpan code, uint32_t bci) {
  const uint8_t* table = &code[switch_table_start(bci)];
  const auto count = static_cast<size_t>(case_count(code, bci));
  SwitchTable result{.default_target = bci + load_u4(table), .cases = {}};
  result.cases.reserve(count);
  for (size_t i = 0; i < count; ++i) {
    if (is_table_switch(code, bci)) {
      const int32_t key = load_s4(table + 4) + static_cast<int32_t>(i);
      result.cases.push_back({.key = key, .target = bci + load_u4(table + kTableHeader + (4 * i))});
    } else {
      const uint8_t* pair = table + kLookupHeader + (8 * i);
      result.cases.push_back({.key = load_s4(pair), .target = bci + load_u4(pair + 4)});
    }
  }
  return result;
}

std::string_view newarray_descriptor(int32_t array_type) {
  static constexpr std::array<std::string_view, 12> kDescriptors{"",   "",   "",   "",   "[Z", "[C",
                                                                 "[F", "[D", "[B", "[S", "[I", "[J"};
  const auto index = static_cast<size_t>(array_type);
  return index < kDescriptors.size() ? kDescriptors[index] : std::string_view{};
}

}  // namespace glassjar
