#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// A paused program's frames and static fields, and the objects that they reach. Text is printable UTF-8.
namespace glassjar::debug {

inline constexpr uint32_t kNoObject = UINT32_MAX;
// Of a collection that wraps one which cannot be read.
inline constexpr uint32_t kUnknownSize = UINT32_MAX;

// A field or an array's element, in terms that hold in every run which reaches the same moment.
struct Location {
  bool is_static = false;
  uint32_t holder = 0;  // among the snapshot's objects, or its statics
  uint32_t offset = 0;
  char type = 0;  // the first character of its descriptor
};

// Neither member is set if compiled code had no more use for the value, and let it go.
struct HeapValue {
  std::string text;             // a primitive's, or "null"
  uint32_t object = kNoObject;  // among the snapshot's
};

// Of a local, an operand or a field.
struct Declaration {
  enum class Role : uint8_t {
    plain,
    captured,  // by a lambda or a local class
    outer,     // the enclosing instance
    internal,  // how the library, or javac, does its job
  };

  std::string name;        // empty where the class file gives none
  std::string descriptor;  // "L" for a reference of unknown type, and empty for a subroutine's return address
  std::string signature;   // the generic type, if there is one; nothing has checked it
  std::string owner;       // the class that declares a field
  uint32_t place = 0;      // a local's slot, an operand's height or a field's offset
  Role role = Role::plain;
  bool is_link = false;  // a field for another node of the program's own list or tree, or for several
};

struct HeapVariable {
  Declaration declaration;
  HeapValue value;
};

struct HeapClass {
  enum class Kind : uint8_t {
    instance,
    lambda,
    array,
    value,  // a string, a box, a constant of an enum or a class: its text says all
    text,   // a string builder
    list,
    set,
    map,
  };

  std::string name;         // "Dog" or "int[]"; for a lambda, its interface
  std::string description;  // the method that a lambda runs, or what an anonymous class extends
  Kind kind = Kind::instance;
  bool in_program = false;
  char element_type = 0;            // of an array: the first character of a descriptor
  std::vector<Declaration> fields;  // of an instance, from the topmost class down
};

struct HeapObject {
  uint32_t type = 0;     // among the snapshot's classes
  uint32_t number = 0;   // as in "Dog #1"; 0 if the trace has yet to mention it
  uint32_t address = 0;  // valid until the paused VM runs on
  std::string text;      // of a value or a string builder
  uint32_t size = 0;     // of an array, a collection or a string
  bool is_read = false;  // or else reading stopped before its fields and elements
  std::vector<HeapValue> fields;
  std::vector<HeapValue> elements;  // the first ones, if there are many; a map has each key before its value
};

struct HeapFrame {
  std::string method;  // "Cat.feed(int)"
  int32_t line = -1;
  uint32_t bci = 0;
  bool has_names = false;  // so a local that has none is javac's own, or out of scope
  std::vector<HeapVariable> locals;
  std::vector<HeapVariable> operands;  // from the bottom up
};

struct StaticFields {
  std::string owner;
  uint32_t address = 0;  // of the class's mirror
  std::vector<HeapVariable> fields;
};

struct TableSlot {
  std::string method;  // "Animal.say(String)"
  bool in_program = false;
};

struct HeapSnapshot {
  std::vector<HeapFrame> frames;    // innermost first
  std::optional<HeapFrame> callee;  // a method that is not traced, which the innermost frame has just called
  std::vector<StaticFields> statics;
  std::vector<HeapClass> classes;
  std::vector<HeapObject> objects;
  // Of the call that the innermost frame is about to make, or has just made, or else of that frame's own.
  uint32_t receiver = kNoObject;
  bool is_before_call = false;
  std::vector<TableSlot> table;  // of the receiver's class
  uint32_t collections = 0;      // so far: each may have moved objects

  [[nodiscard]] uint32_t address_of_holder(const Location& location) const {
    return location.is_static ? statics.at(location.holder).address : objects.at(location.holder).address;
  }
};

}  // namespace glassjar::debug
