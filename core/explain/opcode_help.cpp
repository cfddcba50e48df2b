#include "explain/opcode_help.h"

#include <optional>
#include <string>

#include "messages/opcodes.h"

namespace glassjar {
namespace {

using enum Opcode;

// A mnemonic names its types by their letters: "iadd", "l2d".
std::string type_named(char letter) {
  switch (letter) {
    case 'i': return "int";
    case 'l': return "long";
    case 'f': return "float";
    case 'd': return "double";
    case 'c': return "char";
    case 's': return "short";
    default: return "";
  }
}

Message value_named(char letter) {
  switch (letter) {
    case 'i': return msg::op_a_int();
    case 'l': return msg::op_a_long();
    case 'f': return msg::op_a_float();
    case 'd': return msg::op_a_double();
    default: return msg::op_a_reference();
  }
}

Message array_named(char letter) {
  if (letter == 'i') return msg::op_int_array();
  return letter == 'b' ? msg::op_byte_array() : msg::op_array({.type = type_named(letter)});
}

// From iconst_m1 to sastore.
Message help_for_move(Opcode opcode) {
  const char letter = mnemonic(opcode).front();
  const std::string type = type_named(letter);
  const std::string number = opcode == iconst_m1 ? "-1" : std::string(1, mnemonic(opcode).back());
  if (opcode <= lconst_1) return msg::op_const({.type = type, .number = number});
  if (opcode <= dconst_1) return msg::op_const({.type = type, .number = number + ".0"});
  if (opcode <= dload) return msg::op_load({.type = type});
  if (opcode <= dload_3) return msg::op_load_numbered({.type = type, .number = number});
  if (opcode <= aload_3) return msg::op_aload_numbered({.number = number});
  if (opcode <= saload) return msg::op_array_load({.array = array_named(letter)});
  if (opcode <= astore) return msg::op_store({.value = value_named(letter)});
  if (opcode <= astore_3) return msg::op_store_numbered({.value = value_named(letter), .number = number});
  return msg::op_array_store({.array = array_named(letter)});
}

// From iadd to dcmpg.
Message help_for_calculation(Opcode opcode) {
  const std::string type = type_named(mnemonic(opcode).front());
  const Message value = value_named(mnemonic(opcode).front());
  const char last = mnemonic(opcode).back();
  if (opcode <= dadd) return msg::op_add({.type = type});
  if (opcode <= dsub) return msg::op_subtract({.type = type});
  if (opcode <= dmul) return msg::op_multiply({.type = type});
  if (opcode <= ddiv) return msg::op_divide({.type = type});
  if (opcode <= drem) return msg::op_remainder({.type = type});
  if (opcode <= dneg) return msg::op_negate({.value = value});
  if (opcode <= lshl) return msg::op_shift_left({.value = value});
  if (opcode <= lshr) return msg::op_shift_right({.value = value});
  if (opcode <= lushr) return msg::op_shift_unsigned({.value = value});
  if (opcode <= land) return msg::op_and({.type = type});
  if (opcode <= lor) return msg::op_or({.type = type});
  if (opcode <= lxor) return msg::op_xor({.type = type});
  if (opcode == f2i || opcode == f2l || opcode == d2i || opcode == d2l)
    return msg::op_truncate({.value = value, .result = value_named(last)});
  if (opcode <= d2f) return msg::op_convert({.value = value, .result = value_named(last)});
  if (opcode <= i2s) return msg::op_narrow({.bits = opcode == i2b ? 8U : 16U});
  return msg::op_compare_floating({.type = type, .number = std::string(last == 'l' ? "-1" : "1")});
}

// For an instruction that is not told of as one of a family.
std::optional<Message> own_help(Opcode opcode) {
  switch (opcode) {
    case nop: return msg::op_nop();
    case aconst_null: return msg::op_null();
    case bipush: return msg::op_bipush();
    case sipush: return msg::op_sipush();
    case ldc: return msg::op_ldc();
    case ldc_w: return msg::op_ldc_w();
    case ldc2_w: return msg::op_ldc2_w();
    case aload: return msg::op_aload();
    case aload_0: return msg::op_aload_this();
    case aaload: return msg::op_aaload();
    case aastore: return msg::op_aastore();
    case pop: return msg::op_pop();
    case pop2: return msg::op_pop2();
    case dup: return msg::op_dup();
    case dup_x1: return msg::op_dup_x1();
    case dup_x2: return msg::op_dup_x2();
    case dup2: return msg::op_dup2();
    case dup2_x1: return msg::op_dup2_x1();
    case dup2_x2: return msg::op_dup2_x2();
    case swap: return msg::op_swap();
    case iinc: return msg::op_iinc();
    case l2i: return msg::op_l2i();
    case i2c: return msg::op_i2c();
    case lcmp: return msg::op_lcmp();
    case ifeq: return msg::op_ifeq();
    case ifne: return msg::op_ifne();
    case iflt: return msg::op_iflt();
    case ifge: return msg::op_ifge();
    case ifgt: return msg::op_ifgt();
    case ifle: return msg::op_ifle();
    case if_icmpeq: return msg::op_if_icmpeq();
    case if_icmpne: return msg::op_if_icmpne();
    case if_icmplt: return msg::op_if_icmplt();
    case if_icmpge: return msg::op_if_icmpge();
    case if_icmpgt: return msg::op_if_icmpgt();
    case if_icmple: return msg::op_if_icmple();
    case if_acmpeq: return msg::op_if_acmpeq();
    case if_acmpne: return msg::op_if_acmpne();
    case goto_: return msg::op_goto();
    case jsr: return msg::op_jsr();
    case ret: return msg::op_ret();
    case tableswitch: return msg::op_tableswitch();
    case lookupswitch: return msg::op_lookupswitch();
    case return_: return msg::op_return();
    case getstatic: return msg::op_getstatic();
    case putstatic: return msg::op_putstatic();
    case getfield: return msg::op_getfield();
    case putfield: return msg::op_putfield();
    case invokevirtual: return msg::op_invokevirtual();
    case invokespecial: return msg::op_invokespecial();
    case invokestatic: return msg::op_invokestatic();
    case invokeinterface: return msg::op_invokeinterface();
    case invokedynamic: return msg::op_invokedynamic();
    case new_: return msg::op_new();
    case newarray: return msg::op_newarray();
    case anewarray: return msg::op_anewarray();
    case arraylength: return msg::op_arraylength();
    case athrow: return msg::op_athrow();
    case checkcast: return msg::op_checkcast();
    case instanceof: return msg::op_instanceof();
    case monitorenter: return msg::op_monitorenter();
    case monitorexit: return msg::op_monitorexit();
    case wide: return msg::op_wide();
    case multianewarray: return msg::op_multianewarray();
    case ifnull: return msg::op_ifnull();
    case ifnonnull: return msg::op_ifnonnull();
    case goto_w: return msg::op_goto_w();
    case jsr_w: return msg::op_jsr_w();
    default: return std::nullopt;
  }
}

}  // namespace

Message help_for(Opcode opcode) {
  if (const std::optional<Message> own = own_help(opcode)) return *own;
  if (opcode <= sastore) return help_for_move(opcode);
  if (opcode <= dcmpg) return help_for_calculation(opcode);
  return msg::op_return_value({.value = value_named(mnemonic(opcode).front())});
}

}  // namespace glassjar
