#pragma once

#include <vector>

#include "interpreter/interpreted_code.h"
#include "jit/ir/bit_table.h"

namespace glassjar::jit {

inline uint32_t jump_target(uint32_t from, int32_t distance) {
  return from + (distance / static_cast<int32_t>(sizeof(Instruction)));
}

// The blocks of a method's register code, and which slots are live where. Linking changes none of it.
class FlowGraph {
 public:
  // The same handlers cover all its instructions.
  struct Block {
    uint32_t first = 0, end = 0;
    std::vector<uint32_t> successors;
    std::vector<uint32_t> handlers;  // by their numbers in the code
  };

  explicit FlowGraph(const InterpretedCode& code);

  [[nodiscard]] const InterpretedCode& code() const { return code_; }
  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] uint32_t block_of(uint32_t instruction) const { return block_of_[instruction]; }
  [[nodiscard]] uint32_t block_of_handler(uint32_t handler) const {
    return block_of_[code_.handlers[handler].instruction];
  }
  [[nodiscard]] Bits live_before(uint32_t instruction) const { return live_before_[instruction]; }
  // Valid until the next call.
  [[nodiscard]] Bits live_during_call(uint32_t instruction) const;
  [[nodiscard]] Bits written_in(uint32_t block) const { return written_[block]; }

 private:
  [[nodiscard]] std::vector<uint32_t> jump_targets(uint32_t index) const;
  [[nodiscard]] std::vector<uint32_t> handlers_at(uint32_t index) const;
  void find_blocks();
  void keep_named_locals();
  void find_live_slots();
  void find_live_in_handlers(const Block& block, Bits live) const;

  const InterpretedCode& code_;
  std::vector<Block> blocks_;
  std::vector<uint32_t> block_of_;
  std::vector<uint32_t> return_points_;  // of subroutines
  BitTable live_before_, written_, scratch_;
};

}  // namespace glassjar::jit
