#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "debugger/heap_records.h"

namespace glassjar::ui {

// An object keeps its id from one moment to the next. 0 is no object.
using ObjectId = uint32_t;

// A snapshot, and which of its objects are those of the moments before.
struct Moment {
  std::shared_ptr<const debug::HeapSnapshot> heap;
  std::string thread;
  uint32_t omitted_frames = 0;  // beyond the outermost that it has
  std::vector<ObjectId> ids;
  ankerl::unordered_dense::map<ObjectId, uint32_t> indices;

  // Each gives this moment's counterpart of a part of `other`, or null.
  [[nodiscard]] const debug::HeapObject* object_like(const Moment& other, uint32_t index) const;
  [[nodiscard]] const debug::HeapFrame* frame_like(const Moment& other, size_t index) const;
  [[nodiscard]] const debug::StaticFields* statics_like(const Moment& other, size_t index) const;
  // Equal for the same object, and for strings and boxes that hold the same.
  [[nodiscard]] std::string identity_of(const debug::HeapValue& value) const;
};

// The value of the variable that is declared in the same way, or null.
const debug::HeapValue* value_like(std::span<const debug::HeapVariable> variables, const debug::HeapVariable& other);

// Knows an object again by its number in the trace, else by its address while nothing has moved, else by the path to
// it.
class Identities {
 public:
  void assign(Moment& now, const Moment& before);

 private:
  ankerl::unordered_dense::map<uint32_t, ObjectId> by_number_;
  ObjectId last_ = 0;
};

}  // namespace glassjar::ui
