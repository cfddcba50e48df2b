#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "heap/cells.h"
#include "runtime/threads/stack.h"

namespace glassjar {

struct Class;
struct Loader;
class Runtime;

// Why a thread stopped. It stays set until the operation that blocked has been run again and has finished.
enum class Pause : uint8_t {
  none,
  monitor,  // to enter a monitor
  wait,     // in Object.wait
  reentry,  // to take the monitor back after Object.wait
  sleep,
  park,
  initialization,  // for another thread to initialise a class
  input,
  references,  // for the collector to clear a Reference
  program,     // the main thread of a VM that has booted ahead
};

struct HeldLock {
  Ref object;
  uint32_t depth;  // of the frame that took it
  bool is_reentry;
};

// What Java code answered to a question of the VM's. It lasts only while the operation that asked is run again.
struct Reply {
  Method* method;
  uint64_t topic;
  uint64_t bits;
  bool is_exception;
};

// A class whose supertypes are being loaded, at some depth of this thread's stack.
struct Derivation {
  const Loader* loader;
  std::string name;
  uint32_t depth;
};

// A green thread: platform and virtual threads alike.
class Thread {
 public:
  Thread(Runtime& runtime, uint64_t id, size_t stack_bytes);

  Runtime& runtime;
  const uint64_t id;
  Stack stack;
  Method* entry_point = nullptr;  // until its first turn
  Ref object;                     // its java.lang.Thread
  Ref scoped_value_cache;
  bool is_daemon = false;
  bool is_housekeeper = false;  // one of the library's own, which clean up after a collection
  uint64_t age = 0;             // the ticks of the contested turns that it has used up
  uint32_t chore_depth = 0;     // of the frame beneath a chore in progress: see Scheduler::begin_chore

  bool is_runnable = false;
  Pause pause = Pause::none;
  std::optional<int64_t> deadline;
  int64_t planned_deadline = 0;  // see Alarms
  Ref awaited_object;
  const Class* awaited_class = nullptr;
  bool was_notified = false;
  bool lost_race = false;  // it was woken for a monitor that another thread then took
  bool has_permit = false;
  std::vector<HeldLock> locks;
  uint32_t blocked_count = 0, waited_count = 0;
  int64_t run_nanos = 0;  // while the scheduler times turns

  std::optional<Reply> reply;
  std::vector<Derivation> derivations;

  uint32_t trace_id = UINT32_MAX;
  uint32_t last_event = UINT32_MAX;
  std::vector<uint32_t> traced_frames;  // their depths, outermost first
};

}  // namespace glassjar
