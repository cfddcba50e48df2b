#pragma once

#include <utility>
#include <vector>

#include "runtime/objects/object.h"
#include "trace/records/records.h"

namespace glassjar {

// Ids by the identity of objects, which it does not keep alive. Identity hashes will not do: handing one out would
// change the ones that the program gets.
class ObjectIds {
 public:
  explicit ObjectIds(Heap& heap) : heap_(heap) {}

  // traced::kNone for an object that has no id.
  traced::Id find(Object object);
  void set(Object object, traced::Id id);
  // It looks at them all. Null if no living object has that id.
  Ref object_with(traced::Id id);

 private:
  void follow_collections();

  Heap& heap_;
  ankerl::unordered_dense::map<uint32_t, std::pair<Cell, traced::Id>> by_address_;
  std::vector<uint32_t> recent_;  // the only addresses that a young collection can change
  uint64_t young_collections_ = 0, full_collections_ = 0;
};

}  // namespace glassjar
