#pragma once

#include <bit>
#include <type_traits>

#include "jit/build/known_memory.h"
#include "jit/compilation.h"
#include "jit/ir/writer.h"

namespace glassjar::jit {

// One Java frame of the function that is being built.
struct Activation {
  const InterpretedCode& code;
  const FlowGraph* flow;  // none for a native method
  Activation* caller = nullptr;
  const Snapshot* call = nullptr;  // the callers, as they wait for this one
  uint32_t base = 0;
  // A long or a double is in its first slot, and the second is null.
  std::vector<Node*> slots = std::vector<Node*>(code.frame_slots);
  uint32_t locks = 0;
  uint32_t index = 0;  // of the present instruction

  [[nodiscard]] Instruction& instruction() const { return code.entry[index]; }
};

// What is known on one way through the code.
struct Path {
  Block* block = nullptr;
  KnownMemory memory;
  // A failed check goes back to the first check since the last side effect, and the interpreter does the rest again.
  // So many checks share one exit.
  Snapshot* checkpoint = nullptr;
  uint32_t pending_ticks = 0;    // not yet taken from the fuel
  uint32_t unchecked_ticks = 0;  // since the fuel was last looked at
  uint32_t era = 0;              // objects allocated in it are still young
  bool is_doomed = false;        // a check on it is sure to fail
};

// Writes what Java's instructions are made of: checks, accesses and calls of helpers.
class Builder : public Writer {
 public:
  explicit Builder(Compilation& compilation) : Writer(compilation.graph), compilation(compilation) {}

  // Of `frame`, before its present instruction or during its call.
  Snapshot* snapshot(const Activation& frame, bool is_in_call);
  Snapshot* checkpoint();
  Node* guard(Condition condition);
  void leave();
  void leave_here(Cause cause);
  void has_effect() { path.checkpoint = nullptr; }
  // A collection may have happened, and anything may have been written.
  void begin_era();

  void tick(uint32_t count);
  void spend_ticks();
  void poll(Kind kind = Kind::poll);

  Node* object(Ref reference);
  Node* load(const Access& access);
  void store(const Access& access, Node* value, Effect effect = Effect::none);
  // The VM's own memory.
  Node* load_word(const void* address, Type type = Type::i32) { return load_word(i32(0), address_of(address), type); }
  Node* load_word(Node* address, uint32_t offset, Type type = Type::i32);
  void store_word(const void* address, Node* value);

  template <typename Returned, typename... Parameters>
  Node* call_helper(Returned (*helper)(Parameters...), std::array<Node*, sizeof...(Parameters)> arguments,
                    Effect effect = Effect::none) {
    constexpr Type kResult = std::is_same_v<Returned, double> ? Type::f64 : Type::i32;
    return call_helper(reinterpret_cast<const void*>(helper), std::is_void_v<Returned> ? Type::none : kResult,
                       arguments, effect);
  }
  Node* call_helper(const void* helper, Type result, std::span<Node* const> arguments, Effect effect);
  Node* address(const void* pointer) { return i32(address_of(pointer)); }

  // Ways part and meet.
  Path take_path();
  void follow(Path other);
  // Follows the way on which it holds, and returns the other.
  Path fork(Condition condition, float probability);
  void merge(std::span<Path> paths);
  // Of a value for each of the paths that have just been merged.
  Node* phi(std::span<Node* const> values);

  Compilation& compilation;
  Context& context = compilation.context;
  Runtime& runtime = compilation.runtime;
  Activation* top = nullptr;
  Path path;

 private:
  uint32_t last_era_ = 0;
  ankerl::unordered_dense::map<uint32_t, Node*> objects_;
};

// Where the ways of one instruction meet again, each with its result.
class Join {
 public:
  explicit Join(Builder& out) : out_(out) {}

  // Does nothing where nothing can be reached.
  void arrive(Node* value = nullptr);
  // Null if there is no result, or no way has arrived.
  Node* finish();

 private:
  Builder& out_;
  std::vector<Path> paths_;
  std::vector<Node*> values_;
};

// A value that can be had in a quick way if the condition holds, as it nearly always does.
template <typename Quick, typename Slow>
Node* choose(Builder& out, Condition is_quick, Quick quick, Slow slow) {
  constexpr float kNearlyAlways = 0.99F;
  if (const auto known = out.truth(is_quick)) return *known ? quick() : slow();
  Join join(out);
  Path other = out.fork(is_quick, kNearlyAlways);
  join.arrive(quick());
  out.follow(std::move(other));
  join.arrive(slow());
  return join.finish();
}

}  // namespace glassjar::jit
