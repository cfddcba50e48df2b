#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/explanation.h"

namespace glassjar {

// The method tables of a class and of one above it.
struct MethodTables {
  struct Slot {
    std::string signature;  // "feed(int)"
    // The class whose method fills the slot. The parent's table may be too short to have it.
    std::string in_parent, in_child;
    bool is_overridden = false;
    bool is_abstract_in_parent = false, is_abstract_in_child = false;
    bool is_from_library = false;  // what the child's table holds
  };
  std::string parent, child;
  std::vector<Slot> slots;
  std::optional<uint32_t> used_slot;  // the one that gave the call its body
  Message note;
};

// The classes behind one event.
struct ClassPictures {
  std::vector<HierarchyLevel> hierarchy;
  std::optional<MethodTables> tables;
  // For each level of the hierarchy, those that it names after `implements`, or as an interface after `extends`.
  std::vector<std::vector<size_t>> interfaces;
};

struct CallScene;
struct KnownClass;
struct KnownMethod;

// The slot of the receiver's method table that holds the body which a call selected; none for a default method.
std::optional<uint32_t> slot_used(const CallScene& scene);

// Both are of the receiver's class, or of the class that the instruction names when there is no receiver.
std::vector<HierarchyLevel> hierarchy_of(const CallScene& scene);
ClassPictures pictures_of(const CallScene& scene);
// For a method that no instruction of the program called.
ClassPictures pictures_of(const KnownMethod& entered, const KnownClass* receiver);

}  // namespace glassjar
