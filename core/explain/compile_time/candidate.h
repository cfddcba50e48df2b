#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/message.h"

namespace glassjar {

enum class Verdict : uint8_t {
  chosen,
  less_specific,
  later_phase,
  not_applicable,
  inaccessible,
  not_a_member,
  unknown,    // class files alone do not tell
  ambiguous,  // only in a call that does not compile
};

// A method of the called name.
struct Candidate {
  std::string method;  // "zoo.Dog.feed(I)V"
  std::string label;   // "Dog.feed(int)"
  Verdict verdict = Verdict::unknown;
  std::optional<int> phase;  // the first in which it applies: 1 strict, 2 boxing, 3 varargs
  Message reason;
  bool folded = false;  // it could never have been chosen, so it is shown only on request
};

// As the JSON trace has it: "less-specific".
std::string_view name_of(Verdict verdict);

}  // namespace glassjar
