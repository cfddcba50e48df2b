#pragma once

#include <string>
#include <vector>

#include "trace/recorder/object_ids.h"

namespace glassjar {

// Spells values for people, without running any Java: 65, 'A', "text", Integer 5, Color.RED, Dog #1, int[3] #2.
// An object keeps its number for as long as it lives. The text is printable, so it holds no tab or line break.
class ValueSpeller {
 public:
  explicit ValueSpeller(Runtime& runtime) : runtime_(runtime), numbers_(runtime.heap) {}

  // If it has neither a number nor a text of its own. One whose constructor has yet to run always gets one.
  void give_number(Ref object, bool is_under_construction = false);

  // The rest give no object a number, so that looking changes nothing. `type` is the first character of a descriptor.
  void append(std::string& text, char type, const Slot* slots);
  // Only the class and the number.
  void append_identity(std::string& text, Ref object);
  // False for an object that has no text of its own.
  bool append_value(std::string& text, Object object);
  // 0 if it has none.
  traced::Id number_of(Object object);
  [[nodiscard]] traced::Id numbers_given() const { return last_number_; }
  // Null once it has been collected.
  Ref object_numbered(traced::Id number);
  [[nodiscard]] Runtime& runtime() const { return runtime_; }

 private:
  enum class Kind : uint8_t { unknown, plain, string, box, enumeration, mirror };
  struct Spelling {
    Kind kind = Kind::unknown;
    std::string name;
  };

  const Spelling& spelling_of(Object object);
  bool has_own_text(Object object);
  void append_object(std::string& text, Object object);

  Runtime& runtime_;
  ObjectIds numbers_;
  traced::Id last_number_ = 0;
  std::vector<Spelling> spellings_;  // by class id
};

}  // namespace glassjar
