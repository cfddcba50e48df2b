#include "natives/intrinsics/long_multiplication.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "natives/intrinsics/vectors.h"

namespace glassjar {
namespace {

constexpr uint32_t kWordBits = 32, kLimbBits = 28, kLimbMask = (1U << kLimbBits) - 1;
constexpr size_t kGroup = 4;
// A column has room for 256 products, and a square's count twice.
constexpr size_t kRowsBetweenCarries = 60;

// Below this, changing a number's form would cost more than it saves.
constexpr size_t kFewestWordsForLimbs = 12;

using Words = LongMultiplication::Words;
using Group = std::array<uint32_t, kGroup>;

size_t limb_count(size_t words) {
  constexpr uint64_t kGroupBits = kGroup * kLimbBits;
  return static_cast<size_t>(((uint64_t{words} * kWordBits) + kGroupBits - 1) / kGroupBits * kGroup);
}

// Adds `limbs` times `factors` to the columns. This is where the time goes.
void add_rows(uint64_t* columns, const uint32_t* limbs, size_t count, const Group& factors) {
  using Limbs = Vector<uint32_t>;
  using Sums = Vector<uint64_t>;
  const auto widened = [](VectorOf<uint32_t, 2> half) { return __builtin_convertvector(half, Sums); };
  // Volatile keeps their widening inside the loop, where it joins the product in one instruction that is twice as fast.
  const volatile Limbs repeated[kGroup] = {Limbs(factors[0]), Limbs(factors[1]), Limbs(factors[2]), Limbs(factors[3])};
  for (const uint32_t* end = limbs + count + kGroup; limbs != end; limbs += kGroup, columns += kGroup) {
    Sums low = load_vector(columns), high = load_vector(columns + 2);
#pragma clang loop unroll(full)
    for (size_t row = 0; row < kGroup; ++row) {
      const Limbs factor = repeated[row], shifted = load_vector(limbs - row);
      low += widened(factor.lo) * widened(shifted.lo);
      high += widened(factor.hi) * widened(shifted.hi);
    }
    store(columns, low);
    store(columns + 2, high);
  }
}

// Leaves one limb in each column but the last.
void carry(std::span<uint64_t> columns) {
  uint64_t carried = 0;
  for (uint64_t& column : columns.first(columns.size() - 1)) {
    carried += column;
    column = carried & kLimbMask;
    carried >>= kLimbBits;
  }
  columns.back() += carried;
}

// Returns the word above those that fit. The columns hold more bits than that.
uint32_t pack(const uint64_t* columns, std::span<uint32_t> words) {
  uint64_t carried = 0, bits = 0;
  uint32_t bit_count = 0;
  const auto next_word = [&] {
    for (; bit_count < kWordBits; bit_count += kLimbBits, carried >>= kLimbBits) {
      carried += *columns++;
      bits |= (carried & kLimbMask) << bit_count;
    }
    bit_count -= kWordBits;
    return static_cast<uint32_t>(std::exchange(bits, bits >> kWordBits));
  };
  for (uint32_t& word : words | std::views::reverse) word = next_word();
  return next_word();
}

void subtract(std::span<uint32_t> words, Words amount) {
  int64_t borrowed = 0;
  for (size_t index = words.size(); index-- > 0; borrowed >>= kWordBits) {
    borrowed += int64_t{words[index]} - amount[index];
    words[index] = static_cast<uint32_t>(borrowed);
  }
}

// From less than twice the modulus, to less than it.
void finish_reduction(std::span<uint32_t> words, uint32_t word_above, Words modulus) {
  if (word_above != 0 || !std::ranges::lexicographical_compare(words, modulus)) subtract(words, modulus);
}

// Adds `words` times `factor` to as many from `sum` on, and returns the carry.
[[gnu::always_inline]] inline uint32_t add_row(uint32_t* sum, Words words, uint32_t factor) {
  uint64_t carried = 0;
  for (size_t place = words.size(); place-- > 0; carried >>= kWordBits) {
    carried += (uint64_t{factor} * words[place]) + sum[place];
    sum[place] = static_cast<uint32_t>(carried);
  }
  return static_cast<uint32_t>(carried);
}

// The last `right.size()` words of the result must be zero.
void multiply_by_words(Words left, Words right, uint32_t* result) {
  for (size_t row = left.size(); row-- > 0;) result[row] = add_row(result + row + 1, right, left[row]);
}

void multiply_montgomery_by_words(Words left, Words right, Words modulus, uint32_t inverse,
                                  std::span<uint32_t> result) {
  std::array<uint32_t, 2 * kFewestWordsForLimbs> product{};
  multiply_by_words(left, right, product.data());
  uint64_t carried = 0;
  for (size_t row = modulus.size(); row-- > 0; carried >>= kWordBits) {
    carried += uint64_t{add_row(&product[row + 1], modulus, product[row + modulus.size()] * inverse)} + product[row];
    product[row] = static_cast<uint32_t>(carried);
  }
  move_bytes(reinterpret_cast<uint8_t*>(result.data()), reinterpret_cast<uint8_t*>(product.data()),
             result.size_bytes());
  finish_reduction(result, static_cast<uint32_t>(carried), modulus);
}

bool is_same(Words left, Words right) { return left.data() == right.data() && left.size() == right.size(); }

}  // namespace

uint32_t* LongMultiplication::Limbs::data() { return padded_.data() + kGroup; }
size_t LongMultiplication::Limbs::size() const { return padded_.size() - (2 * kGroup); }

void LongMultiplication::Limbs::assign(Words words, uint32_t shift) {
  padded_.assign(limb_count(words.size()) + (2 * kGroup), 0);
  uint32_t* limb = data() + (shift / kLimbBits);
  uint64_t bits = 0;
  uint32_t bit_count = shift % kLimbBits;
  for (const uint32_t word : words | std::views::reverse) {
    bits |= uint64_t{word} << bit_count;
    for (bit_count += kWordBits; bit_count >= kLimbBits; bit_count -= kLimbBits, bits >>= kLimbBits)
      *limb++ = static_cast<uint32_t>(bits) & kLimbMask;
  }
  *limb = static_cast<uint32_t>(bits);
}

void LongMultiplication::carry_if_due(size_t rows_done) {
  if (rows_done % kRowsBetweenCarries == 0) carry(columns_);
}

void LongMultiplication::add_product(Words left, Words right, uint32_t shift) {
  if (is_same(left, right)) return add_square(left, shift / 2);
  left_.assign(left, shift);
  right_.assign(right);
  columns_.assign(left_.size() + right_.size() + kGroup, 0);
  for (size_t row = 0; row < left_.size(); row += kGroup) {
    add_rows(&columns_[row], right_.data(), right_.size(), load<Group>(left_.data() + row));
    carry_if_due(row + kGroup);
  }
}

// From the top down, each group meets itself once and those above it twice.
void LongMultiplication::add_square(Words words, uint32_t shift) {
  left_.assign(words, shift);
  const size_t count = left_.size();
  columns_.assign((2 * count) + kGroup, 0);
  uint32_t* const limbs = left_.data();
  for (size_t row = count; row > 0;) {
    row -= kGroup;
    uint32_t* const own = limbs + row;
    const auto group = load<Vector<uint32_t>>(own), below = load<Vector<uint32_t>>(own - kGroup);
    store(own - kGroup, Group{});
    add_rows(&columns_[2 * row], own, count - row, std::bit_cast<Group>(group));
    store(own - kGroup, below);
    store(own, group + group);
    carry_if_due(count - row);
  }
}

void LongMultiplication::multiply(Words left, Words right, std::span<uint32_t> result) {
  // The rows should be few and long.
  if (left.size() > right.size()) std::swap(left, right);
  if (left.size() < kFewestWordsForLimbs) {
    std::ranges::fill(result.last(right.size()), 0);
    return multiply_by_words(left, right, result.data());
  }
  add_product(left, right, 0);
  pack(columns_.data(), result);
}

// Adding multiples of the modulus clears the low half of the product, a group of limbs at a time. The limbs have more
// bits than the words, and the product is shifted up by the difference.
void LongMultiplication::multiply_montgomery(Words left, Words right, Words modulus, uint32_t inverse,
                                             std::span<uint32_t> result) {
  if (modulus.size() < kFewestWordsForLimbs) return multiply_montgomery_by_words(left, right, modulus, inverse, result);
  modulus_.assign(modulus);
  const size_t count = modulus_.size();
  const uint32_t* limbs = modulus_.data();
  add_product(left, right, static_cast<uint32_t>((count * kLimbBits) - (modulus.size() * kWordBits)));
  uint64_t carried = 0;
  for (size_t row = 0; row < count; row += kGroup) {
    Group factors{};
#pragma clang loop unroll(full)
    for (size_t place = 0; place < kGroup; ++place) {
      carried += columns_[row + place];
      for (size_t earlier = 0; earlier < place; ++earlier)
        carried += uint64_t{factors[earlier]} * limbs[place - earlier];
      factors[place] = (static_cast<uint32_t>(carried) * inverse) & kLimbMask;
      carried = (carried + (uint64_t{factors[place]} * limbs[0])) >> kLimbBits;
    }
    add_rows(&columns_[row + kGroup], limbs + kGroup, count - kGroup, factors);
    if ((row + kGroup) % kRowsBetweenCarries == 0) carry(std::span(columns_).subspan(row + kGroup));
  }
  columns_[count] += carried;
  finish_reduction(result, pack(&columns_[count], result), modulus);
}

}  // namespace glassjar
