#pragma once

#include <ankerl/unordered_dense.h>

#include "debugger/records.h"
#include "runtime/threads/thread.h"

namespace glassjar {

class Registry;

// A thread's coming to an instruction: a `debug::Position` that is cheap to keep.
struct Visit {
  uint32_t event = 0;
  uint32_t method = 0;  // the registry's id
  uint32_t bci = 0;
  uint64_t number = 0, steps = 0;
};

debug::InstructionName name_of_instruction(const Method& method, uint32_t bci);
debug::Position position_of(const Visit& visit, const Registry& classes);

// How often each thread has come to each stop since its last event.
class Visits {
 public:
  // The thread's top frame is at a stop.
  Visit count(Thread& thread);
  [[nodiscard]] uint64_t steps_of(const Thread& thread) const;

 private:
  // It counts as 0 once the thread has had another event, so nothing has to be cleared.
  struct Tally {
    uint32_t event = 0;
    uint64_t count = 0;

    uint64_t add_one(uint32_t since) { return count = std::exchange(event, since) == since ? count + 1 : 1; }
  };
  struct Tallies {
    Tally steps;
    ankerl::unordered_dense::map<uint64_t, Tally> by_instruction;
  };

  ankerl::unordered_dense::map<uint64_t, Tallies> by_thread_;
};

}  // namespace glassjar
