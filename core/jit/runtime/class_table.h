#pragma once

#include <cstdlib>
#include <memory>
#include <vector>

#include "runtime/runtime.h"

namespace glassjar::jit {

// Compiled code runs in the VM's own memory, so it reads the VM's data by address.
inline uint32_t address_of(const void* pointer) { return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(pointer)); }

// Zeros, which cost nothing until they are touched.
template <typename T>
class Zeros {
 public:
  explicit Zeros(size_t count) : values_(static_cast<T*>(std::calloc(count, sizeof(T)))) {
    if (!values_) throw std::bad_alloc();
  }
  [[nodiscard]] T* data() const { return values_.get(); }
  T& operator[](size_t index) const { return values_.get()[index]; }

 private:
  std::unique_ptr<T, decltype([](T* values) { std::free(values); })> values_;
};

// The subtypes of one type: a class is among them if the byte at its id has a bit of the mask. So is 0, for null.
struct SubtypeMap {
  uint8_t* bytes = nullptr;
  uint32_t mask = 0;

  [[nodiscard]] bool has(ClassId id) const { return (bytes[id] & mask) != 0; }
};

struct alignas(32) ClassRow {
  Cell mirror;
  uint32_t has_finalizer;
  SubtypeMap elements;  // of an array of references
  // For Unsafe: an instance's WordMap, and its extent, which is the fixed size plus the elements.
  const int32_t* words;
  uint32_t last_word, fixed_size, element_size;
};

// The class hierarchy, as the compiler asks about it and as compiled code reads it, by class id.
class ClassTable {
 public:
  explicit ClassTable(const Runtime& runtime) : runtime_(runtime) {}

  // Makes room, and takes in the new classes. True if the rows and maps have moved.
  bool update();
  void take_in_new_classes();
  void forget_unloaded();
  [[nodiscard]] bool is_up_to_date() const { return nodes_.size() == runtime_.classes.all_classes().size(); }
  // Whether the classes that one native method can make would leave all in place.
  [[nodiscard]] bool has_room() const { return runtime_.classes.all_classes().size() + kSpareRows < capacity_; }

  [[nodiscard]] const ClassRow* rows() const { return rows_.data(); }
  SubtypeMap subtypes_of(const Class& type);
  // Whether a loaded class below `within` declares the method again.
  bool is_overridden(const Class& within, const Method& method);
  // Whether no other loaded class that can have instances is a subtype of `type`.
  [[nodiscard]] bool is_alone_in(const Class& klass, const Class& type) const;

  // The loaded subtypes that can have instances, or none if there are more than `limit`.
  [[nodiscard]] std::vector<const Class*> concrete_subtypes(const Class& type, size_t limit) const;

 private:
  static constexpr size_t kSpareRows = 256;
  struct Node {
    std::vector<ClassId> children;  // the direct subclasses, or an interface's direct subtypes
    SubtypeMap subtypes;
  };
  struct Search {
    ClassId classes_seen = 0;
    bool is_overridden = false;
  };

  void add(const Class& klass);
  SubtypeMap new_map();
  // Stops where `visit` returns false.
  template <typename Visitor>
  bool for_each_below(const Class& type, Visitor visit) const;

  const Runtime& runtime_;
  size_t capacity_ = 0;
  Zeros<ClassRow> rows_{1};
  std::vector<Node> nodes_;
  std::vector<ClassId> arrays_, mapped_;
  std::vector<Zeros<uint8_t>> map_bytes_;
  std::vector<SubtypeMap> free_maps_;
  ankerl::unordered_dense::map<std::pair<ClassId, const Method*>, Search> searches_;
};

}  // namespace glassjar::jit
