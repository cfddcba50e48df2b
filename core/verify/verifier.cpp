#include "verify/verifier.h"

#include "verify/method_under_check.h"

namespace glassjar {
namespace {

ClassVerdict verify_by(Technique technique, const ClassFile& file, ClassHierarchy& hierarchy,
                       VerifyProgress& progress) {
  ClassVerdict verdict(file, technique);
  TypeSystem types(file, hierarchy, verdict);
  std::vector<std::string_view> parameters;
  for (uint16_t& passed = verdict.infers_types() ? progress.inferred : progress.checked; passed < file.methods.size();
       ++passed) {
    const MethodInfo& method = file.methods[passed];
    if (!method.code) continue;
    const CodeMap map(*method.code);
    const MethodUnderCheck subject{file, method, *method.code, map, types, verdict, parameters};
    verdict.enter(method);
    if (verdict.infers_types()) {
      infer_types(subject);
    } else {
      check_types(subject);
    }
    if (verdict.has_failed()) break;
  }
  return verdict;
}

}  // namespace

std::expected<void, VerifyFailure> verify_class(const ClassFile& file, ClassHierarchy& hierarchy) {
  VerifyProgress progress;
  return verify_class(file, hierarchy, progress);
}

std::expected<void, VerifyFailure> verify_class(const ClassFile& file, ClassHierarchy& hierarchy,
                                                VerifyProgress& progress) {
  const ClassVerdict verdict = verify_by(
      file.major_version < kJava6 ? Technique::type_inference : Technique::type_checking, file, hierarchy, progress);
  if (!verdict.has_failed()) return {};
  if (file.major_version != kJava6 || !verdict.allows_second_try()) return std::unexpected(verdict.failure());

  // Version 50 introduced stack maps, and forgives tools that did not keep them up to date.
  const ClassVerdict inferred = verify_by(Technique::type_inference, file, hierarchy, progress);
  if (!inferred.has_failed()) return {};
  // As on HotSpot, the second try decides the class of the error and the first its text.
  return std::unexpected(VerifyFailure{inferred.failure().error_class, verdict.failure().message});
}

}  // namespace glassjar
