#include "ui/features/run/replayer.h"

namespace glassjar::ui {

void Replayer::ask(debug::Seek seek, uint32_t& free_worker) {
  using Kind = worker::Command::Kind;
  if (!worker_) {
    worker_ = free_worker++;
    sent_ = {};
    launch_.kind = Kind::replay;
    platform_.post(*worker_, launch_);
  }
  const Recording::Size sent = std::exchange(sent_, recording_.size());
  platform_.post(*worker_, {.kind = Kind::seek, .recording = recording_.after(sent), .seek = std::move(seek)});
}

bool Replayer::lose(uint32_t worker) {
  if (worker != worker_) return false;
  worker_.reset();
  return true;
}

void Replayer::end() {
  if (worker_) platform_.end_worker(*std::exchange(worker_, std::nullopt));
  launch_ = {};
  recording_ = {};
}

}  // namespace glassjar::ui
