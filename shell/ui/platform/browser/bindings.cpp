// The shell's side of bridge/shell.def. What the page reports becomes an action.
#include "ui/app/app.h"
#include "ui/app/window.h"
#include "ui/features/sharing/sharing.h"
#include "ui/platform/browser/browser_platform.h"

namespace glassjar::ui {
namespace {

bool is_of_lesson(Field field) {
  return field == Field::lesson_title || field == Field::lesson_question || field == Field::lesson_note;
}

class Shell {
 public:
  explicit Shell(val browser) : platform_(std::move(browser)), window_(platform_), app_(platform_) {}

  void frame() {
    window_.frame([&] { app_.draw(); });
  }

  void take_input() {
    constexpr int kMostFrames = 8;
    int frames = 0;
    do {
      frame();
    } while ((Window::has_input() || app_.screen().has_requests()) && ++frames < kMostFrames);
  }

  void restore_graphics() { window_.restore_graphics(); }
  void resize(int pixels_wide, int pixels_high, float ratio) { window_.resize({pixels_wide, pixels_high, ratio}); }
  void act(uint32_t control, Gesture gesture) { app_.screen().act(control, gesture); }
  std::vector<DrawnText> drawn_text() { return app_.screen().drawn_text(); }
  void use_scheme(bool light) { apply(action::UseScheme{.light = light}); }
  void use_reruns(bool does) { apply(action::UseReruns{does}); }
  void notify(const std::string& text, bool is_failure) { apply(action::Notify{Notice{text, is_failure}}); }
  void copied(bool succeeded) { apply(action::Copied{succeeded}); }

  void arrive(const Arrival& arrival) { apply(arrival); }
  bool has_opened() { return state().documents.has_opened(); }

  std::vector<std::string> load(const std::vector<DroppedFile>& files, const std::vector<std::string>& unreadable,
                                bool then_run) {
    action::Drop drop{.unreadable = unreadable, .then_run = then_run};
    for (const auto& [path, bytes] : files) drop.files.push_back({path, bytes});
    apply(std::move(drop));
    std::vector<std::string> wrong;
    for (const Diagnostic& problem : state().execution.problems()) {
      if (problem.severity == Diagnostic::Severity::error) wrong.push_back(problem.message);
    }
    return wrong;
  }

  void show_saved(const std::vector<SavedTitle>& titles, bool may_be_evicted) {
    apply(SavedList{titles, may_be_evicted});
  }
  std::vector<std::string> hashes_in(const SharedBytes& record) { return ui::hashes_in(record); }
  ByteView read_stored_file(const std::string& hash) { return state().stored_files.at(hash); }
  void files_stored() { apply(action::FilesStored{}); }
  Link link() { return link_to(platform_, state().shared_document()); }

  void write_trace() {
    constexpr size_t kBatchBytes = 1 << 20;
    const Run& run = state().run();
    std::string batch;
    run.write_json([&](std::string_view lines) {
      batch += lines;
      if (batch.size() > kBatchBytes) platform_.take_trace(std::exchange(batch, ""));
    });
    platform_.take_trace(batch);
  }

  void edit_source(const std::string& path, const std::string& text) { apply(action::EditSource{path, text}); }
  void pause_typing() { apply(action::PauseTyping{}); }
  void select_site(uint32_t site) { apply(action::SelectSite{site}); }
  void select_line(const std::string& path, uint32_t line) { apply(action::SelectLine{path, line}); }
  void select_written(const std::string& path, const TextPosition& at) { apply(action::SelectWritten{path, at}); }
  void toggle_breakpoint(const std::string& path, uint32_t line) { apply(action::ToggleLineBreakpoint{path, line}); }
  void edit(Field field, const std::string& text) {
    is_of_lesson(field) ? apply(action::TypeInLesson{field, text}) : apply(action::Type{field, text});
  }
  void submit(Field field) {
    if (!is_of_lesson(field)) apply(action::Submit{field});
  }

  void run(const std::string& main_class) { apply(action::Start{main_class}); }
  bool is_running() { return state().execution.phase() != Execution::Phase::idle; }
  void stop() { apply(action::Stop{}); }
  void abandon() { apply(action::Abandon{}); }
  void end_input() { apply(action::EndInput{}); }
  void show_downloads(const Downloads& downloads) { apply(downloads); }
  void receive(const SharedBytes& report) { apply(worker::unpack_report(report)); }
  void worker_lost(uint32_t worker, const std::string& cause) { apply(action::WorkerLost{worker, cause}); }

 private:
  [[nodiscard]] const State& state() const { return app_.state(); }

  // Now, as a hidden tab gets no frames.
  void apply(Action action) {
    app_.apply(std::move(action));
    window_.invalidate(2);
  }

  BrowserPlatform platform_;
  Window window_;
  App app_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(shell) {
  using Bound = Shell;
  const emscripten::class_<Shell> binding("Shell");
  binding.constructor<val>();
#define CALL BRIDGE_BIND
#include "bridge/shell.def"
#undef CALL
}

}  // namespace glassjar::ui
