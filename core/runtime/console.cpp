#include "runtime/console.h"

#include <algorithm>

#include "runtime/host.h"
#include "runtime/threads/scheduler.h"

namespace glassjar {

size_t Console::available() {
  host_.offer_input(/*is_idle=*/false);
  return input_.size();
}

Result<size_t> Console::read(Thread& thread, std::span<uint8_t> into) {
  if (available() == 0 && !closed_ && !into.empty()) {
    wants_input_ = true;
    return scheduler_.block(thread, Pause::input);
  }
  const auto count = static_cast<ptrdiff_t>(std::min(into.size(), input_.size()));
  std::copy_n(input_.begin(), count, into.begin());
  input_.erase(input_.begin(), input_.begin() + count);
  return count;
}

void Console::feed(std::span<const uint8_t> bytes) {
  input_.insert(input_.end(), bytes.begin(), bytes.end());
  wants_input_ = false;
  scheduler_.wake_all(Pause::input);
}

void Console::close() {
  closed_ = true;
  feed({});
}

}  // namespace glassjar
