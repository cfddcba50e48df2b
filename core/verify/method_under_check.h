#pragma once

#include "classfile/bytecode.h"
#include "classfile/class_file.h"
#include "verify/code_map.h"
#include "verify/frame.h"
#include "verify/type_system.h"
#include "verify/verdict.h"

namespace glassjar {

// What every part of the verifier works on. Each part reports through `verdict`.
struct MethodUnderCheck {
  const ClassFile& file;
  const MethodInfo& method;
  const CodeAttribute& code;
  const CodeMap& map;
  TypeSystem& types;
  ClassVerdict& verdict;
  std::vector<std::string_view>& parameters;  // room for those of one call

  // JVMS 4.10.1.6: the receiver and the parameters.
  [[nodiscard]] TypeFrame entry_frame() const;
  [[nodiscard]] SlotType caught_by(const ExceptionHandler& handler) const;
  // Frames are kept per instruction, here and for the collector, so their size times their number has a limit.
  void check_size_of(const TypeFrame& frame) const;

  // Calls `visit` with each instruction in order, up to the first fault or the first that does not decode.
  template <typename Visitor>
  void for_each_instruction(const Visitor& visit) const {
    const size_t end = map.undecodable() ? map.undecodable()->bci : code.bytecode.size();
    for (uint32_t bci = 0; bci < end && !verdict.has_failed();) {
      const Bytecode instruction = decode_bytecode(code.bytecode, bci);
      verdict.move_to(bci);
      visit(instruction);
      bci = instruction.next_bci;
    }
  }
};

// JVMS 4.10.1.
void check_types(const MethodUnderCheck& subject);
// JVMS 4.10.2.
void infer_types(const MethodUnderCheck& subject);

}  // namespace glassjar
