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

  // `type` is the first character of a descriptor.
  void append(std::string& text, char type, const Slot* slots);
  // Only the class and the number, as suits an object whose constructor has yet to run.
  void append_identity(std::string& text, Ref object);

  // These two give no object a number. The first returns false for one that has no text of its own, and the second 0.
  bool append_value(std::string& text, Object object);
  traced::Id number_of(Object object);
  [[nodiscard]] Runtime& runtime() const { return runtime_; }

 private:
  enum class Kind : uint8_t { unknown, plain, string, box, enumeration, mirror };
  struct Spelling {
    Kind kind = Kind::unknown;
    std::string name;
  };

  const Spelling& spelling_of(Object object);
  void append_object(std::string& text, Object object);

  Runtime& runtime_;
  ObjectIds numbers_;
  traced::Id last_number_ = 0;
  std::vector<Spelling> spellings_;  // by class id
};

}  // namespace glassjar
