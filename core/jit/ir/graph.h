#pragma once

#include <deque>
#include <memory_resource>
#include <span>
#include <vector>

#include "heap/layout.h"
#include "jit/ir/type.h"
#include "jit/runtime/exit.h"
#include "jit/wasm/opcodes.h"

// The compiler's form of a method, with all that it inlines: blocks of typed values, each assigned once. It is close to
// wasm, and adds what the engine cannot know: which loads and stores may meet, what class an object has, and how to
// hand the frames back to the interpreter.
namespace glassjar {
struct Class;
}

namespace glassjar::jit {

using wasm::Op;
struct Block;
struct Node;

enum class Kind : uint8_t {
  // These two are in no block, and are spelled out at each use.
  constant,  // `bits`
  object,    // the one that was at `bits` when the code was compiled

  parameter,   // number `bits`
  phi,         // an input for each predecessor
  operation,   // `op` on the inputs
  load,        // `op` at base + (index << `shift`) + `bits`; the index is optional
  allocate,    // `bits` bytes, or its input's, of `klass`; leaves if the nursery is full
  has_thrown,  // whether the call just before it has ended abruptly
  caught,      // that call's exception

  store,   // as a load, with the value as its first input
  guard,   // leaves unless its condition holds
  anchor,  // before a loop: lends its snapshot to the checks that are moved there
  enter,   // leaves if the stack or the fuel is spent
  poll,    // leaves if the fuel is spent and there is no more to be had
  spend,   // takes `bits` from the fuel, or as much of its input as is there
  helper,  // calls the VM's function `bits`, which neither collects nor looks at the stack
  call,    // calls Java: the function in its last input or, if `bits` is set, this very one

  // One of these ends each block.
  jump,
  branch,     // to the first successor if its condition holds
  table,      // by `Block::cases`
  finish,     // returns
  propagate,  // returns abruptly, with the exception already in the Context
  leave,
};

// Accesses in different locations never meet. A field's location is its Field's address.
using Location = uintptr_t;
namespace location {
inline constexpr Location kFixed = 0;     // never changes
inline constexpr Location kVolatile = 1;  // may have changed at any time
inline constexpr Location kCounter = 2;   // of the trace
// By the first character of a descriptor.
constexpr Location of_elements(char type) { return static_cast<Location>(type); }
constexpr bool is_primitive_element(Location place) { return place >= 'B' && place <= 'S' && place != 'L'; }
}  // namespace location

enum class Effect : uint8_t { none, primitive_elements, anything };

// Holds if the value is not zero, or with `is_negated` if it is.
struct Condition {
  Node* value;
  bool is_negated = false;

  Condition operator!() const { return {value, !is_negated}; }
};

// A reference is null or an instance of `klass`.
struct Bound {
  const Class* klass = nullptr;
  bool is_exact = false;
};

// What the interpreter needs to carry on at some instruction.
struct Snapshot {
  struct Entry {
    Node* value;
    uint32_t place;            // a slot, counted from the outermost frame's first, or an offset in `holder`
    Node* holder = nullptr;    // an object that was never allocated
    Op store = Op::i32_store;  // of such an object's field
  };

  const Position* position = nullptr;
  std::vector<Entry> entries;
  std::vector<Node*> objects;    // never allocated
  uint32_t ticks = 0;            // that have passed, but are not yet taken from the fuel
  const Code* callee = nullptr;  // of a call, if it is known
  Cause cause = Cause::surprise;
  uint32_t mark = 0;  // for each pass's own use
};

struct Fact;

struct Node {
  Kind kind;
  Type type = Type::none;
  Op op = Op::unreachable;
  uint8_t shift = 0;
  Effect effect = Effect::none;     // of a helper, or of a store to no one location
  bool is_negated : 1 = false;      // of a guard's or a branch's condition
  bool is_range_check : 1 = false;  // of a guard
  bool needs_barrier : 1 = false;   // of a store
  bool is_caught : 1 = false;       // of a call: `has_thrown` follows
  bool is_non_null : 1 = false;
  bool is_virtual : 1 = false;    // of an allocation that was taken away
  bool is_folded : 1 = false;     // into the one expression that uses it
  uint8_t stable_dimensions = 0;  // of an array whose elements are set once
  uint64_t bits = 0;
  Location location = location::kFixed;  // the builder also keeps an allocation's era here, and a phi's slot
  std::span<Node*> inputs;
  Snapshot* snapshot = nullptr;
  // Of a reference. Of a test with a `subject`: what that is, if the test holds.
  Bound bound;
  Node* subject = nullptr;  // also a new array's length, and the object whose getClass() this is
  float probability = 1;    // that a branch's condition holds

  Block* block = nullptr;
  Node* replacement = nullptr;
  Fact* facts = nullptr;
  uint32_t id = 0;    // in the order of making
  uint32_t mark = 0;  // for each pass's own use

  [[nodiscard]] bool is_constant() const { return kind == Kind::constant; }
  [[nodiscard]] bool floats() const { return kind <= Kind::object; }
  // Of an integer constant.
  [[nodiscard]] int64_t number() const {
    return type == Type::i64 ? static_cast<int64_t>(bits) : static_cast<int32_t>(bits);
  }
  [[nodiscard]] bool is(Op wanted) const { return kind == Kind::operation && op == wanted; }
  [[nodiscard]] Condition condition() const { return {inputs[0], is_negated}; }
  // Of a load or a store.
  [[nodiscard]] std::span<Node*> address() const { return inputs.subspan(kind == Kind::store ? 1 : 0); }
  [[nodiscard]] Node* base() const { return address()[0]; }
  [[nodiscard]] Node* index() const { return address().size() > 1 ? address()[1] : nullptr; }
};

// An edge never leads from a block with several successors to one with several predecessors. A loop is entered only
// at its header, and there only from the header's first predecessor.
struct Block {
  std::vector<Node*> phis, nodes;
  Node* end = nullptr;
  std::vector<Block*> predecessors, successors;
  std::vector<uint32_t> cases;  // a successor's number for each value from 0, and then for all others
  Block* dominator = nullptr;
  uint32_t depth = 0;   // in the tree of dominators
  uint32_t index = 0;   // in Graph::blocks
  float frequency = 1;  // an estimate, for each run of the function
  bool is_header = false;

  [[nodiscard]] bool is_loop() const { return is_header && predecessors.size() > 1; }
  [[nodiscard]] bool dominates(const Block& other) const;
  // From the predecessors that come before it.
  void find_dominator();
};

class Graph {
 public:
  Node* add(const Node& node, std::span<Node* const> inputs = {});
  void add_input(Node& node, Node* input);
  Node* constant(Type type, uint64_t bits);
  Block* add_block() { return &all_blocks_.emplace_back(); }
  Snapshot* add_snapshot(Snapshot snapshot) { return &snapshots.emplace_back(std::move(snapshot)); }
  [[nodiscard]] uint32_t node_count() const { return node_count_; }
  std::pmr::memory_resource& arena() { return arena_; }

  // Phis, nodes and ends, in order.
  template <typename Visitor>
  void for_each_node(Visitor visit) const {
    for (const Block* block : blocks) {
      for (Node* phi : block->phis) visit(*phi);
      for (Node* node : block->nodes) visit(*node);
      visit(*block->end);
    }
  }
  void clear_marks();
  // After blocks have been put in.
  void find_dominators();

  Signature signature;
  std::vector<Block*> blocks;  // each after its predecessors, but for the jumps back to a header
  std::deque<Snapshot> snapshots;

 private:
  std::pmr::monotonic_buffer_resource arena_{32 << 10};
  std::deque<Block> all_blocks_;
  std::array<Node*, 64> recent_constants_{};
  uint32_t node_count_ = 0;
};

inline Node* resolved(Node* node) {
  while (node->replacement != nullptr) node = node->replacement;
  return node;
}

inline bool are_same(const Node* one, const Node* other) {
  return one == other || (one != nullptr && other != nullptr && one->floats() && one->kind == other->kind &&
                          one->type == other->type && one->bits == other->bits);
}

}  // namespace glassjar::jit
