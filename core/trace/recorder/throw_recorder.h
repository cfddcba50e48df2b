#pragma once

#include <optional>
#include <vector>

#include "trace/recorder/definitions.h"

namespace glassjar {

// Follows each exception from the first traced frame that it meets to whatever takes it.
class ThrowRecorder {
 public:
  // An exception on its way. Finding a handler may load a class, and other exceptions may come and go meanwhile.
  struct Flight {
    traced::Throw record;
    uint32_t depth = 0;                  // the traced frames on the stack where it began
    std::vector<traced::CallEnd> ended;  // the calls that it has come out of
    uint64_t thread = 0;
    uint32_t next_frame = 0;  // the depth of the frame that it meets next
  };

  ThrowRecorder(Runtime& runtime, Definitions& definitions) : definitions_(definitions), thrown_before_(runtime.heap) {}

  // The one that has now reached the thread's top frame, if any.
  Flight* arriving(const Thread& thread);
  // At the top frame, which is traced. `call` is the outcome of the call that the exception comes out of, or none.
  Flight& begin(Thread& thread, Object exception, traced::Id call, uint32_t depth);
  // Notes what the top frame did with it, and returns whether that was the end of its way.
  bool meet(Flight& flight, Thread& thread, Object exception, const ExceptionHandler* taker, bool is_traced);
  Flight finish(Flight& flight);
  [[nodiscard]] bool is_idle() const { return flights_.empty(); }

 private:
  traced::Handler describe(const Frame& frame, const ExceptionHandler& handler);

  Definitions& definitions_;
  ObjectIds thrown_before_;
  std::vector<Flight> flights_;
};

}  // namespace glassjar
