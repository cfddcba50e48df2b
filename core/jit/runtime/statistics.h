#pragma once

#include <array>
#include <string>

#include "jit/runtime/exit.h"
#include "runtime/host.h"
#include "runtime/options.h"

namespace glassjar::jit {

// What -Xlog:jit prints when the program ends.
class Statistics {
 public:
  enum class Part : uint8_t { interpreter, compiled_code, compiler, engine, count };

  // Charges the time to a part while it lives.
  class Stay {
   public:
    Stay(Statistics& statistics, Part part) : statistics_(statistics), before_(statistics.move_to(part)) {}
    Stay(const Stay&) = delete;
    Stay& operator=(const Stay&) = delete;
    ~Stay() { statistics_.move_to(before_); }

   private:
    Statistics& statistics_;
    Part before_;
  };

  Statistics(CodeInstaller& clock, CompilerLog log)
      : clock_(clock), is_timing_(log != CompilerLog::none), since_(clock.nanos()) {}

  void count(Cause cause) { ++causes_[std::to_underlying(cause)]; }
  static std::string_view name_of(Cause cause) { return kCauseNames[std::to_underlying(cause)]; }
  // Lines of "name: number".
  [[nodiscard]] std::string report();

  uint64_t entries = 0, methods = 0, loops = 0, recompiled = 0, discarded = 0, modules = 0, wasm_bytes = 0;

 private:
  static constexpr auto kCauseNames = std::to_array<std::string_view>({
#define CAUSE(name, words) words,
#include "jit/runtime/causes.def"
#undef CAUSE
  });

  Part move_to(Part part) {
    if (is_timing_) charge();
    return std::exchange(part_, part);
  }
  void charge();

  CodeInstaller& clock_;
  bool is_timing_;
  Part part_ = Part::interpreter;
  int64_t since_;
  std::array<int64_t, std::to_underlying(Part::count)> nanos_{};
  std::array<uint64_t, kCauseNames.size()> causes_{};
};

}  // namespace glassjar::jit
