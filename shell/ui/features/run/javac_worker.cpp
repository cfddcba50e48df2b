#include "ui/features/run/javac_worker.h"

namespace glassjar::ui {

void JavacWorker::compile(Builds::Step step, uint32_t& free_worker) {
  if (!worker_) {
    worker_ = free_worker++;
    if (Page* page = platform_.page()) page->start_javac(*worker_);
  }
  platform_.post(*worker_, {.kind = worker::Command::Kind::compile,
                            .program = std::exchange(step.program, {}),
                            .vm_options = step.build->options});
  step_ = std::move(step);
}

bool JavacWorker::lose(uint32_t worker) {
  if (worker != worker_) return false;
  worker_.reset();
  step_.reset();
  return true;
}

void JavacWorker::end() {
  if (worker_) platform_.end_worker(*std::exchange(worker_, std::nullopt));
  step_.reset();
}

}  // namespace glassjar::ui
