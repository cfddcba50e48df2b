#include "jit/jit.h"

#include <algorithm>

#include "jit/build/natives.h"
#include "jit/build/walker.h"
#include "jit/passes/passes.h"
#include "jit/wasm/function_writer.h"

namespace glassjar {
namespace {

using namespace jit;

// A module costs the engine a fixed time, so a queued method waits for others until it has been missed this often.
constexpr uint32_t kMaxVisitsWhileQueued = 400;
constexpr size_t kMaxBatchSize = 32;
// After a loop's method is hot, the turns of that very loop. One that an inner loop's code has left for counts more.
constexpr uint32_t kLoopVisits = 200, kVisitsOfOuterLoop = 50;
// Before code that was too hopeful is compiled again. It doubles each time.
constexpr uint32_t kSurprises = 16, kMaxDoublings = 20;
constexpr uint32_t kCallsToShun = 8;
constexpr int32_t kCallsOfLoopingMethod = 16;

}  // namespace

Jit::Jit(Interpreter& interpreter, Tracer* tracer, CodeInstaller& installer)
    : runtime_(interpreter.machine().runtime),
      installer_(installer),
      context_(interpreter.machine(), tracer, installer),
      crossings_(interpreter, context_, units_, installer) {
  runtime_.compiled_frames = this;
  crossings_.on_exit = std::bind_front(&Jit::note_exit, this);
  units_.on_unloading = [this] {
    drop_roots([&](const Root& root) { return !runtime_.classes.all_classes()[root.owner]; });
    knowledge_.forget_unloaded();
  };
}

Jit::~Jit() { runtime_.compiled_frames = nullptr; }

template <typename Predicate>
void Jit::drop_roots(Predicate is_gone) {
  std::erase_if(queue_, [&](const Root* root) { return is_gone(*root); });
  std::erase_if(roots_, [&](const auto& entry) { return is_gone(*entry.second); });
  calls_to_shun_ = 0;
}

void Jit::forget(const InterpretedCode& code) {
  crossings_.revalidate();
  units_.forget(code);
  drop_roots([&](const Root& root) { return root.code == &code; });
  knowledge_.forget(code);
  crossings_.depart();
}

void Jit::log_summary() {
  if (runtime_.options.compiler_log != CompilerLog::none) write_log(runtime_, context_.statistics.report());
}

Root& Jit::root_at(InterpretedCode& code, uint32_t instruction) {
  std::unique_ptr<Root>& root = roots_[{&code, instruction}];
  if (!root)
    root = std::make_unique<Root>(&code, code.method->owner->id,
                                  instruction != kWholeMethod ? std::optional(instruction) : std::nullopt);
  return *root;
}

bool Jit::can_compile(const Root& root) const {
  const InterpretedCode& code = *root.code;
  if (root.is_refused || code.has_stops) return false;
  return code.shapes || is_leaf(context_, code) || code.entry->operation == Operation::construct_object;
}

Ref Jit::run_hot(HotSpot spot) {
  crossings_.revalidate();
  InterpretedCode& code = code_of(*context_.machine.thread->stack.top);
  return spot == HotSpot::call ? run_method(code) : run_loop(code);
}

Ref Jit::run_method(InterpretedCode& code) {
  code.call_heat = -1;
  if (calls_to_shun_ > 0) {
    --calls_to_shun_;
    if (std::ranges::contains(shunned_, &code)) return {};
  }
  if (code.compiled_function != 0 && code.shapes) return crossings_.enter(units_.at(code.compiled_function));
  // A native method is compiled only for the callers that find it in a table.
  if (Root& root = root_at(code, kWholeMethod); root.unit != nullptr || !can_compile(root)) {
    code.call_heat = Code::kUntilNextOffer;
  } else {
    request(root);
  }
  return {};
}

Ref Jit::run_loop(InterpretedCode& code) {
  const Thread& thread = *context_.machine.thread;
  code.loop_heat = -1;
  // A method that is called again and again is better compiled whole, and its present call may soon be over.
  if (code.call_heat >= 0 && code.call_heat <= Code::kCallsUntilHot - kCallsOfLoopingMethod) {
    code.call_heat = -1;
    code.loop_heat = Code::kLoopsUntilHot;
    return {};
  }
  Root& root = root_at(code, static_cast<uint32_t>(thread.stack.top->pc - code.entry));
  root.locks = static_cast<uint32_t>(std::ranges::count(thread.locks, thread.stack.depth(), &HeldLock::depth));
  if (root.unit != nullptr) return root.unit->locks == root.locks ? crossings_.enter(*root.unit) : Ref{};
  if (!can_compile(root)) {
    code.loop_heat = Code::kUntilNextOffer;
  } else if (++root.visits >= kLoopVisits || runtime_.options.compile_at_first_call) {
    request(root);
  }
  return {};
}

void Jit::request(Root& root) {
  if (!std::exchange(root.is_queued, true)) queue_.push_back(&root);
  if (++visits_while_queued_ >= kMaxVisitsWhileQueued || queue_.size() >= kMaxBatchSize ||
      runtime_.options.compile_at_first_call)
    compile_queue();
}

// Code that is given up is compiled again when the interpreter next offers it, by which time that has seen what is new.
void Jit::note_exit(const Exit& exit, Cause cause) {
  Unit& unit = *exit.unit;
  const Position& position = *exit.position;
  const auto instruction = static_cast<uint32_t>(position.instruction - position.code->entry);
  if (cause == Cause::outer_loop)
    root_at(const_cast<InterpretedCode&>(*position.code), instruction).visits += kVisitsOfOuterLoop;
  const bool could_be_handled = cause == Cause::exception && !context_.is_recording();
  if (cause != Cause::surprise && cause != Cause::moved_check && !could_be_handled) return;
  if (cause == Cause::surprise) {
    shunned_ = unit.assumptions.bodies;
    calls_to_shun_ = kCallsToShun;
  }
  if (unit.state != Unit::State::current) return;
  const uint32_t patience = (runtime_.options.compile_at_first_call ? 1 : kSurprises)
                            << std::min(unit.root->generation - 1, kMaxDoublings);
  if (cause == Cause::moved_check) {
    knowledge_.of(*position.code).timid_loops.push_back(instruction);
  } else if (++unit.surprises < patience) {
    return;
  }
  if (runtime_.options.compiler_log == CompilerLog::decisions) {
    write_log(runtime_,
              fmt::format("[jit] {}: given up after {} in {} at {}\n", name_of(*unit.root), Statistics::name_of(cause),
                          name_of(*position.code->method), position.code->bci_at(position.instruction)));
  }
  units_.retire(unit, Unit::State::replaced);
}

std::unique_ptr<Unit> Jit::compile(Root& root) {
  auto unit = std::make_unique<Unit>(&root);
  unit->records = context_.is_recording();
  Compilation compilation{context_, knowledge_, units_, stubs_, *unit};
  if (!can_compile(root) || !build_graph(compilation)) return nullptr;
  clean_up(compilation.graph);
  replace_scalars(compilation);
  optimize_loops(compilation);
  for (const Block* block : compilation.graph.blocks) unit->size += static_cast<uint32_t>(block->nodes.size());
  if (!write_function(compilation)) return nullptr;

  if (!root.loop_head && root.code->shapes) knowledge_.of(*root.code).compiled_size = unit->size;
  Statistics& statistics = context_.statistics;
  ++(root.loop_head ? statistics.loops : statistics.methods);
  if (root.generation++ > 0) ++statistics.recompiled;
  return unit;
}

void Jit::compile_queue() {
  const Statistics::Stay compiling(context_.statistics, Statistics::Part::compiler);
  visits_while_queued_ = 0;
  wasm::Module module;
  stubs_.begin(module);
  std::vector<std::unique_ptr<Unit>> made;
  for (Root* root : std::exchange(queue_, {})) {
    root->is_queued = false;
    std::unique_ptr<Unit> unit = compile(*root);
    root->is_refused = !unit;
    if (unit) made.push_back(std::move(unit));
  }
  const wasm::Bytes bytes = module.encode();
  ++context_.statistics.modules;
  context_.statistics.wasm_bytes += bytes.size();
  const Statistics::Stay installing(context_.statistics, Statistics::Part::engine);
  installer_.install(bytes);
  for (std::unique_ptr<Unit>& unit : made) units_.add(std::move(unit));
}

}  // namespace glassjar
