#include "classfile/descriptor.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace glassjar {
namespace {

TEST(Descriptor, SplitsEvenWhenAClassNameHoldsAParenthesis) {
  constexpr std::string_view kDescriptor = "(J[[DLa)b;Z)Lc)V;";
  EXPECT_THAT(split_method_descriptor(kDescriptor).parameters, testing::ElementsAre("J", "[[D", "La)b;", "Z"));
  EXPECT_EQ(result_descriptor(kDescriptor), "Lc)V;");
  EXPECT_EQ(parameter_slots(kDescriptor), 5U);
}

TEST(Descriptor, IsSpeltAsInJava) {
  EXPECT_EQ(java_type_name("[Ljava/lang/String;"), "java.lang.String[]");
  EXPECT_EQ(java_type_name("V"), "void");
  EXPECT_EQ(java_parameter_list("(I[[ZLa/B$C;)V"), "int, boolean[][], a.B$C");
  EXPECT_EQ(package_of("java/lang/String"), "java/lang");
  EXPECT_EQ(package_of("Main"), "");
}

TEST(Descriptor, ValidityFollowsTheGrammar) {
  for (const char* valid : {"I", "[[J", "La;", "La/b c/<d>;"}) EXPECT_TRUE(is_valid_field_descriptor(valid)) << valid;
  for (const char* invalid : {"", "V", "[", "[V", "II", "L;", "La", "La.b;", "La//b;", "L/a;", "La/;", "La;;"}) {
    EXPECT_FALSE(is_valid_field_descriptor(invalid)) << invalid;
  }
  EXPECT_TRUE(is_valid_method_descriptor("(I[La;)V"));
  for (const char* invalid : {"", "(", "()", "(V)V", "(I", "I)V", "()VV", "()[V"}) {
    EXPECT_FALSE(is_valid_method_descriptor(invalid)) << invalid;
  }
  EXPECT_TRUE(is_valid_class_name(std::string(255, '[') + 'I'));
  EXPECT_FALSE(is_valid_class_name(std::string(256, '[') + 'I'));
}

TEST(Names, OnlyInitialisersHaveAngleBrackets) {
  EXPECT_TRUE(is_valid_method_name("<init>"));
  EXPECT_FALSE(is_valid_method_name("<main>"));
  EXPECT_FALSE(is_valid_method_name("a>b"));
  EXPECT_TRUE(is_valid_field_name("a>b"));
  EXPECT_FALSE(is_valid_field_name("a/b"));
}

TEST(Names, OldOnesAreIdentifiers) {
  EXPECT_TRUE(is_valid_field_name("größe$1", NameRules::identifiers));
  EXPECT_FALSE(is_valid_field_name("1st", NameRules::identifiers));
  EXPECT_FALSE(is_valid_class_name("a/b-c", NameRules::identifiers));
}

}  // namespace
}  // namespace glassjar
