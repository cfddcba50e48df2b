#include "runtime/threads/turn_lengths.h"

#include <algorithm>

namespace glassjar {
namespace {

constexpr uint64_t kLongestTurn = 200'000, kAgePerTick = 32;
// After so many, the turns of new threads grow too.
constexpr uint64_t kShortTurnsPerRun = 20'000;
// Schedule 0 starts with single ticks, and each of the next seven with up to twice as many as the one before.
constexpr uint32_t kFirstLimits = 8;
constexpr uint32_t kLongestHeadStart = 256;

// SplitMix64. The distributions of <random> differ between libraries, and a schedule must not.
uint64_t next_random(uint64_t& state) {
  uint64_t bits = state += 0x9E37'79B9'7F4A'7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
  return bits ^ (bits >> 31);
}

}  // namespace

TurnLengths::TurnLengths(uint32_t schedule) : state_(schedule), first_limit_(1U << (schedule % kFirstLimits)) {}

int32_t TurnLengths::draw(uint64_t age) {
  const uint64_t limit = first_limit_ + (age / kAgePerTick) + (used_up_ - std::min(used_up_, kShortTurnsPerRun));
  return static_cast<int32_t>(1 + (next_random(state_) % std::min(limit, kLongestTurn)));
}

int32_t TurnLengths::draw_shortest() { return static_cast<int32_t>(next_random(state_) % 2); }

int32_t TurnLengths::head_start() const { return static_cast<int32_t>(kLongestHeadStart / first_limit_); }

}  // namespace glassjar
