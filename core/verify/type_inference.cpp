#include "verify/checking_machine.h"
#include "verify/dataflow.h"
#include "verify/method_under_check.h"
#include "verify/static_constraints.h"

namespace glassjar {
namespace {

class TypeInference final : public Dataflow {
 public:
  explicit TypeInference(const MethodUnderCheck& subject) : Dataflow(subject.code, subject.map), subject_(subject) {}

 private:
  bool execute(const Bytecode& instruction, TypeFrame& frame) override {
    subject_.verdict.move_to(instruction.bci);
    CheckingMachine::execute(subject_, instruction, frame);
    return !subject_.verdict.has_failed();
  }

  SlotType merge(SlotType known, SlotType arriving) override { return subject_.types.merge(known, arriving); }
  SlotType caught_by(const ExceptionHandler& handler) override { return subject_.caught_by(handler); }
  void refuse(std::string_view message) override { subject_.verdict.refuse(message); }

  const MethodUnderCheck& subject_;
};

}  // namespace

void infer_types(const MethodUnderCheck& subject) {
  check_encoding(subject);
  subject.for_each_instruction([&](const Bytecode& instruction) { check_operands(subject, instruction); });
  if (subject.code.max_stack == 0 && !subject.code.handlers.empty()) subject.verdict.refuse("Stack size too large");
  check_handler_table(subject);
  if (!subject.verdict.has_failed()) TypeInference(subject).run(subject.entry_frame());
}

}  // namespace glassjar
