#include "debugger/search.h"

#include <algorithm>

#include "debugger/breakpoints.h"
#include "debugger/lines.h"

namespace glassjar {
namespace {

class StepSearch final : public Search {
 public:
  StepSearch(debug::Step::Unit unit, bool is_from_start) : unit_(unit), is_from_start_(is_from_start) {}

  std::vector<uint32_t> stops_in(const Method& method) override {
    return std::views::iota(0U, static_cast<uint32_t>(method.info->code->bytecode.size())) |
           std::ranges::to<std::vector>();
  }

  void visited(Thread& thread, const Visit& visit) override {
    Trail& trail = trails_[thread.id];
    // Whether a line starts here depends on where the thread came from, which is not known of its first visit.
    if (unit_ == debug::Step::Unit::instruction ||
        (trail.last ? trail.last->is_left_for_new_line(thread) : is_from_start_))
      trail.found = visit;
    trail.last = FramePlace::of(thread, *thread.stack.top);
  }

  std::optional<Visit> found(Thread& thread) override { return trails_[thread.id].found; }

 private:
  struct Trail {
    std::optional<FramePlace> last;
    std::optional<Visit> found;
  };

  debug::Step::Unit unit_;
  bool is_from_start_;
  ankerl::unordered_dense::map<uint64_t, Trail> trails_;  // by thread
};

class BreakpointSearch final : public Search {
 public:
  explicit BreakpointSearch(debug::Breakpoints breakpoints) : breakpoints_(std::move(breakpoints)) {}

  std::vector<uint32_t> stops_in(const Method& method) override {
    return bcis_[&method] = breakpoints_in(method, breakpoints_);
  }
  void visited(Thread& thread, const Visit& visit) override {
    if (std::ranges::contains(bcis_[thread.stack.top->method()], visit.bci)) found_ = visit;
  }
  std::optional<Visit> found(Thread& /*thread*/) override { return found_; }

 private:
  debug::Breakpoints breakpoints_;
  ankerl::unordered_dense::map<const Method*, std::vector<uint32_t>> bcis_;
  std::optional<Visit> found_;
};

}  // namespace

std::unique_ptr<Search> search_for_step(debug::Step::Unit unit, bool is_from_start) {
  return std::make_unique<StepSearch>(unit, is_from_start);
}

std::unique_ptr<Search> search_for_breakpoint(debug::Breakpoints breakpoints) {
  return std::make_unique<BreakpointSearch>(std::move(breakpoints));
}

}  // namespace glassjar
