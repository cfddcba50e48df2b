#include "verify/frame_shapes.h"

#include <gtest/gtest.h>

#include "support/class_builder.h"

namespace glassjar {
namespace {

using enum Opcode;

FrameShapes shapes_of(const MethodSketch& method) {
  ClassBuilder type;
  type.version = kJava5;
  type.add_method(method);
  const auto file = type.read().value();
  return {*file, file->methods[0]};
}

// The locals, a bar, then the operands: R for a reference and a dot for anything else.
std::string picture(const FrameShapes& shapes, uint32_t bci) {
  std::string text;
  for (uint32_t i = 0; i < shapes.locals_used(); ++i) text += shapes.local_is_reference(bci, i) ? 'R' : '.';
  text += '|';
  for (uint32_t i = 0; i < shapes.stack_depth(bci); ++i) text += shapes.operand_is_reference(bci, i) ? 'R' : '.';
  return text;
}

TEST(FrameShapes, StartFromTheParametersAndFollowShuffles) {
  const FrameShapes shapes = shapes_of({.flags = 0,
                                        .descriptor = "(J[I)V",
                                        .max_stack = 9,
                                        .max_locals = 9,
                                        .code = {lload_1, aload_3, dup_x2, return_}});
  EXPECT_EQ(picture(shapes, 0), "R..R|");
  EXPECT_EQ(picture(shapes, 3), "R..R|R..R");
  EXPECT_EQ(shapes.stack_used(), 4U);
}

TEST(FrameShapes, ALocalIsAReferenceOnlyIfItIsOneOnEveryPath) {
  const FrameShapes shapes =
      shapes_of({.descriptor = "([I[I)V", .code = {nop, iconst_0, istore_0, goto_, U2{-2}, nop}});
  EXPECT_EQ(picture(shapes, 0), "RR|");
  EXPECT_EQ(picture(shapes, 2), ".R|.");
  EXPECT_TRUE(shapes.is_jump_target(1));
  EXPECT_FALSE(shapes.is_jump_target(2));
  EXPECT_FALSE(shapes.is_reachable(6));
}

TEST(FrameShapes, AHandlerSeesEveryStateOfItsRange) {
  const FrameShapes shapes = shapes_of({.descriptor = "([I[I)V",
                                        .code = {iconst_0, istore_0, iconst_0, istore_1, return_, athrow},
                                        .handlers = {{0, 4, 5, 0}}});
  EXPECT_EQ(picture(shapes, 5), ".R|R");
}

TEST(FrameShapes, OperandsComeBackFromASubroutine) {
  const FrameShapes shapes = shapes_of({.code = {aconst_null, jsr, U2{4}, athrow, astore_0, ret, 0}});
  EXPECT_TRUE(shapes.has_subroutines());
  EXPECT_TRUE(shapes.is_jump_target(4));
  EXPECT_EQ(picture(shapes, 5), ".|R.");
  EXPECT_EQ(picture(shapes, 4), ".|R");
}

TEST(FrameShapes, FramesMayBeLargerThanAWord) {
  const FrameShapes shapes = shapes_of({.max_locals = 70, .code = {aconst_null, astore, 64, aconst_null, athrow}});
  EXPECT_EQ(picture(shapes, 4), std::string(64, '.') + "R|R");
}

}  // namespace
}  // namespace glassjar
