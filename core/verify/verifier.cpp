#include "verify/verifier.h"

#include "verify/method_under_check.h"

namespace glassjar {
namespace {

std::expected<void, VerifyFailure> verify_by(Technique technique, const ClassFile& file, ClassHierarchy& hierarchy) {
  Verdict verdict(file, technique);
  TypeSystem types(file, hierarchy, verdict);
  for (const MethodInfo& method : file.methods) {
    if (!method.code) continue;
    const CodeMap map(*method.code);
    const MethodUnderCheck subject{file, method, *method.code, map, types, verdict};
    verdict.enter(method);
    if (technique == Technique::type_checking) {
      check_types(subject);
    } else {
      infer_types(subject);
    }
    if (verdict.has_failed()) return std::unexpected(verdict.failure());
  }
  return {};
}

}  // namespace

std::expected<void, VerifyFailure> verify_class(const ClassFile& file, ClassHierarchy& hierarchy) {
  if (file.major_version >= kJava6) {
    auto checked = verify_by(Technique::type_checking, file, hierarchy);
    // Version 50 introduced stack maps, and forgives tools that did not know of them yet.
    if (checked || checked.error().error_class.empty() || file.major_version > kJava6) return checked;
  }
  return verify_by(Technique::type_inference, file, hierarchy);
}

}  // namespace glassjar
