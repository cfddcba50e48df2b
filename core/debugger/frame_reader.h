#pragma once

#include "debugger/records.h"
#include "runtime/threads/thread.h"

namespace glassjar {

class Tracer;

// One of the thread's frames, which runs plain code, as JVMS 2.6 would have it.
debug::PausedFrame read_frame(Tracer& tracer, const Thread& thread, const Frame& frame);
// Those of the top frame, which tell the turns of most loops apart. Of a long, only its lower half.
std::vector<debug::Position::Local> integer_locals(const Thread& thread);

}  // namespace glassjar
