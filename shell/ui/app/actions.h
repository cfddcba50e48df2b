#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "debugger/heap_records.h"
#include "explain/compile_time/source_account.h"
#include "ui/features/bytecode/listing.h"
#include "ui/platform/platform.h"

// All that can happen to the page's state: what a person asks for in a view, and what the platform reports.
namespace glassjar::ui {

// Shown under the toolbar until it is dismissed, or another program is opened.
struct Notice {
  std::string text;
  bool is_failure = true;
};

struct SavedList {
  std::vector<SavedTitle> titles;
  bool may_be_evicted = false;  // the browser would not promise to keep them
};

// Each of these brings its tab to the front. In a wide window only the last two of the first are tabs, and only a
// narrow one has Objects beside the console.
enum class FrontPane : uint8_t { lesson, code, calls, why, objects };
enum class CodeTab : uint8_t { source, bytecode, pool };
enum class CallsTab : uint8_t { calls, sites, classes, sequence, threads };
enum class OutputTab : uint8_t { console, objects, problems, breakpoints, files };

enum class Edge : uint8_t { why, code, output, objects };

namespace action {

// clang-format off
struct OpenLesson { size_t index; };
struct ReturnToOwn {};
struct NewProgram {};
struct PickFiles { bool whole_folder; };
struct Drop { std::vector<InputFile> files; std::vector<std::string> unreadable; bool then_run = true; };
struct RemoveFile { size_t index; };
struct EditSource { std::string path, text; };
struct AddSource {};
struct RemoveSource { std::string path; };
struct CompileAlone { std::string path; };
struct CompileTogether {};
struct Straighten {};
struct ApplyFix { SourceFix fix; };
struct ChooseEncoding { std::string name; };
struct ListSaved {};
struct OpenSaved { std::string id; };
struct DeleteSaved { std::string id; };  // the second in a row does it
struct FilesStored {};

// Without a class, runs the one chosen before, or the obvious one, or asks.
struct Start { std::string main_class; bool paused = false; };
struct TraceLibraries { bool does; };
struct UseSchedule { uint32_t schedule; };  // and runs again
struct PauseTyping {};
struct UseReruns { bool does; bool is_chosen = false; };
struct Stop {};
struct Abandon {};
struct Type { Field field; std::string text; };
struct Submit { Field field; };
struct EndInput {};
struct ToggleLineBreakpoint { std::string path; uint32_t line; };
struct ToggleInstructionBreakpoint { debug::InstructionName at; };
struct ClearBreakpoints {};
struct WorkerLost { uint32_t worker; std::string cause; };
struct RetryDownloads {};
struct GiveUpDownloads {};

struct Pause {};
struct Resume {};
struct Back {};
struct Next {};
struct RunToBreakpoint { bool goes_back = false; };
struct GoToLastWrite { debug::Location of; };
struct ReturnToPause {};
struct LookAtPosition {};  // a view that shows its objects is in sight

struct SelectEvent { size_t event; };
struct SelectSite { traced::Id site; };  // its next call
struct SelectLine { std::string path; uint32_t line; };
struct SelectWritten { std::string path; TextPosition at; };  // what is written there, though it has not run
struct SelectThreadRow { size_t row; };
struct SelectProblem { size_t index; };
struct SelectFrame { size_t index; };
struct MoveSelection { int64_t rows; };
struct ToggleQuiz {};
struct Answer { std::string choice; };
struct NextQuestion {};
struct RestartQuiz {};

struct ShowSource { std::string path; };
struct ChooseListedLine { size_t line; Listing::Place target; };  // with a target, follows that reference
struct GoBackInClass {};
struct ToggleClassList {};
struct ToggleTag { size_t tag; };
struct ToggleFoldedRows {};
struct ToggleSteps {};
struct TogglePackages {};
struct ToggleOptions {};
struct ToggleSiteOrder {};
struct ToggleRealFields {};
struct ToggleWideObjects {};
struct MoveEdge { Edge edge; float share; };
struct UseScheme { bool light; bool is_chosen = false; };
struct UseLanguage { std::string tag; };
struct Notify { std::optional<Notice> notice; };

struct Predict { size_t choice; };
struct GoToStep { size_t step; };
struct HideLesson {};
struct WriteLesson {};
struct TypeInLesson { Field field; std::string text; };
struct AddMoment {};
struct RemoveMoment {};
struct PreviewLesson {};
struct RemoveLesson {};

struct Share {};
struct CopyEmbed {};
struct Copy { std::string text; };
struct Copied { bool succeeded; };
struct SaveFile { std::string name; SharedBytes bytes; };
struct SaveWorkspace {};
struct SaveTrace {};
struct OpenFullPage {};
struct DownloadEverything {};

using OnWork = std::variant<OpenLesson, ReturnToOwn, NewProgram, Arrival, PickFiles, Drop, RemoveFile, EditSource,
                            AddSource, RemoveSource, CompileAlone, CompileTogether, Straighten, ApplyFix,
                            ChooseEncoding, ListSaved, SavedList, OpenSaved, DeleteSaved, FilesStored>;
using OnRun = std::variant<Start, Stop, Abandon, Type, Submit, EndInput, ToggleLineBreakpoint,
                           ToggleInstructionBreakpoint, ClearBreakpoints, worker::Report, WorkerLost, TraceLibraries, UseSchedule,
                           Downloads, RetryDownloads, GiveUpDownloads, PauseTyping, UseReruns>;
using OnStep = std::variant<Pause, Resume, Back, Next, debug::Step::Way, debug::Step::Unit, RunToBreakpoint,
                            GoToLastWrite, ReturnToPause, LookAtPosition>;
using OnPosition = std::variant<SelectEvent, SelectSite, SelectLine, SelectWritten, SelectProblem, SelectFrame,
                                MoveSelection, ToggleQuiz, Answer, NextQuestion, RestartQuiz, SelectThreadRow>;
using OnView = std::variant<FrontPane, CodeTab, CallsTab, OutputTab, ShowSource, ChooseListedLine, GoBackInClass,
                            ToggleClassList, ToggleTag, ToggleFoldedRows, ToggleSteps, TogglePackages, ToggleSiteOrder,
                            ToggleRealFields, ToggleWideObjects, MoveEdge, UseScheme, UseLanguage, ToggleOptions, Notify>;
using OnLesson = std::variant<Predict, GoToStep, HideLesson, WriteLesson, TypeInLesson, AddMoment, RemoveMoment,
                              PreviewLesson, RemoveLesson>;
using OnSharing = std::variant<Share, CopyEmbed, Copy, Copied, SaveFile, SaveWorkspace, SaveTrace, OpenFullPage,
                               DownloadEverything>;
// clang-format on

}  // namespace action

using Action = std::variant<action::OnWork, action::OnRun, action::OnStep, action::OnPosition, action::OnView,
                            action::OnLesson, action::OnSharing>;

// Where views put their actions, which are applied when the frame has been drawn.
class Outbox {
 public:
  void operator()(Action action) { actions_.push_back(std::move(action)); }
  std::vector<Action> take() { return std::exchange(actions_, {}); }

 private:
  std::vector<Action> actions_;
};

}  // namespace glassjar::ui
