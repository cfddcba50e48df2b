#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "heap/layout.h"

namespace glassjar {

// The old slots that may point to young objects: a bit for each slot, and a list of the words in which one is set.
class RememberedSlots {
 public:
  // Slots below `end` may be added after this.
  void cover(uint64_t end) {
    if (const size_t count = (end / kBytesPerWord) + 1; count > words_.size()) words_.resize(count);
  }
  // So that `cover` does not fail later. It touches no memory.
  void reserve(uint64_t end) { words_.reserve((end / kBytesPerWord) + 1); }
  // What `cover` has yet to take of that.
  [[nodiscard]] std::span<const uint8_t> reserved_memory() const {
    return {reinterpret_cast<const uint8_t*>(words_.data() + words_.size()),
            (words_.capacity() - words_.size()) * sizeof(uint32_t)};
  }

  [[gnu::always_inline]] void add(uint32_t slot) {
    uint32_t& word = words_[slot / kBytesPerWord];
    const uint32_t before = word;
    word = before | 1U << (slot % kBytesPerWord / sizeof(Ref));
    if (before == 0) used_words_.push_back(slot / kBytesPerWord);
  }

  // Empties the set. `visit` may add slots: one of them may be visited too, and must then be added again.
  template <typename Visitor>
  [[gnu::always_inline]] void take_each(Visitor visit) {
    taken_words_.clear();
    taken_words_.swap(used_words_);
    for (const uint32_t index : taken_words_) {
      for (uint32_t bits = std::exchange(words_[index], 0); bits != 0; bits &= bits - 1)
        visit((index * kBytesPerWord) + (std::countr_zero(bits) * uint32_t{sizeof(Ref)}));
    }
  }

 private:
  static constexpr uint32_t kBytesPerWord = 32 * sizeof(Ref);

  std::vector<uint32_t> words_;
  std::vector<uint32_t> used_words_, taken_words_;
};

}  // namespace glassjar
