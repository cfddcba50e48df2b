#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classfile/class_file.h"
#include "verify/verifier.h"

namespace glassjar {

// JVMS 4.10.1 checks types against the compiler's stack maps; 4.10.2, for old classes, infers them.
enum class Technique : uint8_t { type_checking, type_inference };

// HotSpot has a verifier for each technique, and each has its own words for a fault.
struct Wording {
  std::string_view type_checking, type_inference;
};

// The first fault found in a class, and where. Checks go on harmlessly after a fault, to the end of the instruction.
class ClassVerdict {
 public:
  ClassVerdict(const ClassFile& file, Technique technique) : file_(file), technique_(technique) {}

  [[nodiscard]] bool infers_types() const { return technique_ == Technique::type_inference; }
  [[nodiscard]] bool has_failed() const { return failure_.has_value(); }
  [[nodiscard]] const VerifyFailure& failure() const { return *failure_; }

  // False when the hierarchy gave no answer, or a stack map could not even be read.
  [[nodiscard]] bool allows_second_try() const { return allows_second_try_; }

  void enter(const MethodInfo& method);
  void move_to(uint32_t bci) { bci_ = bci; }

  void refuse(std::string_view message, std::string_view reason = {});
  void refuse_as(const Wording& wording, std::string_view reason = {});
  // A fault in the method's exception table, variable table or stack map is a ClassFormatError.
  void refuse_table(const Wording& wording);
  void refuse_stack_map(std::string_view fault);
  // The hierarchy gave no answer.
  void abandon();

 private:
  [[nodiscard]] std::string_view choose(const Wording& wording) const;
  void fail(std::string_view error_class, std::string_view message, std::string_view reason);

  const ClassFile& file_;
  Technique technique_;
  const MethodInfo* method_ = nullptr;
  uint32_t bci_ = 0;
  bool allows_second_try_ = true;
  std::optional<VerifyFailure> failure_;
};

}  // namespace glassjar
