#pragma once

#include <cstdint>

namespace glassjar::traced {

// How compiled code makes a call.
enum class Treatment : uint8_t { inlined, called_directly, through_table, taken_back };

// Why the compiler chose that, or took it back.
enum class Ground : uint8_t {
  bound,              // a static, special, private or final call
  exact_receiver,     // the receiver's class is known: it has just been made, say, or is a constant
  never_overridden,   // no loaded class overrides the method
  sole_implementor,   // one loaded class implements the interface
  guarded,            // by the one or two receiver classes that the site has seen
  several_receivers,  // tests for some classes, and the table for the rest
  many_receivers,
  constant_target,  // a method handle, or a call site's target, was folded
  // For what is taken back.
  class_loaded,
  target_changed,
  new_receiver,
};

}  // namespace glassjar::traced
