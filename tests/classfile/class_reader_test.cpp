#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/class_builder.h"
#include "support/compiled_class.h"

namespace glassjar {
namespace {

using enum AccessFlags::Bit;
using testing::ElementsAre;

TEST(ClassReader, ReadsWhatJavacWrites) {
  const auto file = read_fixture("classfile/Sample");
  EXPECT_EQ(file->name, "Sample");
  EXPECT_EQ(file->super_name, "java/lang/Object");
  EXPECT_THAT(file->interfaces, ElementsAre("java/lang/Cloneable"));
  EXPECT_EQ(file->source_file, "Sample.java");
  EXPECT_EQ(file->metadata.signature, "<T:Ljava/lang/Object;>Ljava/lang/Object;Ljava/lang/Cloneable;");
  EXPECT_EQ(file->nest_members.size(), 3U);
  EXPECT_EQ(file->pool.text(file->permitted_subclasses.value().at(0)), "Sample$Leaf");
  EXPECT_EQ(file->pool.bits(file->fields.at(0).constant_value), uint64_t{1} << 40U);
  EXPECT_EQ(file->pool.text(method_named(*file, "annotated").exceptions.at(0)), "java/io/IOException");
  const HandleConstant bootstrap = file->pool.handle(file->bootstrap_methods.at(0).handle_index);
  EXPECT_EQ(file->pool.member(bootstrap.member_index).name, "makeConcatWithConstants");
}

TEST(ClassReader, ReadsRecords) {
  const auto file = read_fixture("classfile/Sample$Point");
  EXPECT_EQ(file->pool.text(file->nest_host), "Sample");
  const RecordComponent& labels = file->record_components.value().at(1);
  EXPECT_EQ(labels.name, "labels");
  EXPECT_EQ(labels.metadata.signature, "Ljava/util/List<Ljava/lang/String;>;");
}

TEST(ClassReader, FindsAnAnnotationBeyondNestedOnes) {
  const auto file = read_fixture("classfile/Sample");
  const Metadata& metadata = method_named(*file, "annotated").metadata;
  EXPECT_TRUE(has_annotation(file->pool, metadata, "Ljava/lang/SafeVarargs;"));
  EXPECT_FALSE(has_annotation(file->pool, metadata, "Ljava/lang/Deprecated;"));
}

TEST(ClassReader, RefusesAFileCutAnywhere) {
  const std::vector<uint8_t> whole = read_bytes(fixture_path("classfile/Sample.class"));
  for (auto end = whole.begin(); end != whole.end(); ++end) {
    for (const bool trusted : {false, true}) {
      const auto file = read_class_file({whole.begin(), end}, {.trusted = trusted});
      ASSERT_FALSE(file) << end - whole.begin();
      ASSERT_EQ(file.error().message, "Truncated class file") << end - whole.begin();
    }
  }
}

TEST(ClassReader, RefusesForeignFilesAndExtraBytes) {
  EXPECT_EQ(read_class_file(Bytes{'P', 'K', 3, 4, u4(0)}).error().message,
            "Incompatible magic value 1347093252 in class file <Unknown>");
  EXPECT_EQ(read_class_file(Bytes{ClassBuilder().bytes(), 0}).error().message,
            "Extra bytes at the end of class file T");
}

TEST(ClassReader, DropsInnerClassesThatNestInACircle) {
  ClassBuilder type;
  const U2 first = type.class_named("A");
  const U2 second = type.class_named("B");
  type.attributes = {type.attribute("InnerClasses", table({{first, second, u4(0)}, {second, first, u4(0)}}))};
  EXPECT_THAT(type.read().value()->inner_classes, testing::IsEmpty());
}

TEST(ClassReader, AHiddenNameReplacesOnlyThisClass) {
  ClassBuilder type;
  const auto other = static_cast<uint16_t>(type.class_named("T").value);
  const auto file = read_class_file(type.bytes(), {.hidden_name = "T+1"}).value();
  EXPECT_EQ(file->name, "T+1");
  EXPECT_EQ(file->pool.text(file->this_index), "T+1");
  EXPECT_EQ(file->pool.text(other), "T");
}

// Each test builds one class and names HotSpot's answer to it.
class Format : public testing::Test, protected ClassBuilder {
 protected:
  std::string answer() {
    const auto file = read();
    return file ? ""
                : fmt::format("{}: {}", file.error().error_class.substr(sizeof("java/lang")), file.error().message);
  }
};

TEST_F(Format, OldestVersion) {
  version = kJava1;
  minor_version = 3;
  EXPECT_EQ(answer(), "");
}

TEST_F(Format, NewerVersion) {
  version = 70;
  EXPECT_EQ(
      answer(),
      "UnsupportedClassVersionError: T has been compiled by a more recent version of the Java Runtime (class file "
      "version 70.0), this version of the Java Runtime only recognizes class file versions up to 69.0");
}

TEST_F(Format, ModuleDescriptor) {
  flags = kModule;
  constant(ConstantTag::module_name, {utf8("m")});
  EXPECT_EQ(answer(), "NoClassDefFoundError: T is not a class because access_flag ACC_MODULE is set");
}

TEST_F(Format, ConstantNewerThanTheFile) {
  version = kJava6;
  constant(ConstantTag::method_type, {utf8("()V")});
  EXPECT_EQ(answer(), "ClassFormatError: Class file version does not support constant tag 16 in class file T");
}

TEST_F(Format, LinkToTheWrongKindOfConstant) {
  constant(ConstantTag::string, {class_named("A")});
  EXPECT_EQ(answer(), "ClassFormatError: Invalid constant pool index 2 in class file T");
}

TEST_F(Format, DynamicConstantWithAMethodDescriptor) {
  constant(ConstantTag::dynamic, {U2{0}, constant(ConstantTag::name_and_type, {utf8("x"), utf8("()V")})});
  EXPECT_EQ(answer(), R"(ClassFormatError: CONSTANT_Dynamic "x" in class T has illegal signature "()V")");
}

TEST_F(Format, DynamicConstantWithoutABootstrapMethod) {
  constant(ConstantTag::dynamic, {U2{0}, constant(ConstantTag::name_and_type, {utf8("x"), utf8("I")})});
  EXPECT_EQ(answer(), "ClassFormatError: Missing BootstrapMethods attribute in class file T");
}

TEST_F(Format, OldInterfaceNeedNotSayAbstract) {
  version = kJava5;
  flags = kInterface;
  EXPECT_EQ(answer(), "");
}

TEST_F(Format, NewInterfaceMustSayAbstract) {
  flags = kInterface;
  EXPECT_EQ(answer(), "ClassFormatError: Illegal class modifiers in class T: 0x200");
}

TEST_F(Format, OldNameMustBeAnIdentifier) {
  version = kJava4;
  add_field(0, "a-b", "I");
  EXPECT_EQ(answer(), R"(ClassFormatError: Illegal field name "a-b" in class T)");
}

TEST_F(Format, DuplicateField) {
  add_field(0, "x", "I");
  add_field(kStatic, "x", "I");
  EXPECT_EQ(answer(), R"(ClassFormatError: Duplicate field name "x" with signature "I" in class file T)");
}

TEST_F(Format, ConstantValueOfAnotherType) {
  add_field(kStatic, "x", "F", {attribute("ConstantValue", {constant(ConstantTag::integer, u4(1))})});
  EXPECT_EQ(answer(), "ClassFormatError: Inconsistent constant value type in class file T");
}

TEST_F(Format, ConstantValueOfAnInstanceFieldIsIgnored) {
  add_field(0, "x", "F", {attribute("ConstantValue", {1, 2, 3})});
  EXPECT_EQ(answer(), "");
}

TEST_F(Format, MethodWithoutCode) {
  add_method({});
  EXPECT_EQ(answer(),
            "ClassFormatError: Absent Code attribute in method that is not native or abstract in class file T");
}

TEST_F(Format, TooManyParameters) {
  add_method({.flags = kNative, .descriptor = "(" + std::string(255, 'I') + ")V"});
  EXPECT_EQ(answer(), "ClassFormatError: Too many arguments in method signature in class file T");
}

TEST_F(Format, ParametersOutsideTheLocals) {
  add_method({.descriptor = "(J)V", .max_locals = 1, .code = {Opcode::return_}});
  EXPECT_EQ(answer(), "ClassFormatError: Arguments can't fit into locals in class file T");
}

TEST_F(Format, HandlerOutsideTheCode) {
  add_method({.code = {Opcode::return_}, .handlers = {{0, 1, 1, 0}}});
  EXPECT_EQ(answer(), "ClassFormatError: Illegal exception table handler in class file T");
}

TEST_F(Format, RepeatedAttribute) {
  attributes = {attribute("SourceFile", {utf8("A")}), attribute("SourceFile", {utf8("B")})};
  EXPECT_EQ(answer(), "ClassFormatError: Multiple SourceFile attributes in class file T");
}

TEST_F(Format, AttributeNewerThanTheFileIsIgnored) {
  version = kJava8;
  attributes = {attribute("NestHost", {1})};
  EXPECT_EQ(answer(), "");
}

}  // namespace
}  // namespace glassjar
