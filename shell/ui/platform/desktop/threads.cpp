#include "ui/platform/desktop/threads.h"

#include <cmath>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "api/child_runner.h"
#include "messages/desktop.h"

namespace glassjar::ui {

class Threads::Worker {
 public:
  struct News {
    std::vector<worker::Report> reports;
    std::string failure;
  };

  void run(const std::filesystem::path& library, const std::function<void()>& wake) {
    try {
      serve(library, wake);
    } catch (const std::exception& error) {
      change([&] { news_.failure = error.what(); });
      wake();
    }
  }

  void post(const worker::Command& command) {
    change([&] { commands_.push_back(command); });
  }

  void end() {
    change([&] { ended_ = true; });
  }

  News take_news() {
    News taken;
    change([&] { std::swap(taken, news_); });
    return taken;
  }

 private:
  // A program that outruns the window waits for it, so that reports never pile up.
  static constexpr size_t kMostReports = 3;

  void change(const std::function<void()>& how) {
    const std::scoped_lock lock(mutex_);
    how();
    changed_.notify_one();
  }

  // Nothing, once the worker is ended.
  std::optional<std::vector<worker::Command>> await_commands(double milliseconds) {
    std::unique_lock lock(mutex_);
    const auto has_work = [&] { return ended_ || !commands_.empty(); };
    if (std::isinf(milliseconds)) {
      changed_.wait(lock, has_work);
    } else {
      changed_.wait_for(lock, std::chrono::duration<double, std::milli>(milliseconds), has_work);
    }
    changed_.wait(lock, [&] { return ended_ || news_.reports.size() < kMostReports; });
    if (ended_) return std::nullopt;
    return std::exchange(commands_, {});
  }

  void serve(const std::filesystem::path& library, const std::function<void()>& wake) {
    worker::ChildRunner runner(library.parent_path() / "child", library);
    for (double idle = 0; const auto commands = await_commands(idle);) {
      worker::ChildRunner::Step step = runner.step(*commands);
      idle = step.idle_milliseconds;
      if (!step.report) continue;
      change([&] { news_.reports.push_back(std::move(*step.report)); });
      wake();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<worker::Command> commands_;
  News news_;
  bool ended_ = false;
};

void Threads::post(uint32_t id, const worker::Command& command) {
  std::shared_ptr<Worker>& worker = live_[id];
  if (!worker) {
    worker = std::make_shared<Worker>();
    std::thread(&Worker::run, worker, library_, wake_).detach();
  }
  worker->post(command);
}

void Threads::end(uint32_t id) {
  deadlines_.erase(id);
  if (const auto ended = live_.extract(id)) ended.mapped()->end();
}

void Threads::set_deadline(uint32_t id, std::chrono::milliseconds delay) {
  if (live_.contains(id)) deadlines_.emplace(id, Clock::now() + delay);
}

void Threads::deliver(const std::function<void(Action)>& apply) {
  // Workers are started and ended as their reports are applied.
  for (const auto& [id, worker] : std::map(live_)) {
    auto [reports, failure] = worker->take_news();
    for (worker::Report& report : reports) {
      if (live_.contains(id)) apply(std::move(report));
    }
    if (deadlines_.contains(id) && deadlines_.at(id) <= Clock::now()) failure = msg::desktop_no_answer().plain();
    if (failure.empty() || !live_.contains(id)) continue;
    end(id);
    apply(action::WorkerLost{id, failure});
  }
}

std::optional<Threads::Clock::time_point> Threads::next_deadline() const {
  if (deadlines_.empty()) return std::nullopt;
  return std::ranges::min(deadlines_ | std::views::values);
}

}  // namespace glassjar::ui
