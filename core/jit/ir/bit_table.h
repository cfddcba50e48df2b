#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace glassjar::jit {

// A view of a set of small numbers.
class Bits {
 public:
  static constexpr uint32_t kWordBits = 64;

  explicit Bits(std::span<uint64_t> words) : words_(words) {}

  [[nodiscard]] bool has(uint32_t bit) const { return (words_[bit / kWordBits] >> (bit % kWordBits) & 1) != 0; }
  void add(uint32_t bit) const { words_[bit / kWordBits] |= uint64_t{1} << (bit % kWordBits); }
  void remove(uint32_t bit) const { words_[bit / kWordBits] &= ~(uint64_t{1} << (bit % kWordBits)); }
  void clear() const { std::ranges::fill(words_, 0); }
  void assign(Bits other) const { std::ranges::copy(other.words_, words_.begin()); }
  // True if that has added any.
  bool add_all(Bits other) const {
    uint64_t added = 0;
    for (size_t index = 0; index < words_.size(); ++index) {
      added |= other.words_[index] & ~words_[index];
      words_[index] |= other.words_[index];
    }
    return added != 0;
  }

  template <typename Visitor>
  void for_each(Visitor visit) const {
    for (uint32_t index = 0; index < words_.size(); ++index) {
      for (uint64_t rest = words_[index]; rest != 0; rest &= rest - 1)
        visit((index * kWordBits) + std::countr_zero(rest));
    }
  }

 private:
  std::span<uint64_t> words_;
};

// Sets of one size, in one allocation.
class BitTable {
 public:
  BitTable() = default;
  BitTable(size_t rows, uint32_t bits) : width_((bits / Bits::kWordBits) + 1), words_(rows * width_) {}

  Bits operator[](size_t row) const { return Bits({words_.data() + (row * width_), width_}); }

 private:
  size_t width_ = 0;
  mutable std::vector<uint64_t> words_;
};

}  // namespace glassjar::jit
