#pragma once

#include <array>
#include <deque>
#include <vector>

#include "interpreter/machine.h"
#include "runtime/classes/native_method.h"

// What compiled code works with at run time. It runs in the VM's own wasm memory, so it reads these by address and
// calls the helpers through the function table.
namespace glassjar {

class Tracer;

inline uint32_t address_of(const void* pointer) { return static_cast<uint32_t>(reinterpret_cast<uintptr_t>(pointer)); }

// A compiled function takes two arguments after the method's own, and returns the second after its result:
//  - room: above these bits, the stack that it may use, in units; within them, how many more frames there may be.
//  - fuel, as the interpreter counts it. A negative result says that the callee has left for the interpreter.
inline constexpr uint32_t kFrameCountBits = 14;
inline constexpr uint32_t kFrameCountMask = (1 << kFrameCountBits) - 1;
inline constexpr uint32_t kRoomUnitBytes = 16;

// The slots of one compiled function, with all that it inlines.
inline constexpr uint32_t kMaxFunctionSlots = 1024;

struct alignas(32) ClassRow {
  Method* const* method_table;
  Cell mirror;
  ClassId component;
  uint32_t has_finalizer;
  // For Unsafe: an instance's WordMap, and its extent, which is the fixed size plus the elements.
  const int32_t* words;
  uint32_t last_word, fixed_size, element_size;
};

// The answers for one tested type, by the low bits of a class id. Each is that id, shifted, and a bit for the answer.
struct SubtypeCache {
  static constexpr uint32_t kSize = 32;
  std::array<uint32_t, kSize> answers{};
  ClassId target = 0;
};

// The trace's counters for one call site, by the low bits of the receiver's class id.
struct CounterCache {
  static constexpr uint32_t kSize = 16;
  std::array<ClassId, kSize> receivers{};
  std::array<uint64_t*, kSize> counters{};
  const CallSite* site = nullptr;
};

// A compiled function that has left: where it was, and its slots.
struct Departure {
  uint32_t exit;
  size_t first_slot;
};

struct Context {
  Context(Machine& machine, Tracer* tracer) : machine(machine), runtime(machine.runtime), tracer(tracer) {
    spilled.fill(kLostSlot);
  }

  // Brings the tables up to date, before compiled code runs.
  void refresh();

  Machine& machine;
  Runtime& runtime;
  Tracer* tracer;

  const ClassRow* classes = nullptr;
  const Ref* cells = nullptr;
  Method* const* methods = nullptr;
  std::vector<ClassRow> class_rows;

  // A leaving function writes its live slots here. The rest stay kLostSlot, so that no stale value is left behind.
  std::array<Slot, kMaxFunctionSlots> spilled;
  std::vector<Departure> departures;  // innermost first
  std::vector<Slot> departed_slots;
  int32_t fuel_at_departure = 0;

  // A native method's arguments, and then its result.
  alignas(uint64_t) std::array<Slot, 16> native_slots{};
};

// The helpers take and return 32-bit values. One that returns 0 has done nothing, and its caller leaves.
namespace helpers {

void depart(Context* context, uint32_t exit, uint32_t slot_count, int32_t fuel);
void remember(Heap* heap, uint32_t slot);
uint32_t extend_nursery(Heap* heap, uint32_t end);
uint32_t test_subtype(Context* context, SubtypeCache* cache, ClassId id);
uint32_t is_subtype(Context* context, ClassId id, ClassId target);
uint32_t enter_monitor(Context* context, uint32_t object, uint32_t room);
uint32_t exit_monitor(Context* context, uint32_t object, uint32_t room);
uint32_t release_locks(Context* context, uint32_t expected, uint32_t room);
uint32_t call_native(Context* context, NativeFunction function);
// The lengths, and then the array, are in `native_slots`.
uint32_t new_array(Context* context, ClassId id, uint32_t dimensions);
// The body that a receiver selects for the method of a MemberName, if the interpreter has found it before.
const Code* select_for_handle(Context* context, uint32_t method_id, ClassId receiver);
void find_counter(Context* context, CounterCache* cache, ClassId receiver);
double remainder(double left, double right);

}  // namespace helpers

// Whether a native method neither looks at the stack nor blocks, and so can be called without frames.
bool is_leaf_native(const Method& method);

}  // namespace glassjar
