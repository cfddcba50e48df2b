#pragma once

#include <string_view>

// A cluster is what a reader takes for one character: a letter with its vowel and tone marks, or a joined emoji.
// Unicode calls it a grapheme (UAX 29).
namespace glassjar::ui {

struct Cluster {
  std::string_view bytes;
  char32_t first = 0;  // U+FFFD where the bytes are not UTF-8
  bool is_single = true;
};

// `text` must not be empty.
Cluster first_cluster(std::string_view text);

}  // namespace glassjar::ui
