#include "classfile/disassembly.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/class_builder.h"
#include "support/compiled_class.h"

namespace glassjar {
namespace {

using enum Opcode;
using testing::_;
using testing::Contains;
using testing::ElementsAre;
using testing::FieldsAre;

// The expected values are those of javap -c -l.
TEST(Disassembly, ShowsWhatJavapShows) {
  const auto file = read_fixture("classfile/Sample");
  const auto rows = disassemble(*file, method_named(*file, "choose"));
  EXPECT_THAT(rows.at(0), FieldsAre(0U, "iinc_w", "0, 1000", "key", 25, iinc));
  EXPECT_THAT(rows.at(1), FieldsAre(6U, "iload_0", "", "key", 26, iload_0));
  EXPECT_THAT(rows.at(2), FieldsAre(7U, "lookupswitch", "{ 1: 32, 70: 35, default: 42 }", "", 26, _));
  EXPECT_THAT(rows.at(3), FieldsAre(32U, "ldc", "#7", "String one\\n", 28, _));
  EXPECT_THAT(rows, Contains(FieldsAre(36U, "invokedynamic", "#9, 0",
                                       "InvokeDynamic #0:makeConcatWithConstants:(I)Ljava/lang/String;", 30, _)));
  EXPECT_THAT(rows, Contains(FieldsAre(47U, "newarray", "char", "", 32, _)));
  EXPECT_THAT(rows, Contains(FieldsAre(49U, "invokespecial", _, R"(Method java/lang/String."<init>":([C)V)", 32, _)));
}

TEST(Disassembly, GoesAsFarAsUnverifiedCodeDecodes) {
  ClassBuilder type;
  type.add_method({.code = {getfield, U2{999}, newarray, 99, goto_, U2{-20}, sipush, 1}});
  const auto file = type.read().value();
  EXPECT_THAT(disassemble(*file, file->methods[0]),
              ElementsAre(FieldsAre(0U, "getfield", "#999", "", -1, _), FieldsAre(3U, "newarray", "99", "", -1, _),
                          FieldsAre(5U, "goto", "-15", "", -1, _), FieldsAre(8U, "invalid", "0x11", _, -1, _)));
}

}  // namespace
}  // namespace glassjar
