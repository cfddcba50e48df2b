#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <span>
#include <string_view>
#include <vector>

#include "classfile/bytecode.h"
#include "verify/code_map.h"
#include "verify/frame.h"

namespace glassjar {

// JVMS 4.10.2.2: follows every path through a method, merging frames where paths join, until nothing changes. What a
// type is, and how two merge, is left to the subclass. The code must meet the static constraints.
class Dataflow {
 public:
  Dataflow(const CodeAttribute& code, const CodeMap& map) : code_(code), map_(map) {}
  virtual ~Dataflow() = default;

  void run(TypeFrame entry);

 protected:
  // Turns the frame before the instruction into the frame after it. False stops the analysis.
  virtual bool execute(const Bytecode& instruction, TypeFrame& frame) = 0;
  // A type that stands for both, which differ.
  virtual SlotType merge(SlotType known, SlotType arriving) = 0;
  virtual SlotType caught_by(const ExceptionHandler& handler) = 0;
  // The paths break a rule, at the instruction executed last.
  virtual void refuse(std::string_view message) = 0;

 private:
  struct Join {
    TypeFrame frame;
    bool is_pending = false;
  };
  struct Subroutine {
    std::map<uint32_t, TypeFrame> callers;  // by the offset that they return to
    std::optional<TypeFrame> at_exit;
    uint32_t exit_bci = 0;
  };

  void follow(uint32_t bci, TypeFrame& frame);
  void flow_to(uint32_t bci, const TypeFrame& frame) { flow_to(bci, frame, frame.stack); }
  void flow_to(uint32_t bci, const TypeFrame& frame, std::span<const SlotType> stack);
  void flow_to_handlers(uint32_t bci, const TypeFrame& frame);
  bool merge_slots(std::vector<SlotType>& known, std::span<const SlotType> arriving);
  void stop(std::string_view message);

  // In subroutines.cpp.
  bool execute_in_subroutine(const Bytecode& instruction, TypeFrame& frame);
  void enter_subroutine(const Bytecode& jsr, TypeFrame& frame);
  void leave_subroutine(const Bytecode& ret, TypeFrame& frame);
  void resume_caller(uint32_t bci, const TypeFrame& caller, const TypeFrame& at_exit);
  static bool merge_subroutines(std::vector<ActiveSubroutine>& known, const std::vector<ActiveSubroutine>& arriving);

  const CodeAttribute& code_;
  const CodeMap& map_;
  std::map<uint32_t, Join> joins_;
  std::priority_queue<uint32_t, std::vector<uint32_t>, std::greater<>> pending_;
  std::map<uint32_t, Subroutine> subroutines_;  // by their entry
  bool is_stopped_ = false;
};

}  // namespace glassjar
