#include "natives/intrinsics/trigonometry.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

// Takes the nearest multiple of a quarter turn from any finite angle, and gives that multiple's low bits.
extern "C" int musl_rem_pio2(double angle, double* high_and_low);

// An angle is a whole number of steps round the circle, whose sine is in a table, and a small rest, for which a short
// series is enough.
namespace glassjar {
namespace {

// The number `high + low`, which has twice a double's digits.
struct Wide {
  double high = 0, low = 0;
};

// Exact, if `large` is zero or not the smaller.
constexpr Wide sum(double large, double small) {
  const double high = large + small;
  return {high, (large - high) + small};
}

// Into halves so short that their products are exact.
constexpr Wide split(double value) {
  const double scaled = value * (0x1p27 + 1);
  const double high = scaled - (scaled - value);
  return {high, value - high};
}

constexpr Wide product(Wide left, Wide right) {
  const Wide a = split(left.high), b = split(right.high);
  const double high = left.high * right.high;
  const double lost = ((a.high * b.high) - high) + (a.high * b.low) + (a.low * b.high) + (a.low * b.low);
  return sum(high, lost + (left.high * right.low) + (left.low * right.high));
}

constexpr Wide quotient(Wide left, Wide right) {
  const double high = left.high / right.high;
  const Wide back = product({high}, right);
  return sum(high, ((left.high - back.high) + (left.low - back.low)) / right.high);
}

constexpr uint32_t kStepsInQuarter = 64, kSteps = 4 * kStepsInQuarter;
constexpr Wide kStep{0x1.921fb54442d18p-6, 0x1.1a62633145c07p-60};
// The same in parts. All but the last have 21 bits, so their products with a number of steps are exact.
constexpr std::array kStepParts{0x1.921fbp-6, 0x1.5110cp-28, -0x1.73dccp-49, 0x1.898cc51701b84p-70};
constexpr double kLargestReducedByParts = 0x1p25;

// Up to a quarter turn.
constexpr Wide sine_by_series(Wide angle) {
  constexpr int kLastPower = 29;
  const Wide square = product(angle, angle);
  Wide factor{1};
  for (int power = kLastPower; power > 1; power -= 2) {
    const Wide term = quotient(product(square, factor), {static_cast<double>(power * (power - 1))});
    const Wide rest = sum(1, -term.high);
    factor = sum(rest.high, rest.low - term.low);
  }
  return product(angle, factor);
}

// Each step's sine, with a high part of half a double's digits.
constexpr auto kSines = [] {
  std::array<Wide, kSteps> sines;
  for (uint32_t step = 1; step <= kStepsInQuarter; ++step) {
    const Wide exact = sine_by_series(product({static_cast<double>(step)}, kStep));
    const Wide halves = split(exact.high);
    const Wide entry = step == kStepsInQuarter ? Wide{1} : Wide{halves.high, halves.low + exact.low};
    sines[step] = sines[(kSteps / 2) - step] = entry;
    sines[kSteps - step] = sines[(kSteps / 2) + step] = {-entry.high, -entry.low};
  }
  return sines;
}();

struct Angle {
  uint32_t steps;
  Wide rest;  // at most half a step
};

[[gnu::always_inline]] inline Angle reduce_by_parts(Wide angle) {
  // Adding this leaves a whole number in the low bits.
  constexpr double kRounder = 0x1.8p52;
  const double shifted = (angle.high * (1 / kStep.high)) + kRounder;
  const double steps = shifted - kRounder;
  const Wide rest = sum(angle.high - (steps * kStepParts[0]) - (steps * kStepParts[1]), -steps * kStepParts[2]);
  return {static_cast<uint32_t>(std::bit_cast<uint64_t>(shifted)),
          {rest.high, rest.low - (steps * kStepParts[3]) + angle.low}};
}

[[gnu::noinline]] Angle reduce_exactly(double angle) {
  std::array<double, 2> rest{};
  const auto quarters = static_cast<uint32_t>(musl_rem_pio2(angle, rest.data()));
  Angle reduced = reduce_by_parts({rest[0], rest[1]});
  reduced.steps += quarters * kStepsInQuarter;
  return reduced;
}

// Infinity gives NaN.
[[gnu::always_inline]] inline Angle reduce(double angle) {
  const Angle reduced = reduce_by_parts({angle});
  // Where so much has cancelled, the parts leave too few digits.
  const double size = std::abs(angle);
  if (size < kLargestReducedByParts && std::abs(reduced.rest.high + reduced.rest.low) >= size * 0x1p-48) [[likely]]
    return reduced;
  return reduce_exactly(angle);
}

// sin(a + r) = sin a + r cos a + (cos r - 1) sin a + (sin r - r) cos a, and only the first two terms are large.
[[gnu::always_inline]] inline Wide sine_of(uint32_t steps, Wide rest) {
  const Wide sin = kSines[steps % kSteps], cos = kSines[(steps + kStepsInQuarter) % kSteps];
  const double r = rest.high + rest.low, square = r * r;
  const double cos_less_one = square * (-1.0 / 2 + (square * (1.0 / 24 - (square * (1.0 / 720)))));
  const double sin_less_r = r * square * (-1.0 / 6 + (square * (1.0 / 120 - (square * (1.0 / 5040)))));
  const Wide halves = split(rest.high);
  const Wide large = sum(sin.high, cos.high * halves.high);
  const double tiny = large.low + sin.low + (cos.high * (halves.low + rest.low)) + (cos.low * r);
  return sum(large.high, tiny + (((sin.high + sin.low) * cos_less_one) + ((cos.high + cos.low) * sin_less_r)));
}

// Below this, an angle is its own sine and tangent, and a zero keeps its sign.
constexpr double kTinyAngle = 0x1p-27;

}  // namespace

double sine(double angle) {
  if (std::abs(angle) < kTinyAngle) return angle;
  const auto [steps, rest] = reduce(angle);
  return sine_of(steps, rest).high;
}

double cosine(double angle) {
  const auto [steps, rest] = reduce(angle);
  return sine_of(steps + kStepsInQuarter, rest).high;
}

double tangent(double angle) {
  if (std::abs(angle) < kTinyAngle) return angle;
  const auto [steps, rest] = reduce(angle);
  return quotient(sine_of(steps, rest), sine_of(steps + kStepsInQuarter, rest)).high;
}

}  // namespace glassjar
