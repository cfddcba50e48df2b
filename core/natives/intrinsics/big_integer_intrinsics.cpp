// BigInteger's inner loops.
#include "natives/intrinsics/intrinsics.h"
#include "natives/intrinsics/long_multiplication.h"

namespace glassjar {
namespace {

using Words = std::span<uint32_t>;

Result<Object> multiply(Object left, int32_t left_length, Object right, int32_t right_length, Object result) {
  // Java's loops begin with the last word.
  if (left_length <= 0) return ran_out_of_bounds(-1, left.length());
  const Words one = TRY(range_of<uint32_t>(left, 0, left_length));
  const Words other = TRY(range_of<uint32_t>(right, 0, right_length));
  const Words product = TRY(range_of<uint32_t>(result, 0, static_cast<int32_t>(one.size() + other.size())));
  result.runtime().state<LongMultiplication>().multiply(one, other, product);
  return result;
}

Result<Object> multiply_montgomery(Object left, Object right, Object modulus, int32_t length, int64_t inverse,
                                   Object result) {
  if (length <= 0) return ran_out_of_bounds(-1, left.length());
  result.runtime().state<LongMultiplication>().multiply_montgomery(
      TRY(range_of<uint32_t>(left, 0, length)), TRY(range_of<uint32_t>(right, 0, length)),
      TRY(range_of<uint32_t>(modulus, 0, length)), static_cast<uint32_t>(inverse),
      TRY(range_of<uint32_t>(result, 0, length)));
  return result;
}

}  // namespace

void add_big_integer_intrinsics(NativeTable& natives) {
  natives.add_leaf("java/math/BigInteger.implMultiplyToLen([II[II[I)[I", kWritesPrimitiveElements,
                   [](NonNull left, int32_t left_length, NonNull right, int32_t right_length, NonNull result) {
                     return multiply(left, left_length, right, right_length, result);
                   });
  natives.add_leaf(
      "java/math/BigInteger.implSquareToLen([II[II)[I", kWritesPrimitiveElements,
      [](NonNull words, int32_t length, NonNull result) { return multiply(words, length, words, length, result); });
  natives.add_leaf("java/math/BigInteger.implMontgomeryMultiply([I[I[IIJ[I)[I", kWritesPrimitiveElements,
                   [](NonNull left, NonNull right, NonNull modulus, int32_t length, int64_t inverse, NonNull result) {
                     return multiply_montgomery(left, right, modulus, length, inverse, result);
                   });
  natives.add_leaf("java/math/BigInteger.implMontgomerySquare([I[IIJ[I)[I", kWritesPrimitiveElements,
                   [](NonNull words, NonNull modulus, int32_t length, int64_t inverse, NonNull result) {
                     return multiply_montgomery(words, words, modulus, length, inverse, result);
                   });
}

}  // namespace glassjar
