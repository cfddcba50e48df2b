#pragma once

#include <ankerl/unordered_dense.h>

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "verify/frame.h"
#include "verify/verdict.h"
#include "verify/verifier.h"

namespace glassjar {

inline constexpr std::string_view kObjectName = "java/lang/Object";
inline constexpr std::string_view kThrowableName = "java/lang/Throwable";

// The verifier's types and how they relate (JVMS 4.10.1.2). A program can see which classes get loaded, so the
// hierarchy is asked only when names do not settle a question, and never after a fault.
class TypeSystem {
 public:
  TypeSystem(const ClassFile& file, ClassHierarchy& hierarchy, ClassVerdict& verdict);

  // From a class's internal name or an array's descriptor.
  SlotType named(std::string_view name);
  // From a field descriptor. Types smaller than int are int.
  SlotType described(std::string_view descriptor);
  SlotType array_of(std::string_view element_name);
  [[nodiscard]] SlotType current_class() const { return current_class_; }
  // Empty for anything but a `reference`.
  [[nodiscard]] std::string_view name_of(SlotType type) const;
  [[nodiscard]] bool is_array(SlotType type) const { return name_of(type).starts_with('['); }
  [[nodiscard]] std::string spell(SlotType type) const;

  bool is_assignable(SlotType from, SlotType to) {
    return from == to || to.kind == SlotType::top || is_proper_subtype(from, to);
  }
  // The most specific type that both are assignable to, with interfaces taken as Object.
  SlotType merge(SlotType known, SlotType arriving);

  // Loads the class.
  ClassHierarchy::Facts facts(std::string_view name);
  // Whether `name` is a proper superclass of the current class.
  bool is_superclass(std::string_view name);
  // JVMS 4.10.1.8: a protected member from another package may be used only on instances of the current class.
  bool allows_protected_access(const MemberReference& member, SlotType receiver);

 private:
  SlotType number(std::string_view name);
  bool is_proper_subtype(SlotType from, SlotType to);
  bool is_reference_assignable(SlotType from, SlotType to);
  SlotType with_dimensions(std::string_view element_name, uint32_t dimensions);
  SlotType named_by_copy(std::string name);
  bool is_class_assignable(std::string_view from, std::string_view to);
  bool takes_arrays(std::string_view class_name);
  std::string_view merge_classes(std::string_view known, std::string_view arriving);

  template <typename Question>
  auto ask(const Question& question);

  const ClassFile& file_;
  ClassHierarchy& hierarchy_;
  ClassVerdict& verdict_;
  std::vector<std::string_view> names_;
  ankerl::unordered_dense::map<std::string_view, uint32_t> numbers_;
  std::deque<std::string> made_names_;  // those that are not in the class file
  // Two caches, in which a later entry may push out an earlier one. Names are known by where they lie in the file.
  static constexpr size_t kCacheSize = 127;
  std::array<std::pair<std::string_view, SlotType>, kCacheSize> recent_names_{};
  std::array<std::pair<SlotType, SlotType>, kCacheSize> assignable_pairs_{};
  SlotType current_class_;
};

// Appends a value's one or two slots.
inline void append_value(std::vector<SlotType>& slots, SlotType type) {
  slots.push_back(type);
  if (type.is_two_slots()) slots.emplace_back(SlotType::upper_half);
}

}  // namespace glassjar
