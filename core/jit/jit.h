#pragma once

#include <map>
#include <vector>

#include "interpreter/interpreter.h"
#include "jit/build/method_facts.h"
#include "jit/runtime/crossings.h"
#include "jit/wasm/stubs.h"

namespace glassjar {

// Compiles hot methods and loops to wasm, in batches, and runs them.
//   build/    register code and the interpreter's profile to a graph, inlining as it goes
//   ir/       that graph
//   passes/   takes allocations out of it, and work out of its loops
//   wasm/     the graph to a function
//   runtime/  what compiled code calls, and how the interpreter takes over from it
class Jit final : public HotCodeRunner, public CompiledFrames {
 public:
  Jit(Interpreter& interpreter, Tracer* tracer, CodeInstaller& installer);
  ~Jit() override;

  Ref run_hot(HotSpot spot) override;
  void begin_turn() override { crossings_.begin_turn(); }
  bool may_go_on() override { return crossings_.may_go_on(0); }
  void forget(const InterpretedCode& code) override;
  void visit_references(const std::function<void(Ref&)>& visit) override {
    crossings_.shadow_stack().visit_references(visit);
  }

  // For -Xlog:jit.
  void log_summary();

 private:
  using RootKey = std::pair<const Code*, uint32_t>;
  static constexpr uint32_t kWholeMethod = UINT32_MAX;

  jit::Root& root_at(InterpretedCode& code, uint32_t instruction);
  [[nodiscard]] bool can_compile(const jit::Root& root) const;
  Ref run_method(InterpretedCode& code);
  Ref run_loop(InterpretedCode& code);
  void request(jit::Root& root);
  void compile_queue();
  std::unique_ptr<jit::Unit> compile(jit::Root& root);
  void note_exit(const jit::Exit& exit, jit::Cause cause);
  template <typename Predicate>
  void drop_roots(Predicate is_gone);

  Runtime& runtime_;
  CodeInstaller& installer_;
  jit::Context context_;
  jit::Knowledge knowledge_{runtime_};
  jit::Units units_{context_, installer_};
  jit::Stubs stubs_{context_, units_};
  jit::Crossings crossings_;
  ankerl::unordered_dense::map<RootKey, std::unique_ptr<jit::Root>> roots_;
  std::vector<jit::Root*> queue_;
  uint32_t visits_while_queued_ = 0;
  // After a surprise, the interpreter must see for itself what the inlined methods do.
  std::vector<const Code*> shunned_;
  uint32_t calls_to_shun_ = 0;
};

}  // namespace glassjar
