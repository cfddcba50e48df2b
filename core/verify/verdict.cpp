#include "verify/verdict.h"

#include <fmt/format.h>

#include "classfile/descriptor.h"
#include "classfile/opcodes.h"

namespace glassjar {
namespace {

constexpr std::string_view kFormatError = "java/lang/ClassFormatError";

}  // namespace

void ClassVerdict::enter(const MethodInfo& method) {
  method_ = &method;
  bci_ = 0;
}

void ClassVerdict::refuse(std::string_view message, std::string_view reason) {
  fail("java/lang/VerifyError", message, reason);
}

void ClassVerdict::refuse_as(const Wording& wording, std::string_view reason) { refuse(choose(wording), reason); }

void ClassVerdict::refuse_table(const Wording& wording) {
  std::string message(choose(wording));
  if (!infers_types()) {
    message += fmt::format(" in method '{} {}.{}({})'", java_type_name(result_descriptor(method_->descriptor)),
                           dotted(file_.name), method_->name, java_parameter_list(method_->descriptor));
  }
  fail(kFormatError, message, {});
}

void ClassVerdict::refuse_stack_map(std::string_view fault) {
  if (has_failed()) return;
  allows_second_try_ = false;
  fail(kFormatError, fmt::format("StackMapTable format error: {}", fault), {});
}

void ClassVerdict::abandon() {
  if (has_failed()) return;
  allows_second_try_ = false;
  failure_.emplace();
}

std::string_view ClassVerdict::choose(const Wording& wording) const {
  return infers_types() ? wording.type_inference : wording.type_checking;
}

// The first line is HotSpot's.
void ClassVerdict::fail(std::string_view error_class, std::string_view message, std::string_view reason) {
  if (has_failed()) return;
  std::string text;
  if (infers_types()) {
    text = fmt::format("(class: {}, method: {} signature: {}) ", file_.name, method_->name, method_->descriptor);
  }
  const ByteSpan code = method_->code->bytecode;
  const bool is_opcode = bci_ < code.size() && code[bci_] < kOpcodes.size();
  text += fmt::format("{}\nException Details:\n  Location:\n    {}.{}{} @{}: {}\n", message, file_.name, method_->name,
                      method_->descriptor, bci_, is_opcode ? mnemonic(Opcode{code[bci_]}) : "<invalid>");
  if (!reason.empty()) text += fmt::format("  Reason:\n    {}\n", reason);
  failure_ = {.error_class = error_class, .message = std::move(text)};
}

}  // namespace glassjar
