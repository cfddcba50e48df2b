#pragma once

#include <forward_list>
#include <optional>
#include <vector>

#include "jit/runtime/helpers.h"
#include "trace/recorder/compiler_decision.h"

namespace glassjar::jit {

// What a compiled function takes for granted. It is thrown away when any of it stops being true.
struct Assumptions {
  struct NoOverride {
    ClassId within;
    const Method* method;
  };
  struct Target {
    uint32_t call_site;  // among those that Units watches
    Cell handle;
  };

  std::vector<ClassId> classes;       // stay loaded
  std::vector<ClassId> initializing;  // are being initialised by the thread that runs the code
  std::vector<const Code*> bodies;    // keep their instructions
  std::vector<NoOverride> no_overrides;
  std::vector<Target> targets;
  std::vector<Cell> objects;  // stay alive; the code reads these weak cells
};

struct Root;

// One compiled function.
struct Unit {
  enum class State : uint8_t {
    current,
    replaced,  // it is still right, and may still be running
    invalid,
  };

  Root* root;  // only while it is current
  State state = State::current;
  uint32_t place = 0;    // in the function table
  uint32_t adapter = 0;  // the place of the function through which the interpreter calls it
  uint32_t weight = 0;   // of its shadow frame, in bytes
  uint32_t size = 0;     // in nodes
  uint32_t locks = 0;    // that the frame holds at the head of the loop
  bool records = false;  // the trace's events, where later code only counts them
  uint32_t surprises = 0, polls = 0;
  Assumptions assumptions;
  std::vector<CompilerDecision> decisions;

  // What the code names by address.
  std::forward_list<Position> positions;
  std::forward_list<Exit> exits;
  std::forward_list<DispatchTable::Row> dispatch_rows;
  std::forward_list<CounterCache> counter_caches;
};

// Where compiled code can begin: the start of a method, or the head of one of its loops.
struct Root {
  InterpretedCode* code;
  ClassId owner;
  std::optional<uint32_t> loop_head;
  Unit* unit = nullptr;
  uint32_t generation = 0;  // how often it has been compiled
  uint32_t visits = 0;
  uint32_t locks = 0;                    // as last seen at the loop's head
  std::vector<CompilerDecision> guards;  // of its last unit; only their sites and their receivers' number still count
  bool is_queued = false;
  bool is_refused = false;
};

}  // namespace glassjar::jit
