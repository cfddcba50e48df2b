#pragma once

#include <span>

#include "debugger/heap_records.h"
#include "runtime/threads/thread.h"

namespace glassjar {

class Tracer;

// Reading stops after about so many fields and elements, those nearest to the frames first.
inline constexpr uint32_t kMostHeapValues = 60'000;

// `frames` are some of the thread's, innermost first, and run plain code. Without any, `thread` may be null.
// It runs no Java and changes nothing: no object gets an identity hash, or a number in the trace.
debug::HeapSnapshot read_heap(Tracer& tracer, const Thread* thread, std::span<const Frame* const> frames);

}  // namespace glassjar
