// The worker's side of bridge/runner.def.
#include <unistd.h>

#include "bridge/js_values.h"
#include "worker/runner.h"

namespace glassjar::bridge {
namespace {

class Runner {
 public:
  void receive(const Command& command) { runner_.receive(command); }

  std::string supply(const std::string& name, const SharedBytes& bytes) {
    return runner_.library().supply(name, bytes).error_or("");
  }

  WorkerStep step() {
    const worker::Runner::Step done = runner_.step();
    WorkerStep step{.idle = done.idle_milliseconds};
    if (done.report) step.report = worker::pack(*done.report);
    if (done.need) step.need = {done.need->name, static_cast<double>(done.need->size)};
    if (done.keep) step.keep = {*done.keep, stretches_in_use()};
    if (done.restore) step.restore = {done.restore->place, worker::pack(done.restore->journey)};
    return step;
  }

  void carry_on(const SharedBytes& journey) { runner_.carry_on(worker::unpack_journey(journey)); }

 private:
  // With a margin at the top, for what is allocated until this call has returned.
  [[nodiscard]] std::vector<Stretch> stretches_in_use() const {
    constexpr uintptr_t kWord = 8, kMargin = 64 << 10;
    std::vector<Stretch> stretches{{}};
    auto idle = runner_.idle_memory();
    std::ranges::sort(idle, {}, &ByteView::data);
    for (const ByteView part : idle) {
      const auto start = reinterpret_cast<uintptr_t>(part.data());
      if (part.size() < kMargin) continue;
      stretches.back().end = (start + kWord - 1) & -kWord;
      stretches.push_back({.start = static_cast<double>((start + part.size()) & -kWord)});
    }
    stretches.back().end = static_cast<double>(reinterpret_cast<uintptr_t>(sbrk(0)) & -kWord) + kMargin;
    return stretches;
  }

  worker::Runner runner_{/*has_checkpoints=*/true};
};

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
  using Bound = Runner;
  const emscripten::class_<Runner> binding("Runner");
  binding.constructor<>();
#define CALL BRIDGE_BIND
#include "bridge/runner.def"
#undef CALL
}

}  // namespace glassjar::bridge
