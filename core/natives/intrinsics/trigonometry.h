#pragma once

// Nearly always the double that is nearest to the true result. musl's functions are StrictMath's, and miss it for a few
// arguments in a hundred, where HotSpot's Math mostly does not.
namespace glassjar {

double sine(double angle);
double cosine(double angle);
double tangent(double angle);

}  // namespace glassjar
