// Most changes to a class file are refused, and so never run. This mutator mostly changes instructions, in place, and
// mostly tries again until the verifier is likely to pass the result.
#include <random>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"
#include "verify/verifier.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace glassjar {
namespace {

constexpr size_t kMajorVersionByte = 7;
constexpr int kMaxTries = 12;

// Any class may be a subclass of any other, but for the commonest.
class LenientHierarchy final : public ClassHierarchy {
  static constexpr std::string_view kObject = "java/lang/Object";

  std::optional<Facts> facts(std::string_view name) override { return Facts{false, name == kObject ? "" : kObject}; }
  std::optional<bool> is_subclass(std::string_view, std::string_view ancestor) override {
    return ancestor != "java/lang/String";
  }
  std::optional<std::string_view> common_superclass(std::string_view, std::string_view) override { return kObject; }
  std::optional<bool> is_protected_elsewhere(std::string_view, std::string_view, std::string_view) override {
    return false;
  }
};

bool is_likely_to_pass(ByteSpan bytes) {
  const auto file = read_class_file({bytes.begin(), bytes.end()});
  LenientHierarchy hierarchy;
  return file && verify_class(**file, hierarchy);
}

// The offsets at which the instructions start, and then their end.
std::vector<uint32_t> boundaries_of(ByteSpan code) {
  std::vector<uint32_t> boundaries{0};
  while (boundaries.back() < code.size()) {
    const auto decoded = decode_bytecode_checked(code, boundaries.back());
    boundaries.push_back(decoded ? decoded->next_bci : code.size());
  }
  return boundaries;
}

void mutate_code(std::span<uint8_t> code, std::minstd_rand& random) {
  const std::vector<uint32_t> boundaries = boundaries_of(code);
  const size_t first = random() % (boundaries.size() - 1);
  const size_t last = std::min(first + 1 + (random() % 3), boundaries.size() - 1);
  const std::span window = code.subspan(boundaries[first], boundaries[last] - boundaries[first]);
  switch (random() % 4) {
    case 0: window[0] += (random() % 9) - 4; break;  // neighbours in the opcode table are alike
    case 1: window.back() += (random() % 9) - 4; break;
    case 2: std::ranges::rotate(window, window.begin() + (boundaries[first + 1] - boundaries[first])); break;
    default: std::ranges::fill(window.subspan(LLVMFuzzerMutate(window.data(), window.size(), window.size())), 0);
  }
}

// `data` holds the bytes of `file`. Returns their new size.
size_t mutate(const ClassFile& file, uint8_t* data, size_t max_size, std::minstd_rand& random) {
  const size_t size = file.bytes.size();
  if (random() % 64 == 0) {
    // The old verifier needs no stack maps, so more changes pass it.
    data[kMajorVersionByte] = file.major_version == kJava5 ? kJava25 : kJava5;
    return size;
  }
  if (file.methods.empty() || random() % 8 == 0) return LLVMFuzzerMutate(data, size, max_size);
  const std::optional<CodeAttribute>& code = file.methods[random() % file.methods.size()].code;
  if (!code) return LLVMFuzzerMutate(data, size, max_size);
  mutate_code({data + (code->bytecode.data() - file.bytes.data()), code->bytecode.size()}, random);
  return size;
}

}  // namespace
}  // namespace glassjar

using namespace glassjar;

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  const auto file = read_class_file({data, data + size});
  if (!file) return LLVMFuzzerMutate(data, size, max_size);
  std::minstd_rand random(seed);
  for (int tries = random() % 8 == 0 ? kMaxTries : 1;; ++tries) {
    std::ranges::copy((*file)->bytes, data);
    const ByteSpan changed(data, mutate(**file, data, max_size, random));
    if (tries == kMaxTries || (!std::ranges::equal(changed, (*file)->bytes) && is_likely_to_pass(changed)))
      return changed.size();
  }
}
