// Each handler is written once and dispatched in one of two ways: natively each ends by jumping to the next, and in
// wasm, whose indirect calls are checked, all are cases of one switch.
#include "interpreter/call_handlers.h"
#include "interpreter/object_handlers.h"
#include "interpreter/value_handlers.h"

namespace glassjar {
namespace {

using handlers::Cursor;
using handlers::Flow;
using Handler = Flow (*)(Cursor&);

[[gnu::always_inline]] inline void stop(const Cursor& at) {
  at.save();
  at.machine->fuel = at.fuel;
}

}  // namespace

#if defined(__wasm__) || __has_feature(address_sanitizer)

namespace handlers {

static void run(Cursor at) {
  while (true) {
    switch (at.pc->operation) {
#define OPERATION(name, slow, ...)                 \
  case Operation::name:                            \
    if (__VA_ARGS__(at) == Flow::go_on) [[likely]] \
      continue;                                    \
    return stop(at);
#include "interpreter/operations.def"
#undef OPERATION
    }
    std::unreachable();
  }
}

}  // namespace handlers

#else

namespace handlers {
namespace {

using Step = __attribute__((preserve_none)) void (*)(Instruction*, Slot*, uint8_t*, Frame*, Runtime*, Machine*, int32_t,
                                                     const void*);

template <Handler kHandler>
__attribute__((preserve_none)) void step(Instruction* pc, Slot* slots, uint8_t* arena, Frame* frame, Runtime* runtime,
                                         Machine* machine, int32_t fuel, const void* steps) {
  Cursor at{pc, slots, arena, frame, runtime, machine, fuel};
  if (kHandler(at) == Flow::leave) [[unlikely]]
    return stop(at);
  [[clang::musttail]] return static_cast<const Step*>(steps)[std::to_underlying(at.pc->operation)](
      at.pc, at.slots, at.arena, at.frame, runtime, machine, at.fuel, steps);
}

constexpr std::array<Step, kSlowPaths.size()> kSteps = {
#define OPERATION(name, slow, ...) &step<__VA_ARGS__>,
#include "interpreter/operations.def"
#undef OPERATION
};

void run(Cursor at) {
  kSteps[std::to_underlying(at.pc->operation)](at.pc, at.slots, at.arena, at.frame, at.runtime, at.machine, at.fuel,
                                               kSteps.data());
}

}  // namespace
}  // namespace handlers

#endif

void execute(Machine& machine) {
  Frame* const frame = machine.thread->stack.top;
  // Through a pointer, so that the loop is not inlined into one that seldom returns: a wasm engine swaps in a
  // function's optimised code only when it is next called.
  void (*volatile const run)(Cursor) = handlers::run;
  run({frame->pc, frame->slots, machine.runtime.heap.base(), frame, &machine.runtime, &machine, machine.fuel});
}

}  // namespace glassjar
