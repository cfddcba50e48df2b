#pragma once

#include <memory>
#include <optional>

#include "debugger/visits.h"

namespace glassjar {

// Going back is running forward from further back, and remembering the last moment that fits.
class Search {
 public:
  virtual ~Search() = default;

  // The bcis at which it must be told of visits. It may be told of others too.
  [[nodiscard]] virtual std::vector<uint32_t> stops_in(const Method& method) = 0;
  virtual void visited(Thread& thread, const Visit& visit) = 0;
  virtual void had_event(Thread& /*thread*/) {}
  // Back at the present, whose thread this is.
  virtual std::optional<Visit> found(Thread& thread) = 0;
};

// For the thread's last instruction, or the last at which a step by line would have stopped.
std::unique_ptr<Search> search_for_step(debug::Step::Unit unit, bool is_from_start);
// For the last time that any thread came to one of them.
std::unique_ptr<Search> search_for_breakpoint(debug::Breakpoints breakpoints);

}  // namespace glassjar
