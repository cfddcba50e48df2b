#pragma once

#include <cstdint>
#include <vector>

#include "heap/layout.h"

// How a compiled function's values become the interpreter's frames.
namespace glassjar {
class Code;
class InterpretedCode;
struct Instruction;
}  // namespace glassjar

namespace glassjar::jit {

struct Unit;

// Why compiled code has handed something to the interpreter.
enum class Cause : uint8_t {
#define CAUSE(name, words) name,
#include "jit/runtime/causes.def"
#undef CAUSE
};

// Where one Java frame of a compiled function stands.
struct Position {
  const InterpretedCode* code;
  Instruction* instruction;
  const Position* caller;  // if it is inlined
  uint32_t base;           // of its slots, counted from the outermost frame's first
  uint16_t depth;          // the number of its callers
  uint16_t locks;          // that it holds

  [[nodiscard]] uint32_t locks_with_callers() const {
    return locks + (caller != nullptr ? caller->locks_with_callers() : 0);
  }
};

// Up to four bytes of a slot, or of an object that was never allocated.
struct Word {
  enum Source : uint8_t { constant, cell, shadow_frame, spilled, object };

  uint32_t place : 24;
  uint32_t source : 3;
  uint32_t bytes : 3;
  uint32_t is_reference : 1;
  uint32_t value;  // the constant, the cell's index, an offset, or the object's number
};

struct VirtualObject {
  ClassId id;
  uint32_t size;
  std::vector<Word> fields;
};

// A place where compiled code may leave, or a call that it may be in.
struct Exit {
  Unit* unit;
  const Position* position;
  Cause cause = Cause::surprise;
  uint8_t ticks = 0;  // not yet taken from the fuel
  std::vector<Word> slots;
  std::vector<VirtualObject> objects;
  // Of a call: where the shadow frame holds references, and the callee if that is known.
  std::vector<uint32_t> references;
  const Code* callee = nullptr;
};

}  // namespace glassjar::jit
