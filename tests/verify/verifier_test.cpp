#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "library_hierarchy.h"
#include "support/class_builder.h"

// Each test builds one class and names the first line of HotSpot's answer to it.
namespace glassjar {
namespace {

using enum Opcode;

class Verifier : public testing::Test, protected ClassBuilder {
 protected:
  std::expected<void, VerifyFailure> verify(const MethodSketch& method) {
    add_method(method);
    return jdk_hierarchy().verify(*read().value());
  }

  // Without the class and method that inference starts with.
  std::string answer(const MethodSketch& method) {
    const auto verdict = verify(method);
    if (verdict) return "";
    const std::string line = verdict.error().message.substr(0, verdict.error().message.find('\n'));
    return line.starts_with("(class: ") ? line.substr(line.find(") ") + 2) : line;
  }

  Bytes call_constructor(std::string_view owner) { return {invokespecial, member(owner, "<init>", "()V")}; }
};

using TypeChecking = Verifier;

class TypeInference : public Verifier {
 protected:
  TypeInference() { version = kJava5; }
};

TEST_F(TypeChecking, AnErrorNamesClassMethodOffsetAndCause) {
  const VerifyFailure failure = verify({.code = {iconst_0, fconst_0, iadd, return_}}).error();
  EXPECT_EQ(failure.error_class, "java/lang/VerifyError");
  EXPECT_THAT(failure.message, testing::StartsWith("Bad type on operand stack\n"));
  EXPECT_THAT(failure.message, testing::HasSubstr("T.m()V @2: iadd"));
  EXPECT_THAT(failure.message, testing::HasSubstr("float is not assignable to integer"));
}

TEST_F(TypeChecking, Underflow) { EXPECT_EQ(answer({.code = {pop, return_}}), "Operand stack underflow"); }

TEST_F(TypeChecking, Overflow) {
  EXPECT_EQ(answer({.max_stack = 1, .code = {iconst_0, dup, return_}}), "Operand stack overflow");
}

TEST_F(TypeChecking, SplitLong) {
  EXPECT_EQ(answer({.code = {lconst_0, iconst_0, dup_x1, return_}}), "Bad type on operand stack");
}

TEST_F(TypeChecking, HalfOverwrittenLong) {
  EXPECT_EQ(answer({.code = {lconst_0, lstore_0, iconst_0, istore_1, lload_0, return_}}), "Bad local variable type");
}

TEST_F(TypeChecking, FallingOffTheEnd) { EXPECT_EQ(answer({.code = {nop}}), "Control flow falls through code end"); }

TEST_F(TypeChecking, WrongArray) {
  EXPECT_EQ(answer({.descriptor = "([B)V", .code = {aload_0, iconst_0, laload, return_}}),
            "Bad type on operand stack in laload");
}

TEST_F(TypeChecking, JumpWithoutAFrame) {
  EXPECT_EQ(answer({.code = {goto_, U2{4}, return_, return_}, .frames = {{3}}}),
            "Expecting a stackmap frame at branch target 4");
}

TEST_F(TypeChecking, FrameThatClaimsTooMuch) {
  const Bytes one_string{64 + 4, 7, class_named("java/lang/String")};
  EXPECT_EQ(answer({.code = {iconst_0, goto_, U2{3}, return_}, .frames = {one_string}}),
            "Inconsistent stackmap frames at branch target 4");
}

TEST_F(TypeChecking, HandlerThatTrustsAStore) {
  const Bytes an_int_and_a_throwable{255, U2{3}, table({{1}}), table({{7, class_named("java/lang/Throwable")}})};
  EXPECT_EQ(answer({.code = {iconst_0, istore_0, return_, athrow},
                    .handlers = {{1, 2, 3, 0}},
                    .frames = {an_int_and_a_throwable}}),
            "Stack map does not match the one at exception handler 3");
}

TEST_F(TypeChecking, HandlerWhoseLocalIsOverwrittenWithinItsRange) {
  const Bytes an_int_and_a_throwable{255, U2{5}, table({{1}}), table({{7, class_named("java/lang/Throwable")}})};
  EXPECT_EQ(answer({.descriptor = "(I)V",
                    .code = {nop, fconst_0, fstore_0, nop, return_, athrow},
                    .handlers = {{0, 4, 5, 0}},
                    .frames = {an_int_and_a_throwable}}),
            "Stack map does not match the one at exception handler 5");
}

TEST_F(TypeChecking, HandlerThatBeginsWithinAnother) {
  const Bytes throwable{7, class_named("java/lang/Throwable")};
  EXPECT_EQ(answer({.code = {nop, nop, return_, athrow, athrow},
                    .handlers = {{0, 2, 3, 0}, {1, 2, 4, 0}},
                    .frames = {{64 + 3, throwable}, {255, U2{0}, table({{1}}), table({throwable})}}}),
            "Stack map does not match the one at exception handler 4");
}

TEST_F(TypeChecking, GoesOnFromTheMethodThatNeededAClass) {
  add_method({.descriptor = "(Ljava/lang/Integer;)Ljava/lang/Number;", .code = {aload_0, areturn}});
  add_method({.descriptor = "(LAbsent;)Ljava/lang/Thread;", .code = {aload_0, areturn}});
  const auto file = read().value();
  VerifyProgress progress;
  EXPECT_EQ(jdk_hierarchy().verify(*file, progress).error().error_class, "");
  EXPECT_THAT(jdk_hierarchy().asked, testing::Contains("java/lang/Number"));
  EXPECT_EQ(jdk_hierarchy().verify(*file, progress).error().error_class, "");
  EXPECT_THAT(jdk_hierarchy().asked, testing::ElementsAre("Absent", "java/lang/Thread"));
}

TEST_F(TypeChecking, UnreadableStackMap) {
  const VerifyFailure failure = verify({.code = {return_}, .frames = {{64, 9}}}).error();
  EXPECT_EQ(failure.error_class, "java/lang/ClassFormatError");
  EXPECT_THAT(failure.message, testing::StartsWith("StackMapTable format error: bad verification type\n"));
}

TEST_F(TypeChecking, UninitialisedObjectEscapes) {
  EXPECT_EQ(answer({.descriptor = "()Ljava/lang/Object;", .code = {new_, class_named("T"), areturn}}),
            "Bad return type");
}

TEST_F(TypeChecking, ConstructorOfAnotherClass) {
  EXPECT_EQ(answer({.code = {new_, class_named("T"), call_constructor("java/lang/Object"), return_}}),
            "Call to wrong <init> method");
}

TEST_F(TypeChecking, ConstructorThatSkipsItsSuperclass) {
  EXPECT_EQ(answer({.flags = 0, .name = "<init>", .code = {return_}}),
            "Constructor must call super() or this() before return");
}

TEST_F(TypeChecking, ConstructorSetsItsOwnFieldEarly) {
  add_field(0, "x", "I");
  const Bytes code{aload_0, iconst_0, putfield, member("T", "x", "I"), aload_0, call_constructor(super_name), return_};
  EXPECT_EQ(answer({.flags = 0, .name = "<init>", .code = code}), "");
}

TEST_F(TypeChecking, ProtectedMethodOfAStranger) {
  const U2 clone = member("java/lang/Object", "clone", "()Ljava/lang/Object;");
  EXPECT_EQ(answer({.descriptor = "(Ljava/lang/String;)V", .code = {aload_0, invokevirtual, clone, return_}}),
            "Bad access to protected data in invokevirtual");
}

TEST_F(TypeChecking, ArrayIsNoRunnable) {
  EXPECT_EQ(answer({.descriptor = "([I)Ljava/lang/Runnable;", .code = {aload_0, areturn}}), "Bad return type");
}

TEST_F(TypeChecking, AnyObjectPassesForAnInterfaceWithoutBeingLoaded) {
  EXPECT_EQ(answer({.descriptor = "(LMissing;)Ljava/lang/Runnable;", .code = {aload_0, areturn}}), "");
  EXPECT_THAT(jdk_hierarchy().asked, testing::ElementsAre("java/lang/Runnable"));
}

TEST_F(TypeChecking, StopsWhenAClassCannotBeLoaded) {
  EXPECT_EQ(verify({.descriptor = "(LMissing;)Ljava/lang/Number;", .code = {aload_0, areturn}}).error().error_class,
            "");
}

TEST_F(TypeChecking, SubroutineAfterVersion50) {
  version = kJava7;
  EXPECT_EQ(answer({.code = {jsr, U2{4}, return_, astore_0, ret, 0}}), "Bad instruction: a8");
}

TEST_F(TypeChecking, Version50FallsBackOnInference) {
  version = kJava6;
  EXPECT_EQ(answer({.code = {jsr, U2{4}, return_, astore_0, ret, 0}}), "");
}

// This limit is Glassjar's own.
TEST_F(TypeChecking, RefusesFramesPastTheLimit) {
  const Bytes code{iconst_0, wide, istore, U2{60000}, std::vector<uint8_t>(2000), return_};
  EXPECT_EQ(answer({.max_locals = 65535, .code = code}), "Method is too large to verify");
}

TEST_F(TypeInference, MergesToTheCommonSuperclass) {
  EXPECT_EQ(answer({.descriptor = "(Z[Ljava/lang/Long;[Ljava/lang/Float;)[Ljava/lang/Number;",
                    .code = {aload_1, iload_0, ifeq, U2{5}, pop, aload_2, areturn}}),
            "");
}

TEST_F(TypeInference, MergedTypeIsNoLongerEither) {
  EXPECT_EQ(answer({.descriptor = "(ZLjava/lang/Long;Ljava/lang/Float;)Ljava/lang/Long;",
                    .code = {aload_1, iload_0, ifeq, U2{5}, pop, aload_2, areturn}}),
            "Wrong return type in function");
}

TEST_F(TypeInference, OperandsThatDoNotMerge) {
  EXPECT_EQ(answer({.code = {aconst_null, iconst_0, ifeq, U2{5}, pop, iconst_0, return_}}), "Mismatched stack types");
}

TEST_F(TypeInference, LoopThatGrowsTheStack) {
  EXPECT_EQ(answer({.code = {iconst_0, goto_, U2{-1}}}), "Inconsistent stack height 1 != 0");
}

TEST_F(TypeInference, LoopThatChangesALocal) {
  EXPECT_EQ(answer({.descriptor = "(II)V", .code = {iload_0, pop, fconst_0, fstore_0, goto_, U2{-4}}}),
            "Register 0 contains wrong type");
}

TEST_F(TypeInference, JumpIntoAnInstruction) {
  EXPECT_EQ(answer({.code = {return_, goto_, U2{1}}}), "Illegal target of jump or branch");
}

TEST_F(TypeInference, DeadCodeNeedNotBeTypeSafe) { EXPECT_EQ(answer({.code = {return_, iadd}}), ""); }

TEST_F(TypeInference, SubroutineKeepsEachCallersUntouchedLocals) {
  const Bytes with_int{iconst_0, istore_1, jsr, U2{13}, iload_1, pop};
  const Bytes with_reference{aconst_null, astore_1, jsr, U2{6}, aload_1, pop};
  EXPECT_EQ(answer({.code = {with_int, with_reference, return_, astore_0, ret, 0}}), "");
}

TEST_F(TypeInference, SubroutineOverwritesALocal) {
  const Bytes caller{aconst_null, astore_1, jsr, U2{5}, aload_1, return_};
  EXPECT_EQ(answer({.code = {caller, astore_0, iconst_0, istore_1, ret, 0}}), "Register 1 contains wrong type");
}

TEST_F(TypeInference, ReturnAddressIsNoObject) {
  EXPECT_EQ(answer({.code = {jsr, U2{4}, return_, astore_0, aload_0, return_}}),
            "Cannot load return address from register 0");
}

TEST_F(TypeInference, RetThroughAnInt) {
  EXPECT_EQ(answer({.code = {iconst_0, istore_0, ret, 0}}), "Register 0 contains wrong type");
}

TEST_F(TypeInference, RetAfterTheSubroutineHasEnded) {
  EXPECT_EQ(answer({.code = {jsr, U2{5}, ret, 0, astore_0, ret, 0}}), "Multiple returns to single jsr");
}

TEST_F(TypeInference, RecursiveSubroutine) {
  EXPECT_EQ(answer({.code = {jsr, U2{4}, return_, astore_0, jsr, U2{-1}, return_}}), "Recursive call to jsr entry");
}

}  // namespace
}  // namespace glassjar
