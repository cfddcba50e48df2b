#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/compile_time/candidate.h"
#include "explain/traps/trap.h"
#include "text/message.h"

// Why a call ran the method it did, as data. Every label and sentence is printable.
namespace glassjar {

// One class in a drawing of the hierarchy.
struct HierarchyLevel {
  struct Member {
    std::string label;  // "feed(int)"
    bool resolved = false;
    bool selected = false;
    bool is_overload = false;  // it has other parameters than the call
  };
  std::string label;
  bool is_interface = false;
  bool is_declared_type = false;  // the class that the instruction names
  bool is_receiver = false;
  bool searched = false;        // selection looked here
  std::vector<Member> members;  // its methods of the called name
};

// What one call did with a part of a handle.
enum class Course : uint8_t { unknown, ran, not_taken };

struct HandleNode {
  std::string role;   // what it is to its parent: "test", "target"...; may be empty
  std::string label;  // "invokeStatic Greeter.greet(String)"
  std::string type;   // "(String)String"
  std::vector<HandleNode> parts;
  Course course = Course::unknown;
};

// A row of a two-column table.
struct Fact {
  Message name;
  Message value;
};

struct SeenReceiver {
  std::string label;
  uint64_t calls = 0;
};

enum class Stage : uint8_t { compile_time, link_time, run_time, prepare, link, invoke, compiler };

// Shown in the order of its fields. Most are empty in any one step.
struct Step {
  Stage stage = Stage::compile_time;
  Message title;     // "Compile time: the signature"
  std::string rule;  // "JLS 15.12.2"
  std::vector<Message> sentences;
  std::vector<Candidate> candidates;
  std::vector<Fact> facts;
  std::vector<HierarchyLevel> hierarchy;  // the interfaces that matter, then the classes from Object down
  std::optional<HandleNode> handle;
  std::vector<SeenReceiver> receivers;  // at this site so far

  // What this step decided, in one sentence that can lead the explanation. None if it had no real choice to make.
  std::optional<Message> answer;
  bool folded = false;  // it decided nothing, so it is shown only on request
};

// Lines and columns count from 1, offsets from 0. Columns and offsets count UTF-16 units, as javac and editors do.
struct SourceRange {
  std::string file;  // as given to the compiler
  uint32_t line = 0, column = 0;
  uint32_t start = 0, end = 0;
};

struct Explanation {
  Message summary;
  std::vector<Step> steps;
  std::vector<Trap> traps;
  std::optional<SourceRange> source;  // the expression, when the program was compiled from source
  std::vector<Message> also;          // what else decided the call, said right after the summary
  std::string
      call;  // what is explained: "pet.feed(1)", or without source "Animal.feed(int)". Empty for what is no call.
};

// An event in one line.
struct Headline {
  std::string_view tag;  // a binding's name, or that of another event of the JSON trace
  std::string call;      // "Animal.feed(int)"
  std::string target;    // "Dog.feed(int)", or the error's class
  std::string reason;    // "Dog overrides it"
  int32_t line = -1;
  bool failed = false;
  std::optional<Message> added_for;  // the construct, if javac added the call
};

// What the compiler did with a call.
struct DecisionText {
  Message treatment, ground;  // a sentence each
  Message brief;              // "inlined: no loaded class overrides it"
};

// As the JSON trace has it: "compile-time".
std::string_view name_of(Stage stage);

enum class Folding : uint8_t { folded, unfolded };

// The explanation as lines of plain text, each ending in a newline.
std::string to_text(const Explanation& explanation, Folding folding = Folding::folded);

}  // namespace glassjar
