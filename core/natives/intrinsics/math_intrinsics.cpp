// Math may differ from StrictMath by a unit in the last place. These come closer to the true result, as HotSpot's do,
// and give the same bits on every platform, since none of them calls the system's own library.
#include <cmath>
#include <limits>

#include "natives/intrinsics/intrinsics.h"
#include "natives/intrinsics/trigonometry.h"

// As cmake/musl_names.h names them.
extern "C" {
double musl_exp(double exponent);
double musl_log(double value);
double musl_log10(double value);
double musl_pow(double base, double exponent);
}

namespace glassjar {
namespace {

double power(double base, double exponent) {
  if (exponent == 2) return base * base;
  if (exponent == 0.5 && base > 0) return std::sqrt(base);
  // C gives 1 for these.
  if (std::abs(base) == 1 && !std::isfinite(exponent)) return std::numeric_limits<double>::quiet_NaN();
  return musl_pow(base, exponent);
}

}  // namespace

void add_math_intrinsics(NativeTable& natives) {
  natives.add_pure("java/lang/Math.sin(D)D", [](double angle) { return sine(angle); });
  natives.add_pure("java/lang/Math.cos(D)D", [](double angle) { return cosine(angle); });
  natives.add_pure("java/lang/Math.tan(D)D", [](double angle) { return tangent(angle); });
  natives.add_pure("java/lang/Math.exp(D)D", [](double exponent) { return musl_exp(exponent); });
  natives.add_pure("java/lang/Math.log(D)D", [](double value) { return musl_log(value); });
  natives.add_pure("java/lang/Math.log10(D)D", [](double value) { return musl_log10(value); });
  natives.add_pure("java/lang/Math.pow(DD)D", [](double base, double exponent) { return power(base, exponent); });

  // These have one right answer.
  natives.add_pure("java/lang/StrictMath.floor(D)D", [](double value) { return std::floor(value); });
  natives.add_pure("java/lang/StrictMath.ceil(D)D", [](double value) { return std::ceil(value); });
  natives.add_pure("java/lang/StrictMath.rint(D)D", [](double value) { return std::nearbyint(value); });
  natives.add_pure("java/lang/Math.fma(DDD)D",
                   [](double left, double right, double addend) { return std::fma(left, right, addend); });
  natives.add_pure("java/lang/Math.fma(FFF)F",
                   [](float left, float right, float addend) { return std::fmaf(left, right, addend); });
  // Its bytecode has loops, whose ticks a traced call would spend and the interpreter's own instruction would not.
  natives.add_pure("java/lang/StrictMath.sqrt(D)D", [](double value) { return std::sqrt(value); });
}

}  // namespace glassjar
