#include "jit/wasm/homes.h"

#include <queue>

namespace glassjar::jit {
namespace {

// Locals or frame offsets of one kind, each with the last moment at which it is in use.
class Pool {
 public:
  template <typename Maker>
  uint32_t take(uint32_t from, uint32_t until, Maker make) {
    const bool has_free = !taken_.empty() && taken_.top().first < from;
    const uint32_t home = has_free ? taken_.top().second : make();
    if (has_free) taken_.pop();
    taken_.emplace(until, home);
    return home;
  }

 private:
  using Use = std::pair<uint32_t, uint32_t>;
  std::priority_queue<Use, std::vector<Use>, std::greater<>> taken_;
};

}  // namespace

// A linear scan. A phi is written on the way into its block, where only what is live into that block matters.
Homes::Homes(const Arrangement& arrangement, const LiveValues& liveness, const Schedule& schedule,
             wasm::Function& function)
    : homes_(liveness.size()) {
  std::vector<std::pair<const Node*, uint32_t>> definitions;
  uint32_t now = 0;
  const auto use = [&](const Node& value) { homes_[value.mark].last_use = now; };
  const auto pass = [&](const Node& node) {
    ++now;
    for_each_operand(node, use);
    for_each_remembered(node, use);
  };
  for (const Block* block : arrangement.order()) {
    ++now;
    for (const Node* phi : block->phis) use(*definitions.emplace_back(phi, now).first);
    liveness.live_in(*block).for_each([&](uint32_t number) { homes_[number].last_use = now; });
    for (const Schedule::Step& step : schedule.steps(*block)) {
      if (step.action == Schedule::Step::store) homes_[step.node->mark].is_stored = true;
      if (step.action != Schedule::Step::compute) continue;
      pass(*step.node);
      if (has_place(*step.node)) use(*definitions.emplace_back(step.node, now).first);
    }
    pass(*block->end);
    liveness.live_out(*block).for_each([&](uint32_t number) { homes_[number].last_use = now; });
  }

  std::array<Pool, std::to_underlying(Type::ref)> locals;
  Pool narrow_offsets, wide_offsets;
  for (const auto& [value, moment] : definitions) {
    Home& home = homes_[value->mark];
    const Type type = value->type == Type::ref ? Type::i32 : value->type;
    home.local = value->kind == Kind::parameter ? static_cast<uint32_t>(value->bits)
                                                : locals[std::to_underlying(type)].take(moment, home.last_use, [&] {
                                                    return function.add_local(type).index;
                                                  });
    if (!home.is_stored) continue;
    const uint32_t bytes = slots_of(type) * sizeof(uint32_t);
    home.offset = (is_wide(type) ? wide_offsets : narrow_offsets).take(moment, home.last_use, [&] {
      frame_bytes_ = ((frame_bytes_ + bytes - 1) / bytes * bytes) + bytes;
      return frame_bytes_ - bytes;
    });
  }
}

}  // namespace glassjar::jit
