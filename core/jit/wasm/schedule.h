#pragma once

#include "jit/wasm/live_values.h"

namespace glassjar::jit {

// Decides when each value is in a wasm local and when in the shadow frame. A call needs all that is live in the frame,
// and leaves nothing in the locals: the engine would have to save those too, and references may have moved. So a value
// is stored once, and loaded again when it is next used.
class Schedule {
 public:
  struct Step {
    enum Action : uint8_t { compute, store, reload };
    Action action;
    const Node* node;
    uint32_t exit = 0;  // of a node with a snapshot
  };
  struct PlannedExit {
    const Snapshot* snapshot;
    bool is_call;
    std::vector<const Node*> in_locals;   // its other values are in the frame
    std::vector<const Node*> references;  // that are live in a call
  };

  Schedule(const Graph& graph, const Loops& loops, const Arrangement& arrangement, const LiveValues& liveness);

  // Without its end, which is to come after them.
  [[nodiscard]] const std::vector<Step>& steps(const Block& block) const { return steps_[block.index]; }
  [[nodiscard]] uint32_t exit_of_end(const Block& block) const { return end_exits_[block.index]; }
  [[nodiscard]] const std::vector<PlannedExit>& exits() const { return exits_; }

 private:
  void enter(const Block& block);
  void enter_loop(const Loop& loop);
  void agree_with(const Block& from, const Block& to);
  void plan(const Block& block);
  void plan_call(const Block& block, const Node& call, const std::vector<uint32_t>& kept);
  uint32_t exit_for(const Block& block, const Node& node);
  void load(const Block& block, const Node& value);
  void store(const Block& block, const Node& value);

  const Loops& loops_;
  const LiveValues& liveness_;
  // By block: at its start, and then as far as it is planned.
  BitTable local_at_start_, stored_at_start_, local_, stored_;
  std::vector<std::vector<Step>> steps_;
  std::vector<uint32_t> end_exits_;
  std::vector<PlannedExit> exits_;
  BitTable scratch_;
};

}  // namespace glassjar::jit
