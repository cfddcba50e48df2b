#include "verify/verdict.h"

#include <fmt/format.h>

#include "classfile/descriptor.h"
#include "classfile/opcodes.h"

namespace glassjar {

void Verdict::enter(const MethodInfo& method) {
  method_ = &method;
  bci_ = 0;
}

void Verdict::refuse(std::string_view message, std::string_view reason) {
  if (has_failed()) return;
  const ByteSpan code = method_->code->bytecode;
  const bool is_opcode = bci_ < code.size() && code[bci_] < kOpcodes.size();
  std::string text = fmt::format("{}{}\nException Details:\n  Location:\n    {}.{}{} @{}: {}\n", inference_prefix(),
                                 message, file_.name, method_->name, method_->descriptor, bci_,
                                 is_opcode ? mnemonic(Opcode{code[bci_]}) : "<invalid>");
  if (!reason.empty()) text += fmt::format("  Reason:\n    {}\n", reason);
  failure_ = {.error_class = "java/lang/VerifyError", .message = std::move(text)};
}

void Verdict::refuse_as(const Wording& wording, std::string_view reason) { refuse(choose(wording), reason); }

void Verdict::refuse_format(const Wording& wording) {
  if (has_failed()) return;
  std::string text = inference_prefix().append(choose(wording));
  if (!infers_types()) {
    text += fmt::format(" in method '{} {}.{}({})'", java_type_name(result_descriptor(method_->descriptor)),
                        dotted(file_.name), method_->name, java_parameter_list(method_->descriptor));
  }
  failure_ = {.error_class = "java/lang/ClassFormatError", .message = std::move(text)};
}

void Verdict::abandon() {
  if (!has_failed()) failure_.emplace();
}

std::string_view Verdict::choose(const Wording& wording) const {
  return infers_types() ? wording.type_inference : wording.type_checking;
}

std::string Verdict::inference_prefix() const {
  if (!infers_types()) return {};
  return fmt::format("(class: {}, method: {} signature: {}) ", file_.name, method_->name, method_->descriptor);
}

}  // namespace glassjar
