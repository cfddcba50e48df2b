#include "output.h"

#include <unistd.h>

#include <cerrno>

#include "process.h"

namespace glassjar {

void Output::write(int descriptor, std::string_view text) {
  constexpr size_t kBufferSize = 64 << 10;
  if (descriptor != descriptor_ || pending_.size() >= kBufferSize) flush();
  descriptor_ = descriptor;
  pending_ += text;
}

void Output::flush() {
  for (std::string_view rest = pending_; !rest.empty();) {
    const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
    if (count >= 0) {
      rest.remove_prefix(count);
    } else if (errno == EAGAIN || errno == EINTR) {
      process::sleep(std::chrono::milliseconds(1));
    } else {
      if (error_ == 0) error_ = errno;
      break;
    }
  }
  pending_.clear();
}

}  // namespace glassjar
