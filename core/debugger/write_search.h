#pragma once

#include "debugger/heap_records.h"
#include "debugger/search.h"

namespace glassjar {

class Stepper;

// What must be known of a field or an element before going back to look for its writes.
struct WriteTarget {
  debug::Location location;
  std::string field_name;  // empty for an element
  // The class library's writes are not seen, only that the value has changed since the last event. For that the holder
  // must be known all along: it has this number in the trace, or is the array at an offset in the object that has it.
  uint32_t number = 0;
  uint32_t array_offset = 0;
};

// Both are for a stepper that has stopped where `location` was read. The first gives none if that names nothing.
std::optional<WriteTarget> describe_write_target(const Stepper& stepper, debug::Location location);
// It finds an instruction that is about to write, or else the event after which the class library changed the value.
std::unique_ptr<Search> search_for_write(const Stepper& stepper, WriteTarget target);

}  // namespace glassjar
