#pragma once

#include <cstdint>
#include <optional>

#include "runtime/failure.h"

namespace glassjar {

class Thread;

struct NativeCall {
  Thread& thread;
  const Slot* arguments;
  std::optional<Failure>& failure;
  uint64_t result = 0;
};

// Sets `failure` and returns false when it does not finish.
using NativeFunction = bool (*)(NativeCall& call);

// A native method's body, and how compiled code may call it.
struct NativeMethod {
  enum class Kind : uint8_t {
    // Runs with its own frame on top of the stack. It may look at the stack, block, wake a thread, call Java, load or
    // initialise classes, collect, or invalidate compiled code.
    framed,
    // Needs no frame, and does none of that. When it fails, it is run again with a frame as if for the first time.
    leaf,
  };
  // Of the objects that existed before the call. Even a leaf that writes nothing may answer differently each time.
  enum class Writes : uint8_t { nothing, primitive_elements, anything };

  NativeFunction function = nullptr;
  Kind kind = Kind::framed;
  Writes writes = Writes::anything;
  bool allocates = true;
  // For a static method whose result depends only on its arguments, all of them numbers: a C function with the
  // method's own signature, which cannot fail.
  void (*pure_function)() = nullptr;

  [[nodiscard]] bool is_leaf() const { return kind == Kind::leaf; }
};

}  // namespace glassjar
