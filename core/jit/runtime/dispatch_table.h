#pragma once

#include <optional>

#include "dispatch/call_linking.h"
#include "jit/runtime/class_table.h"

namespace glassjar::jit {

// The method tables of compiled code, for classes and interfaces alike, laid over each other. Each method that is
// called has a row, which starts at a place of its own and is indexed by the receiver's class id. So an entry that has
// the receiver's id is that of the method too. It only remembers what `select_body` has answered.
class DispatchTable {
 public:
  struct Entry {
    ClassId receiver;
    const uint32_t* function;  // the body's Code::compiled_function
  };
  struct Row {
    LinkedCall call;
    uint32_t start;
  };
  static constexpr uint32_t kSize = 1 << 16;

  explicit DispatchTable(Runtime& runtime) : runtime_(runtime) {}

  [[nodiscard]] const Entry* entries() const { return entries_.data(); }
  // None once every place is taken.
  std::optional<Row> row_for(const LinkedCall& call);
  // On a miss. It points to 0 if the interpreter must make the call.
  const uint32_t* find(const Row& row, ClassId receiver);

  [[nodiscard]] bool is_nearly_full() const { return starts_.size() > kSize - (kSize / 8); }
  void clear();

 private:
  Runtime& runtime_;
  Zeros<Entry> entries_{kSize};
  ankerl::unordered_dense::map<std::pair<ClassId, uint32_t>, uint32_t> starts_;
};

}  // namespace glassjar::jit
