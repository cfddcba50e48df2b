#include "jit/runtime/statistics.h"

#include <fmt/format.h>

namespace glassjar::jit {

void Statistics::charge() {
  const int64_t now = clock_.nanos();
  nanos_[std::to_underlying(part_)] += now - std::exchange(since_, now);
}

std::string Statistics::report() {
  constexpr auto kPartNames = std::to_array<std::string_view>(
      {"the interpreter, natives and the collector", "compiled code", "the compiler", "installing modules"});
  constexpr int64_t kNanosPerMilli = 1'000'000;
  charge();
  std::string text = fmt::format(
      "methods compiled: {}\nloops compiled: {}\ncompiled again: {}\nthrown away: {}\nmodules: {}\nbytes of wasm: {}\n"
      "entries from the interpreter: {}\n",
      methods, loops, recompiled, discarded, modules, wasm_bytes, entries);
  for (size_t cause = 0; cause < causes_.size(); ++cause)
    text += fmt::format("{}: {}\n", kCauseNames[cause], causes_[cause]);
  for (size_t part = 0; part < nanos_.size(); ++part)
    text += fmt::format("ms in {}: {}\n", kPartNames[part], nanos_[part] / kNanosPerMilli);
  return text;
}

}  // namespace glassjar::jit
