#pragma once

#include "jit/build/builder.h"

namespace glassjar::jit {

// Goes through the instructions of one frame, outermost or inlined, along the ways that the interpreter has taken. It
// starts from linked instructions, and leaves wherever a handler would take its slow path.
class Walker : public Activation {
 public:
  // `returns` is where an inlined method's results go.
  Walker(Builder& out, Activation frame, Join* returns);

  // From the first block of the order.
  void walk(const BlockOrder& order);

  [[nodiscard]] Node* read(uint32_t slot, Type type) const;
  void write(uint32_t slot, Node* value);
  // Gives the present instruction its result, if it can be reached.
  void finish(Node* value);

  // These end the way.
  void go_to(uint32_t target);
  // False if the handler comes too early in the order.
  [[nodiscard]] bool can_enter_handler(uint32_t handler) const;
  void enter_handler(uint32_t handler, Node* exception);

  [[nodiscard]] const FlowGraph::Block& present_block() const { return flow->blocks()[flow->block_of(index)]; }
  [[nodiscard]] Walker* calling_walker() const { return static_cast<Walker*>(caller); }

  Builder& out;
  MethodFacts& facts;

 private:
  struct Edge {
    std::vector<Node*> slots;
    uint32_t locks;
  };
  struct Target {
    std::vector<Path> paths;
    std::vector<Edge> edges;
    // Of a loop's header, once it is open. Its one edge then has the phis.
    Block* header = nullptr;
    float entry_frequency = 0;
  };

  void add_edge(uint32_t block, std::vector<Node*> values);
  [[nodiscard]] bool can_meet(const Edge& edge, const std::vector<Node*>& values, uint32_t held, uint32_t first) const;
  void enter_block(uint32_t block);
  void open_loop(uint32_t block);
  void close_loop(uint32_t block, const std::vector<Node*>& values);
  void leave_at(uint32_t target, const std::vector<Node*>& values, Cause cause);
  void build_instruction();
  void build_return();

  Join* returns_;
  const BlockOrder* order_ = nullptr;
  std::vector<Target> targets_;
};

// The whole of the unit's graph. False if it cannot be compiled.
bool build_graph(Compilation& compilation);

}  // namespace glassjar::jit
