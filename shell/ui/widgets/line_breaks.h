#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/platform/platform.h"

namespace glassjar::ui {

// Where lines may end: by Unicode's rules (UAX 14), and in Thai and its kin by the platform's dictionary.
class LineBreaks {
 public:
  explicit LineBreaks(Platform& platform) : platform_(platform) {}

  // The offsets at which a line may begin, in order, and then the size of `text`. Valid until the next call.
  std::span<const uint32_t> in(std::string_view text);

 private:
  Platform& platform_;
  // Each frame asks about the same texts.
  std::map<std::string, std::vector<uint32_t>, std::less<>> known_;
  size_t known_bytes_ = 0;
};

}  // namespace glassjar::ui
