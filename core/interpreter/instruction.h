#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "heap/cells.h"

namespace glassjar {

enum class Operation : uint16_t {
#define OPERATION(name, slow, ...) name,
#include "interpreter/operations.def"
#undef OPERATION
};

// What is done for an instruction whose handler could not finish it.
enum class SlowPath : uint8_t {
  none,
  divide,
  null_check,
  array_access,
  new_object,
  new_array,
  cast,
  throw_exception,
  monitor_enter,
  monitor_exit,
  release_locks,
  call,
  handle_primitive,
  native,
  finalizable,
  link,
  trace_entry,
  trace_result,
  trace_exit,
  stop,
  resume,
};

inline constexpr auto kSlowPaths = std::to_array<SlowPath>({
#define OPERATION(name, slow, ...) SlowPath::slow,
#include "interpreter/operations.def"
#undef OPERATION
});

constexpr Operation operator+(Operation first, int distance) {
  return static_cast<Operation>(std::to_underlying(first) + distance);
}
constexpr int operator-(Operation last, Operation first) {
  return std::to_underlying(last) - std::to_underlying(first);
}

// Whether the instruction points to a CallSite, rather than straight to a body.
constexpr bool has_site(Operation operation) {
  return operation >= Operation::invoke_virtual && operation <= Operation::invoke_traced;
}

constexpr bool starts_bytecode(Operation operation) {
  return operation == Operation::pass || operation == Operation::stop;
}

enum class FieldType : uint8_t { boolean, byte, character, short_int, word, wide, reference };

struct CallSite;
class Code;
struct NativeCall;
struct Switch;

// A slot's place in its frame.
using SlotIndex = uint16_t;

// Register code: operands name slots, so most loads and stores of bytecode need no instruction of their own.
struct Instruction {
  Operation operation;
  SlotIndex a = 0, b = 0, c = 0;
  union {
    uint64_t bits = 0;
    std::array<SlotIndex, 4> more_slots;
    struct {
      int32_t distance;  // in bytes, from this instruction
      int32_t constant;
    } branch;
    struct {
      uint32_t offset;
      Cell mirror;  // for a static field, or a class's monitor
    } field;
    struct {
      ClassId id;
      uint32_t size;  // an object's bytes, or an array's element shift
    } allocation;
    struct {
      ClassId id;
      ClassId last_seen;  // instance_of keeps its answer for this class in `c`
    } type;
    int32_t store_ticks;  // of an array store
    const Code* callee;
    CallSite* site;
    Switch* table;
    const Instruction* call;  // that a frame is `waiting` at
    bool (*native)(NativeCall&);
  };
};
static_assert(sizeof(Instruction) == 16);

// How often a branch has gone each way, for the compiler. Old runs count for less, but are never forgotten.
struct BranchCounts {
  uint8_t passed, taken;
};

constexpr BranchCounts counts_of(const Instruction& branch) { return std::bit_cast<BranchCounts>(branch.a); }

[[gnu::always_inline]] inline void count_way(std::span<uint8_t> counts, size_t way) {
  if (++counts[way] < UINT8_MAX) [[likely]]
    return;
  for (uint8_t& count : counts) count -= count / 2;
}

inline std::array<Instruction, 2> waiting_for(const Instruction& call) {
  return {
      {{.operation = Operation::waiting, .a = call.a, .b = call.b, .c = call.c, .call = &call}, {Operation::returned}}};
}

// A thread's turn is counted in ticks, the same in every tier. One is spent by a jump that is taken backwards, by
// entering a handler, by entering a method (Code::entry_ticks), and by the instructions for which this gives 1: the
// program's stores to fields and arrays, and its taking of locks. Without the fuel for such an instruction, the turn
// ends before it. It is paid for once it has completed, so that linking, blocking or trying again cost nothing.
constexpr int32_t ticks_of(const Instruction& instruction) {
  using enum Operation;
  const Operation operation = instruction.operation;
  if (operation >= store_byte && operation <= store_reference) return instruction.store_ticks;
  const bool is_put = (operation >= put_field_boolean && operation <= put_field_reference) ||
                      (operation >= put_static_boolean && operation <= put_static_reference);
  return is_put || operation == monitor_enter || operation == monitor_enter_class ? instruction.c : 0;
}

}  // namespace glassjar
