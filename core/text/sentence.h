#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glassjar {

// Printable prose in which some spans are code.
class Sentence {
 public:
  struct Span {
    std::string_view text;
    bool is_code;
  };

  Sentence() = default;
  // Whatever came from the user's program must have gone through `code`.
  explicit Sentence(std::string marked) : marked_(std::move(marked)) {}

  [[nodiscard]] bool empty() const { return marked_.empty(); }
  [[nodiscard]] std::string plain() const;
  // Views into this sentence.
  [[nodiscard]] std::vector<Span> spans() const;
  // For building a longer sentence.
  [[nodiscard]] const std::string& marked() const { return marked_; }

 private:
  std::string marked_;
};

// Marks `text` as code, for use inside a sentence.
std::string code(std::string_view text);
// Marks as code what stands between backticks.
std::string with_code_marked(std::string_view text);

}  // namespace glassjar
