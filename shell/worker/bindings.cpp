// The worker's side of bridge/runner.def.
#include <unistd.h>

#include <memory>
#include <new>

#include "bridge/js_values.h"
#include "text/language.h"
#include "worker/runner.h"

namespace glassjar::bridge {
namespace {

class Runner {
 public:
  // A conversion makes handles on JavaScript's side when it is first used, and notes their numbers in our memory. Those
  // that come before a snapshot are made here, so that the numbers hold wherever it is restored.
  Runner() { Js<WorkerStep>::to(Js<WorkerStep>::from({.report = SharedBytes(), .foreseen = {Need()}})); }

  bool warm_up() { return runner_.warm_up(); }
  void hurry() { runner_.hurry(); }
  void settle_compiler() { runner_.settle_compiler(); }

  // Once, and after any snapshot, so that a snapshot serves every language.
  void speak(const std::string& translation) {
    static const Language kLanguage(translation);
    static const Speaking kSpeaking(kLanguage);
  }

  void receive(const Command& command) { runner_.receive(command); }

  std::string supply(const std::string& name, const SharedBytes& bytes) {
    return runner_.library().supply(name, bytes).error_or("");
  }

  WorkerStep step() {
    const worker::Runner::Step done = runner_.step();
    const auto as_need = [](const MissingPiece& piece) { return Need{piece.name, static_cast<double>(piece.size)}; };
    WorkerStep step{.need = done.need.transform(as_need),
                    .foreseen = {std::from_range, done.foreseen | std::views::transform(as_need)},
                    .is_prepared = done.is_prepared,
                    .idle = done.idle_milliseconds};
    if (done.report) step.report = worker::pack(*done.report);
    if (done.keep) step.keep = {*done.keep, stretches_in_use()};
    if (done.restore) step.restore = {done.restore->place, worker::pack(done.restore->journey)};
    return step;
  }

  void carry_on(const SharedBytes& journey) { runner_.carry_on(worker::unpack_journey(journey)); }

 private:
  // For the allocator's own notes, and for what is allocated until `step` has returned.
  static constexpr uintptr_t kMargin = 64 << 10;

  // The allocator does not list its large free blocks, so they are found by taking them.
  static std::vector<ByteView> free_blocks_below(const uint8_t* end) {
    constexpr size_t kBytes = 4 << 20;
    std::vector<std::unique_ptr<uint8_t[]>> taken;
    std::vector<ByteView> blocks;
    while (const uint8_t* block = taken.emplace_back(new (std::nothrow) uint8_t[kBytes]).get()) {
      if (block >= end) break;
      blocks.emplace_back(block + kMargin, kBytes - (2 * kMargin));
    }
    return blocks;
  }

  [[nodiscard]] std::vector<Stretch> stretches_in_use() const {
    constexpr uintptr_t kWord = 8;
    std::vector<Stretch> stretches{{}};
    auto idle = runner_.idle_memory();
    idle.append_range(free_blocks_below(std::ranges::max(idle, {}, &ByteView::data).data()));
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

  // JavaScript holds this object's address, which may be another's in a snapshot, so it has no state of its own.
  static inline worker::Runner runner_{/*has_checkpoints=*/true};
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
