#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>

// Java's arithmetic where C++'s differs: integers wrap, shift counts are masked and conversions saturate.
namespace glassjar::arithmetic {

template <std::integral T>
constexpr auto as_unsigned(T value) {
  return static_cast<std::make_unsigned_t<T>>(value);
}

template <typename Function>
struct Wrapping {
  template <typename T>
  T operator()(T left, T right) const {
    if constexpr (std::integral<T>) {
      return static_cast<T>(Function{}(as_unsigned(left), as_unsigned(right)));
    } else {
      return Function{}(left, right);
    }
  }
};

using Add = Wrapping<std::plus<>>;
using Subtract = Wrapping<std::minus<>>;
using Multiply = Wrapping<std::multiplies<>>;

struct Negate {
  template <std::integral T>
  T operator()(T value) const {
    return Subtract{}(T{0}, value);
  }
  template <std::floating_point T>
  T operator()(T value) const {
    return -value;
  }
};

struct Divide {
  template <std::integral T>
  T operator()(T left, T right) const {
    return right == -1 ? Negate{}(left) : left / right;
  }
  template <std::floating_point T>
  T operator()(T left, T right) const {
    return left / right;
  }
};

struct Remainder {
  template <std::integral T>
  T operator()(T left, T right) const {
    return right == -1 ? 0 : left % right;
  }
  template <std::floating_point T>
  T operator()(T left, T right) const {
    return std::fmod(left, right);
  }
};

template <typename T>
constexpr int32_t shift_count(int32_t count) {
  return count & static_cast<int32_t>((sizeof(T) * 8) - 1);
}

struct ShiftLeft {
  template <typename T>
  T operator()(T value, int32_t count) const {
    return value << shift_count<T>(count);
  }
};

struct ShiftRight {
  template <typename T>
  T operator()(T value, int32_t count) const {
    return value >> shift_count<T>(count);
  }
};

struct ShiftRightUnsigned {
  template <typename T>
  T operator()(T value, int32_t count) const {
    return static_cast<T>(as_unsigned(value) >> shift_count<T>(count));
  }
};

template <typename To>
struct Convert {
  template <typename From>
  To operator()(From value) const {
    if constexpr (std::floating_point<From> && std::integral<To>) {
      if (std::isnan(value)) return 0;
      if (value >= static_cast<From>(std::numeric_limits<To>::max())) return std::numeric_limits<To>::max();
      if (value <= static_cast<From>(std::numeric_limits<To>::min())) return std::numeric_limits<To>::min();
    }
    return static_cast<To>(value);
  }
};

template <int32_t kIfUnordered>
struct Compare {
  template <typename T>
  int32_t operator()(T left, T right) const {
    if (left == right) return 0;
    if (left < right) return -1;
    return left > right ? 1 : kIfUnordered;
  }
};

struct NotLess {
  bool operator()(auto left, auto right) const { return !(left < right); }
};

struct NotGreater {
  bool operator()(auto left, auto right) const { return !(left > right); }
};

struct SquareRoot {
  double operator()(double value) const { return __builtin_elementwise_sqrt(value); }
};

struct Absolute {
  double operator()(double value) const { return std::fabs(value); }
  int32_t operator()(int32_t value) const { return value < 0 ? Negate{}(value) : value; }
};

struct Minimum {
  int32_t operator()(int32_t left, int32_t right) const { return std::min(left, right); }
};

struct Maximum {
  int32_t operator()(int32_t left, int32_t right) const { return std::max(left, right); }
};

struct RotateLeft {
  template <typename T>
  T operator()(T value, int32_t count) const {
    return static_cast<T>(std::rotl(as_unsigned(value), shift_count<T>(count)));
  }
};

struct LeadingZeros {
  int32_t operator()(auto value) const { return std::countl_zero(as_unsigned(value)); }
};

struct TrailingZeros {
  int32_t operator()(auto value) const { return std::countr_zero(as_unsigned(value)); }
};

struct BitCount {
  int32_t operator()(auto value) const { return std::popcount(as_unsigned(value)); }
};

}  // namespace glassjar::arithmetic
