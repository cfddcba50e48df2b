#pragma once

#include <bitset>
#include <vector>

#include "interpreter/interpreted_code.h"

namespace glassjar {

// A method with a larger frame stays interpreted.
inline constexpr uint32_t kMaxCompiledFrameSlots = 256;
using SlotSet = std::bitset<kMaxCompiledFrameSlots>;

// A method's basic blocks, and which slots hold a value that may still be read. Linking changes neither.
class FlowGraph {
 public:
  struct Block {
    uint32_t first, end;  // instructions
    std::vector<uint32_t> successors;
    SlotSet written;
  };

  explicit FlowGraph(const InterpretedCode& code);

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] uint32_t block_of(uint32_t instruction) const { return block_of_[instruction]; }
  // Exception handlers count as readers.
  [[nodiscard]] const SlotSet& live_before(uint32_t instruction) const { return live_before_[instruction]; }
  [[nodiscard]] SlotSet live_during_call(uint32_t instruction) const;
  // Where a `ret` can lead.
  [[nodiscard]] const std::vector<uint32_t>& return_points() const { return return_points_; }

 private:
  [[nodiscard]] std::vector<uint32_t> jump_targets(uint32_t index) const;
  void find_blocks();
  void find_live_slots();
  [[nodiscard]] SlotSet live_in_handlers(uint32_t instruction) const;

  const InterpretedCode& code_;
  std::vector<Block> blocks_;
  std::vector<uint32_t> block_of_;
  std::vector<SlotSet> live_before_;
  std::vector<uint32_t> return_points_;
};

// The instruction that lies `distance` bytes from the one at `index`.
constexpr uint32_t jump_target(uint32_t index, int32_t distance) {
  return index + (distance / static_cast<int32_t>(sizeof(Instruction)));
}

}  // namespace glassjar
