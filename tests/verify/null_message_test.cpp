#include "verify/null_message.h"

#include <gtest/gtest.h>

#include "classfile/bytecode.h"
#include "support/compiled_class.h"

namespace glassjar {
namespace {

enum class Names : bool { dropped, kept };

std::string last_message(std::string_view method_name, Names names = Names::kept) {
  const auto file = read_fixture("verify/Nulls");
  MethodInfo method = method_named(*file, method_name);
  if (names == Names::dropped) method.code->variables.clear();
  const ByteSpan code = method.code->bytecode;
  std::string last;
  for (uint32_t bci = 0; bci < code.size(); bci = decode_bytecode(code, bci).next_bci) {
    last = explain_null_pointer(*file, method, bci).value_or(last);
  }
  return last;
}

TEST(NullMessage, SpellsTheExpression) {
  EXPECT_EQ(last_message("staticField"), R"(Cannot assign field "next" because "Nulls.root" is null)");
  EXPECT_EQ(last_message("element"), R"(Cannot store to long array because "Nulls.table[2]" is null)");
  EXPECT_EQ(last_message("literal"), R"(Cannot throw exception because "null" is null)");
  EXPECT_EQ(last_message("result"),
            "Cannot invoke \"Object.hashCode()\" because the return value of "
            "\"Nulls.find(String, Object[], java.util.List, StringBuilder)\" is null");
}

TEST(NullMessage, LeavesOutWhatItCannotTell) {
  EXPECT_EQ(last_message("computedIndex"), R"(Cannot store to long array because "Nulls.table[...]" is null)");
  EXPECT_EQ(last_message("eitherOfTwo"), "Cannot invoke \"Object.hashCode()\"");
  EXPECT_EQ(last_message("deep"), "Cannot invoke \"Object.hashCode()\" because \"next.next.next.next.next\" is null");
  EXPECT_EQ(last_message("constructed"), "");
}

TEST(NullMessage, NamesLocalsWhenTheClassDoes) {
  EXPECT_EQ(last_message("local"), R"(Cannot store to int array because "values" is null)");
  EXPECT_EQ(last_message("parameter"), "Cannot invoke \"String.length()\" because \"text\" is null");
}

TEST(NullMessage, NumbersThemOtherwise) {
  EXPECT_EQ(last_message("local", Names::dropped), R"(Cannot store to int array because "<local0>" is null)");
  EXPECT_EQ(last_message("parameter", Names::dropped),
            "Cannot invoke \"String.length()\" because \"<parameter2>\" is null");
  EXPECT_EQ(last_message("reassigned", Names::dropped),
            "Cannot invoke \"String.length()\" because \"<local0>\" is null");
}

}  // namespace
}  // namespace glassjar
