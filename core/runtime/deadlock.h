#pragma once

#include <optional>
#include <string>

#include "runtime/object.h"

namespace glassjar {

// What a blocked thread is waiting for: a monitor, the object it waits on, or the blocker it parked with.
Object awaited_lock(Thread& thread);
// The thread that holds the monitor or the java.util.concurrent lock that `thread` is trying to take.
Thread* blocking_thread(Thread& thread);

// When no thread can run: if none ever can again, who holds and awaits what.
std::optional<std::string> report_deadlock(Runtime& runtime);

}  // namespace glassjar
