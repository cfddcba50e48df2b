#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "heap/young_space.h"

namespace glassjar {

// A bit for every 8 bytes of the old space, set for all of each live object. So an object's place after compaction
// follows from the number of bits below it. This is a view of words that someone else owns, for loops to copy.
class LiveMap {
 public:
  static constexpr uint32_t kWordBits = 64;

  LiveMap(std::vector<uint64_t>& words, Extent space) : space_(space) {
    words.assign(word_of(space.end) + 1, 0);
    words_ = words.data();
  }

  [[nodiscard, gnu::always_inline]] uint32_t word_of(uint32_t offset) const { return granule(offset) / kWordBits; }
  [[nodiscard, gnu::always_inline]] bool has(Ref object) const {
    return (words_[word_of(object.offset)] >> bit_of(object.offset) & 1) != 0;
  }
  // Sets the object's first bit. False if it was set.
  [[nodiscard, gnu::always_inline]] bool claim(Ref object) const {
    uint64_t& word = words_[word_of(object.offset)];
    const uint64_t bit = uint64_t{1} << bit_of(object.offset);
    if ((word & bit) != 0) return false;
    word |= bit;
    return true;
  }
  [[gnu::always_inline]] void add(Ref object, uint32_t size) const {
    uint64_t* word = &words_[word_of(object.offset)];
    uint32_t first = bit_of(object.offset);
    uint32_t left = size / kObjectAlignment;
    for (; first + left > kWordBits; first = 0) {
      *word++ |= kAll << first;
      left -= kWordBits - first;
    }
    *word |= kAll >> (kWordBits - left) << first;
  }

  // Of the word that holds `offset`.
  [[nodiscard, gnu::always_inline]] uint32_t live_bytes_below(uint32_t offset) const {
    return std::popcount(words_[word_of(offset)] & ~(kAll << bit_of(offset))) * kObjectAlignment;
  }

  // The first stretch of live objects at or after `offset`. Past the last, it is empty and at the end of the space.
  [[nodiscard, gnu::always_inline]] Extent next_run(uint32_t offset) const {
    const uint32_t start = find(offset, 0);
    return {start, find(start, kAll)};
  }

 private:
  static constexpr uint64_t kAll = ~uint64_t{0};

  [[nodiscard, gnu::always_inline]] uint32_t granule(uint32_t offset) const {
    return (offset - space_.start) / kObjectAlignment;
  }
  [[nodiscard, gnu::always_inline]] uint32_t bit_of(uint32_t offset) const { return granule(offset) % kWordBits; }

  // The first place at or after `offset` whose bit differs from those of `skipped`.
  [[nodiscard, gnu::always_inline]] uint32_t find(uint32_t offset, uint64_t skipped) const {
    uint32_t word = word_of(offset);
    uint64_t bits = (words_[word] ^ skipped) & kAll << bit_of(offset);
    for (const uint32_t last = word_of(space_.end); bits == 0; bits = words_[++word] ^ skipped) {
      if (word == last) return space_.end;
    }
    return space_.start + (((word * kWordBits) + std::countr_zero(bits)) * kObjectAlignment);
  }

  uint64_t* words_ = nullptr;
  Extent space_;
};

}  // namespace glassjar
