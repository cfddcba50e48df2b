#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/sentence.h"

// Why a call ran the method it did, as data. Every label and sentence is printable.
namespace glassjar {

enum class Verdict : uint8_t {
  chosen,
  less_specific,
  later_phase,
  not_applicable,
  inaccessible,
  not_a_member,
  unknown,    // class files alone do not tell
  ambiguous,  // only in a call that does not compile
};

// A method of the called name.
struct Candidate {
  std::string method;  // "zoo.Dog.feed(I)V"
  std::string label;   // "Dog.feed(int)"
  Verdict verdict = Verdict::unknown;
  std::optional<int> phase;  // the first in which it applies: 1 strict, 2 boxing, 3 varargs
  Sentence reason;
};

// One class in a drawing of the hierarchy.
struct HierarchyLevel {
  struct Member {
    std::string label;  // "feed(int)"
    bool resolved = false;
    bool selected = false;
  };
  std::string label;
  bool is_interface = false;
  bool is_declared_type = false;  // the class that the instruction names
  bool is_receiver = false;
  bool searched = false;        // selection looked here
  std::vector<Member> members;  // its methods of the called name
};

struct HandleNode {
  std::string role;   // what it is to its parent: "test", "target"...; may be empty
  std::string label;  // "invokeStatic Greeter.greet(String)"
  std::string type;   // "(String)String"
  std::vector<HandleNode> parts;
};

// A row of a two-column table.
struct Fact {
  std::string name;
  Sentence value;
};

struct SeenReceiver {
  std::string label;
  uint64_t calls = 0;
};

enum class Stage : uint8_t { compile_time, link_time, run_time, prepare, link, invoke };

// Shown in the order of its fields. Most are empty in any one step.
struct Step {
  Stage stage = Stage::compile_time;
  std::string title;  // "Compile time: the signature"
  std::string rule;   // "JLS 15.12.2"
  std::vector<Sentence> sentences;
  std::vector<Candidate> candidates;
  std::vector<Fact> facts;
  std::vector<HierarchyLevel> hierarchy;  // the interfaces that matter, then the classes from Object down
  std::optional<HandleNode> handle;
  std::vector<SeenReceiver> receivers;  // at this site so far
};

enum class TrapKind : uint8_t {
  static_through_instance,
  overload_not_override,
  hidden_overload,
  remove_by_index,
  call_from_constructor,
  hidden_field,
  package_private,
  bridge_method,
  older_library,
};

struct Trap {
  TrapKind kind;
  Sentence text;
};

// Lines and columns count from 1, offsets from 0. Columns and offsets count UTF-16 units, as javac and editors do.
struct SourceRange {
  std::string file;  // as given to the compiler
  uint32_t line = 0, column = 0;
  uint32_t start = 0, end = 0;
};

struct Explanation {
  Sentence summary;
  std::vector<Step> steps;
  std::vector<Trap> traps;
  std::optional<SourceRange> source;  // the expression, when the program was compiled from source
};

// An event in one line.
struct Headline {
  std::string_view tag;  // a binding's name, "callback", "link" or "retarget"
  std::string call;      // "Animal.feed(int)"
  std::string target;    // "Dog.feed(int)", or the error's class
  std::string reason;    // "Dog overrides it"
  int32_t line = -1;
  bool failed = false;
};

// As the JSON trace has them: "less-specific", "compile-time", "hidden-field".
std::string_view name_of(Verdict verdict);
std::string_view name_of(Stage stage);
std::string_view name_of(TrapKind kind);

// The whole explanation as lines of plain text, each ending in a newline.
std::string to_text(const Explanation& explanation);

}  // namespace glassjar
