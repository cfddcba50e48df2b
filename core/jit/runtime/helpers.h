#pragma once

#include "jit/runtime/context.h"

// What compiled code calls through the function table. None of these collects or looks at the stack. One that returns
// 0 has done nothing, and its caller leaves.
namespace glassjar::jit {

// The depth of a lock that compiled code has taken, until its frames are shown.
inline constexpr uint32_t kUnknownDepth = UINT32_MAX;

// The trace's counters for one call site, by the low bits of the receiver's class id.
struct CounterCache {
  static constexpr uint32_t kSize = 16;
  struct Entry {
    ClassId receiver;
    uint64_t* counter;
  };
  std::array<Entry, kSize> entries{};
  const CallSite* site = nullptr;
};

namespace helpers {

void remember(Heap* heap, uint32_t slot);
uint32_t extend_nursery(Context* context, uint32_t end);
uint32_t enter_monitor(Machine* machine, uint32_t object);
uint32_t exit_monitor(Machine* machine, uint32_t object);
uint32_t exit_last_monitor(Machine* machine);
// One that allocates nothing is called directly.
uint32_t call_allocating_native(Context* context, NativeFunction function);
uint32_t new_array(Context* context, ClassId id, int32_t length);
// The lengths are in `native_slots`.
uint32_t new_multi_array(Context* context, ClassId id, uint32_t dimensions);
const uint32_t* find_function(DispatchTable* table, const DispatchTable::Row* row, ClassId receiver);
// The body that a receiver selects for the method of a MemberName, if the interpreter has found it before.
const Code* select_for_handle(Machine* machine, uint32_t method_id, ClassId receiver);
uint64_t* find_counter(Context* context, CounterCache* cache, ClassId receiver);
// The value is in `Context::result`.
void record_result(Context* context);
void record_return(Context* context);
// Whether the class or one above it has the name that a handler of the code catches.
uint32_t may_catch(Runtime* runtime, const Class* owner, uint32_t catch_type, ClassId thrown);
// Whether a reference of that class, 0 for null, may be stored in a word of a WordMap.
uint32_t fits_word(Runtime* runtime, ClassId word, ClassId stored);
double remainder(double left, double right);

}  // namespace helpers
}  // namespace glassjar::jit
