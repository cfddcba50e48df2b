#pragma once

#include <array>
#include <optional>

#include "interpreter/interpreted_code.h"
#include "runtime/runtime.h"

namespace glassjar {

// Interface methods have no slot in the method tables. This one cache remembers what receivers selected for them.
class InterfaceCache {
 public:
  struct Entry {
    ClassId receiver = 0;
    uint32_t selector = 0;
    const Code* body = nullptr;
  };
  static constexpr uint32_t kBits = 13, kReceiverFactor = 0x9E3779B1, kSelectorFactor = 0x85EBCA6B;

  [[nodiscard]] const Entry* entries() const { return entries_.data(); }
  [[nodiscard, gnu::always_inline]] const Code* find(ClassId receiver, uint32_t selector) const {
    const Entry& entry = entries_[place(receiver, selector)];
    return entry.receiver == receiver && entry.selector == selector ? entry.body : nullptr;
  }
  void remember(ClassId receiver, uint32_t selector, const Code& body) {
    entries_[place(receiver, selector)] = {receiver, selector, &body};
  }

  // Calls with one selector give the same result for the same receiver. Selectors count down, clear of method ids,
  // which serve as the selectors of method handles.
  uint32_t selector_for(ClassId checked_type, uint32_t method_id) {
    const auto next = static_cast<uint32_t>(UINT32_MAX - selectors_.size());
    return selectors_.try_emplace((uint64_t{checked_type} << 32) | method_id, next).first->second;
  }
  uint32_t unique_selector() { return selector_for(0, static_cast<uint32_t>(selectors_.size())); }

 private:
  static uint32_t place(ClassId receiver, uint32_t selector) {
    return ((receiver * kReceiverFactor) + (selector * kSelectorFactor)) >> (32 - kBits);
  }

  std::array<Entry, 1 << kBits> entries_{};
  ankerl::unordered_dense::map<uint64_t, uint32_t> selectors_;
};

// Only wasm can run what the compiler makes, so elsewhere nothing is counted for it.
#ifdef __wasm__
inline constexpr bool kProfiles = true;
#else
inline constexpr bool kProfiles = false;
#endif

// The top frame is at the start of a hot method, or at the head of a loop in one.
enum class HotSpot : uint8_t { none, call, loop };

class HotCodeRunner {
 public:
  virtual ~HotCodeRunner() = default;
  // May run the top frame, and change the stack as the interpreter would have. Returns the exception that the frame
  // which is then on top must deal with, if any.
  virtual Ref run_hot(HotSpot spot) = 0;
  virtual void begin_turn() = 0;
  // For an interpreter that is nested under compiled code. May refill its fuel.
  virtual bool may_go_on() = 0;
  // Throws away all that it made from this code, which is about to change.
  virtual void forget(const InterpretedCode& code) = 0;
};

// What the interpreter tells a debugger about traced code.
class Watcher {
 public:
  virtual ~Watcher() = default;
  virtual void translated(InterpretedCode& code) = 0;
  // The top frame is about to run its first bytecode.
  virtual void entered(Thread& thread) = 0;
  // Compiled code does not say when it enters a method.
  [[nodiscard]] virtual bool needs_every_entry() const = 0;
  // Then the interpreter must be the one to record it.
  [[nodiscard]] virtual bool may_stop_at_next_event() const = 0;
  // The top frame is at a `stop`. True leaves it there, in the middle of its thread's turn.
  virtual bool stops(Thread& thread) = 0;
};

// An instruction that was linked on the strength of an initialisation still in progress on the running thread.
struct ProvisionalLink {
  ClassId owner, awaited;
  Instruction* place;
  Instruction unlinked;
};

// What the handlers share with the rest of the interpreter.
struct Machine {
  Runtime& runtime;
  Thread* thread = nullptr;
  // In ticks (see `ticks_of`). The thread's turn ends when it is negative.
  int32_t fuel = -1;
  HotSpot hot_spot = HotSpot::none;
  std::optional<Failure> native_failure;
  InterfaceCache interface_cache;
  std::vector<ProvisionalLink> provisional_links;

  [[nodiscard]] bool has_provisional_links(const InterpretedCode& code) const;
  void undo_provisional_links();
  // Undoes those that do not hold for the running thread, and forgets those that now hold for ever.
  void settle_provisional_links();
};

// Runs the thread's instructions until its fuel is spent or one needs its slow path.
void execute(Machine& machine);

}  // namespace glassjar
