#include <gtest/gtest.h>

#include <cstdlib>
#include <sstream>

#include "library_hierarchy.h"
#include "verify/frame_shapes.h"
#include "verify/stack_map.h"

namespace glassjar {
namespace {

// Those of java.base, or in a long run those of every module.
std::vector<const ClassFile*> jdk_classes() {
  const bool wants_all = std::getenv("GLASSJAR_LONG") != nullptr;
  std::vector<const ClassFile*> classes;
  std::istringstream listing(read_text(fixture_path("jdk_classes.txt")));
  std::string module;
  for (std::string word; listing >> word;) {
    if (word == "Module:") listing >> module;
    if (!word.ends_with(".class") || word == "module-info.class" || (module != "java.base" && !wants_all)) continue;
    classes.push_back(jdk_hierarchy().library_class(word.substr(0, word.rfind('.'))));
    EXPECT_NE(classes.back(), nullptr) << word;
  }
  EXPECT_GT(classes.size(), 7000U);
  return classes;
}

// Where javac's own stack maps and the shapes disagree, or -1.
int first_disagreement(const ClassFile& file, const MethodInfo& method) {
  const FrameShapes shapes(file, method);
  if (shapes.stack_used() > method.code->max_stack || shapes.locals_used() > method.code->max_locals) return 0;
  ClassVerdict verdict(file, Technique::type_checking);
  verdict.enter(method);
  TypeSystem types(file, jdk_hierarchy(), verdict);
  const CodeMap map(*method.code);
  std::vector<std::string_view> parameters;
  for (const auto& [bci, frame] : read_stack_map({file, method, *method.code, map, types, verdict, parameters})) {
    if (!shapes.is_reachable(bci)) continue;
    bool agrees = shapes.stack_depth(bci) == frame.stack.size();
    for (uint32_t i = 0; i < frame.stack.size(); ++i) {
      agrees &= shapes.operand_is_reference(bci, i) == frame.stack[i].is_any_reference();
    }
    for (uint32_t i = 0; i < frame.locals.size(); ++i) {
      if (frame.locals[i].kind == SlotType::top) continue;
      agrees &= shapes.local_is_reference(bci, i) == frame.locals[i].is_any_reference();
    }
    if (!agrees) return static_cast<int>(bci);
  }
  return -1;
}

TEST(Jdk, EveryClassVerifies) {
  for (const ClassFile* file : jdk_classes()) {
    const auto verdict = jdk_hierarchy().verify(*file);
    ASSERT_TRUE(verdict) << file->name << ": " << verdict.error().message;
  }
}

TEST(Jdk, FrameShapesAgreeWithTheStackMaps) {
  for (const ClassFile* file : jdk_classes()) {
    for (const MethodInfo& method : file->methods) {
      if (!method.code) continue;
      ASSERT_EQ(first_disagreement(*file, method), -1) << file->name << '.' << method.name << method.descriptor;
    }
  }
}

}  // namespace
}  // namespace glassjar
