#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "classfile/class_file.h"
#include "verify/progress.h"

namespace glassjar {

// What the verifier asks about other classes, by name, as the verified class's loader sees them. An empty answer
// means that loading failed or must wait: verification then stops, and the caller may start it again.
class ClassHierarchy {
 public:
  virtual ~ClassHierarchy() = default;

  struct Facts {
    bool is_interface;
    std::string_view super_name;  // empty for java/lang/Object
  };
  // Loads `name`.
  virtual std::optional<Facts> facts(std::string_view name) = 0;
  // Loads both. Whether `ancestor` is `name` or one of its superclasses.
  virtual std::optional<bool> is_subclass(std::string_view name, std::string_view ancestor) = 0;
  // Loads both. Their nearest common superclass.
  virtual std::optional<std::string_view> common_superclass(std::string_view first, std::string_view second) = 0;
  // Whether `owner` is a superclass of the verified class, and the member that a lookup from it finds is protected
  // and declared in another run-time package (JVMS 4.10.1.8).
  virtual std::optional<bool> is_protected_elsewhere(std::string_view owner, std::string_view name,
                                                     std::string_view descriptor) = 0;
};

struct VerifyFailure {
  std::string_view error_class;  // empty when the hierarchy gave no answer
  std::string message;
};

// JVMS 4.10, with the static constraints of 4.9.
std::expected<void, VerifyFailure> verify_class(const ClassFile& file, ClassHierarchy& hierarchy);
std::expected<void, VerifyFailure> verify_class(const ClassFile& file, ClassHierarchy& hierarchy,
                                                VerifyProgress& progress);

}  // namespace glassjar
