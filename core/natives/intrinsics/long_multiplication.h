#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace glassjar {

// Multiplies magnitudes as BigInteger keeps them: words of 32 bits, the highest first. Wasm has no carry flag and no
// product wider than 64 bits, so this works on limbs of 28 bits instead, whose products vectors can add up without
// carrying.
class LongMultiplication {
 public:
  using Words = std::span<const uint32_t>;

  // `result` is as long as both together.
  void multiply(Words left, Words right, std::span<uint32_t> result);
  // left * right / 2^(32 * length), modulo the odd `modulus`. All four have that length, and both factors are less than
  // the modulus. `inverse` times the modulus is -1 in the lowest word.
  void multiply_montgomery(Words left, Words right, Words modulus, uint32_t inverse, std::span<uint32_t> result);

 private:
  // The lowest first, in whole groups, between groups of zeros.
  class Limbs {
   public:
    // The value times 2^shift.
    void assign(Words words, uint32_t shift = 0);
    [[nodiscard]] uint32_t* data();
    [[nodiscard]] size_t size() const;

   private:
    std::vector<uint32_t> padded_;
  };

  void add_product(Words left, Words right, uint32_t shift);
  void add_square(Words words, uint32_t shift);
  void carry_if_due(size_t rows_done);

  Limbs left_, right_, modulus_;
  std::vector<uint64_t> columns_;
};

}  // namespace glassjar
