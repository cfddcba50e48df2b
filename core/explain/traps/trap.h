#pragma once

#include <cstdint>
#include <string_view>

#include "text/message.h"

namespace glassjar {

enum class TrapKind : uint8_t {
  static_through_instance,
  overload_not_override,
  hidden_overload,
  remove_by_index,
  call_from_constructor,
  hidden_field,
  package_private,
  bridge_method,
  older_library,
  equals_without_hash_code,
  identity_method,
  other_wrapper,
  char_as_number,
  misspelled_override,
  method_named_as_class,
  run_not_start,
};

struct Trap {
  TrapKind kind;
  Message text;
};

// As the JSON trace has it: "hidden-field".
std::string_view name_of(TrapKind kind);

}  // namespace glassjar
