#pragma once

#include <vector>

#include "jit/ir/graph.h"

namespace glassjar::jit {

// A field, an element or a word of the VM's own.
struct Access {
  char type;  // the first character of its descriptor
  Location location;
  Node* base;
  uint32_t offset = 0;
  Node* index = nullptr;
  uint8_t shift = 0;
  bool is_set_once = false;  // a final field that nothing else is trusted to write
};

// The values that some places are known to hold, from the loads and stores on one way through the code.
class KnownMemory {
 public:
  [[nodiscard]] Node* find(const Access& access) const;
  void loaded(const Access& access, Node* value);
  void stored(const Access& access, Node* value);
  void forget(Effect effect);
  void keep_common(const KnownMemory& other);

 private:
  struct Entry {
    Access access;
    Node* value;
  };

  std::vector<Entry> entries_;
};

}  // namespace glassjar::jit
