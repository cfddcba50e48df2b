#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/features/lessons/recorded_run.h"
#include "ui/features/run/debugger.h"
#include "ui/features/run/javac_worker.h"
#include "ui/features/run/replayer.h"
#include "ui/features/run/run.h"
#include "ui/features/workspace/builds.h"
#include "ui/platform/platform.h"

namespace glassjar::ui {

// Takes a workspace to a finished run, through the workers. It runs the workspace as that was at the start.
class Execution {
 public:
  enum class Phase : uint8_t { idle, compiling, running, stopping };
  // What the person did during a run, which a link does again.
  struct Script {
    std::string input;
    bool input_ends = false;
    std::optional<EventName> selected;
    std::optional<debug::Position> after;         // the selected event, if the position is not at it
    std::shared_ptr<const RecordedRun> recorded;  // of a lesson
  };
  // What has happened that others act on.
  struct News {
    bool is_ready = false;    // to be launched
    bool is_checked = false;  // and javac found no error
    std::optional<Compilations> built;
    std::optional<std::string> main_class;
    bool console = false, problems = false, pause = false, main_choice = false;  // each needs to be seen
  };

  explicit Execution(Platform& platform) : platform_(platform) {}

  // Each ends the run in progress.
  void show_unrun(const Workspace& workspace);
  void start(Workspace workspace, Script script);
  // When the news says that it is ready.
  void launch(debug::Breakpoints breakpoints);
  void stop();
  // Without waiting for the last report.
  void abandon();

  // Compiles what is being typed, and shows its problems. The run stays as it is.
  void check(Workspace workspace);
  // Whether it is built, and is not known to take long or to read input.
  [[nodiscard]] bool can_rerun(const Workspace& workspace) const;
  // A run that nobody asked for. It keeps the selected call, and stops where it turns out to be long or to read input.
  void rerun(Workspace workspace);
  // Makes the run one of the sources that the problems are in. Returns false while another is going on.
  bool show_checked();

  // Unless the program is running, nothing is sent.
  void tell_program(const worker::Command& command);
  // Sends them if they are not those that the program has.
  void set_breakpoints(debug::Breakpoints breakpoints);
  // Has the replay follow the position, and make the moves that wait.
  void follow_position();
  void send_input();
  void end_input();

  void receive(worker::Report report);
  void worker_lost(uint32_t worker, const std::string& cause);
  void add_problem(std::string message, Diagnostic::Severity severity = Diagnostic::Severity::error);
  void clear_problems() { problems_.clear(); }
  News take_news() { return std::exchange(news_, {}); }

  [[nodiscard]] const Run& run() const { return *run_; }
  Run& run() { return *run_; }
  // Changes whenever `run()` is another.
  [[nodiscard]] uint32_t run_number() const { return run_number_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] std::string status() const;
  [[nodiscard]] const std::vector<std::string>& main_classes() const { return main_classes_; }
  // Whether the source failed to compile, and has what `straightened` mends.
  [[nodiscard]] bool can_straighten() const { return can_straighten_; }
  [[nodiscard]] bool takes_input() const { return input_ == Input::open; }
  [[nodiscard]] bool has_read_input() const { return takes_input() || !given_.input.empty(); }
  [[nodiscard]] const std::vector<Diagnostic>& problems() const { return problems_; }
  // Whether it could answer a question that is open, or is yet to come.
  [[nodiscard]] bool is_hidden(const Diagnostic& problem) const;
  // Whose sources the problems are in.
  [[nodiscard]] const Build& build_of_problems() const { return checked_ ? *checked_ : *run_->build; }
  [[nodiscard]] bool is_checking() const { return to_check_.has_value(); }
  // Changes whenever a check has ended.
  [[nodiscard]] uint32_t check_number() const { return check_number_; }
  void add_script_to(Document& document) const;

  Builds builds;
  Debugger debugger;
  std::string unsent_input;
  bool starts_paused = false;  // set it after `start`
  bool is_check_due = false;   // something was typed, and nothing has been run or opened since

 private:
  enum class Input : uint8_t { unasked, open, closed };
  enum class JavacJob : uint8_t { run, check, outdated };

  void new_run(std::shared_ptr<const Build> build);
  void compile_next();
  void check_next();
  void end_check(std::shared_ptr<const Build> build);
  void forget_check();
  void select_as_scripted(size_t event);
  void take_errors(const worker::Compiled& compiled, const Workspace& of);
  void send_line(const std::string& line);
  void replay_input();
  void go_to_linked_position();
  void take(worker::Compiled compiled);
  void take(worker::Ending ending);
  void add_ending_problem(std::string message, Diagnostic::Severity severity);
  void finish(std::string outcome, int exit_code, const std::string& complaint = "");

  Platform& platform_;
  Workspace workspace_;
  JavacWorker javac_{platform_};
  JavacJob javac_job_ = JavacJob::outdated;
  std::optional<Workspace> to_check_;
  std::shared_ptr<const Build> checked_;  // if that was after the run began
  uint32_t check_number_ = 0;
  bool is_short_ = true, is_unasked_ = false;
  std::unique_ptr<Run> run_ = std::make_unique<Run>(std::make_shared<Build>());
  uint32_t run_number_ = 1;
  Phase phase_ = Phase::idle;
  std::string outcome_;
  bool has_run_to_end_ = false;
  std::vector<std::string> main_classes_;
  std::vector<Diagnostic> problems_;
  std::vector<std::string> told_by_ending_;  // the messages of the problems that say what the program did
  bool can_straighten_ = false;
  News news_;
  debug::Breakpoints breakpoints_;
  Replayer replayer_{platform_};

  Input input_ = Input::unasked;
  bool waits_for_input_ = false;
  Script given_, to_replay_;
  size_t replayed_ = 0;  // bytes of input

  // Each run gets a new worker, and so does its replay.
  uint32_t program_ = 0, next_worker_ = 1;
};

}  // namespace glassjar::ui
