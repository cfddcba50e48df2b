#pragma once

#include <string_view>

#include "classfile/descriptor.h"
#include "verify/effects.h"
#include "verify/frame.h"

namespace glassjar {

// Runs one instruction of valid code. It tells only references, return addresses and `integer` (all the rest) apart,
// and a slot's detail is the offset of the instruction that pushed it.
class PlainMachine {
 public:
  PlainMachine(TypeFrame& frame, uint32_t bci) : frame_(frame), bci_(bci) {}

  void push(std::string_view type) {
    const bool is_reference = is_reference_descriptor(type) || type == kAnyReference;
    for (uint32_t i = slot_count(type); i > 0; --i) {
      frame_.stack.emplace_back(is_reference ? SlotType::reference : SlotType::integer, bci_);
    }
  }
  void push_null() { push(kAnyReference); }
  void push_uninitialised() { push(kAnyReference); }
  void push_array_of(std::string_view /*class_name*/) { push(kAnyReference); }
  void push_element_of(SlotType /*array*/) { push(kAnyReference); }
  void push_return_address(uint32_t subroutine) { frame_.stack.emplace_back(SlotType::return_address, subroutine); }

  void pop(std::string_view type) { discard(slot_count(type)); }
  SlotType pop_array(std::string_view /*element*/) { return frame_.pop(); }
  void pop_receiver(const MemberReference& /*member*/) { discard(1); }
  std::string_view pop_arguments(std::string_view descriptor) {
    return for_each_parameter(descriptor, [&](std::string_view type) { pop(type); });
  }

  void discard(uint32_t count) { frame_.stack.erase(frame_.stack.end() - count, frame_.stack.end()); }
  void duplicate(uint32_t count, uint32_t under) { frame_.duplicate(count, under); }
  void swap() { frame_.swap(); }

  void load(std::string_view type, uint32_t /*local*/) { push(type); }
  void store(std::string_view type, uint32_t local) {
    for (uint32_t i = slot_count(type); i > 0; --i) frame_.set_local(local + i - 1, frame_.pop());
  }

  void cast(std::string_view /*class_name*/) {}
  void increment(uint32_t /*local*/) {}
  void use_return_address(uint32_t /*local*/) {}
  void return_value(std::string_view /*type*/) {}
  void return_nothing() {}

 private:
  TypeFrame& frame_;
  uint32_t bci_;
};

}  // namespace glassjar
