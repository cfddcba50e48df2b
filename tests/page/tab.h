#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "ui/app/store.h"

// The page without a window: the real store, in a browser that is a few maps.
namespace glassjar::ui {

InputFile text_file(std::string path, std::string_view text);
// `name` is a class of the fixtures, such as "goes/Till". Each `version` has other bytes.
InputFile class_file(std::string path, const std::string& name, uint8_t version = 0);

// What the tabs of one browser share.
struct Profile {
  struct Entry {
    std::string title;
    SharedBytes record;
    int time = 0;
  };

  // Every version of a file that some entry holds.
  [[nodiscard]] std::set<std::string> saved_texts() const;

  std::map<std::string, Entry> entries;
  std::map<std::string, SharedBytes> files;
  std::set<std::string> locks;
  std::map<std::string, SharedBytes> links;
  std::string progress;
  int clock = 0;
};

// It does as web/page.ts and web/storage.ts do. Its javac fails on the word BROKEN, and its programs end at once.
class Tab final : public Platform, public Page {
 public:
  explicit Tab(Profile& profile, const std::string& address = "");
  ~Tab() override;

  // These let the workers and the storage finish.
  void act(Action action);
  void drop(std::vector<InputFile> files) { act(action::Drop{std::move(files)}); }
  void type(const std::string& text) { act(action::EditSource{state().view.shown_source, text}); }
  void reload();
  void go_to(const std::string& address);
  // Returns whether there was somewhere to go.
  bool go_back();
  // What the VM is given when Run is pressed; nothing if it does not compile.
  std::optional<Command> run();

  [[nodiscard]] const State& state() const { return store_->state(); }
  [[nodiscard]] std::string source() const;
  [[nodiscard]] std::vector<std::string> paths() const;
  [[nodiscard]] std::string problems() const;

  bool stores_files = true;
  bool holds_programs = false;  // which then run until they are told to end
  bool holds_reports = false;
  std::vector<Command> commands;

  Page* page() override { return this; }
  void post(uint32_t worker, const Command& command) override;
  void end_worker(uint32_t worker) override;
  std::string new_work_id() override;
  std::string hash(const ByteView& bytes) override;
  void save_work(const WorkToSave& work) override;
  void open_saved(const std::string& id) override { opened_ = id; }
  void remember(const Place& place) override { history_.back() = {place, place.link}; }
  std::string link_to(const SharedBytes& workspace_file, bool embedded) override;
  std::string link_to_lesson(const std::string& name, bool /*embedded*/) override { return "#lesson=" + name; }
  std::string recall_progress() override { return profile_.progress; }
  void remember_progress(const std::string& progress) override { profile_.progress = progress; }

  // The rest is for a window.
  SharedBytes asset(const std::string&) override { return {}; }
  std::string translation() override { return {}; }
  std::vector<uint32_t> word_starts(const std::string&) override { return {}; }
  void request_frame() override {}
  Glyph draw_glyph(const std::string&, float, bool) override { return {}; }
  void place_controls(const std::vector<Control>&) override {}
  void mirror(Region, const std::string&) override {}
  void pick_files(bool) override {}
  void save_file(const std::string&, const SharedBytes&) override {}
  void copy_text(const std::string&) override {}
  void retry_downloads() override {}
  void set_deadline(uint32_t, int) override {}
  void finished(const RunEnd&) override {}
  void place_editor(const std::optional<Box>&, const std::vector<Box>&, bool) override {}
  void open_in_editor(const std::string&, const std::string&) override {}
  void mark_in_editor(const std::vector<EditorMark>&, bool) override {}
  void show_breakpoints(const std::vector<uint32_t>&) override {}
  void focus_editor() override {}
  void list_saved() override {}
  void delete_saved(const std::string&) override {}
  bool is_embedded() override { return false; }
  void open_tab(const std::string&) override {}
  void use_colors(const std::vector<NamedColor>&) override {}
  void remember_scheme(bool) override {}
  void remember_reruns(bool) override {}
  void use_language(const std::string&) override {}
  void download_everything() override {}
  void start_javac(uint32_t) override {}
  void program_started() override {}
  void take_trace(const std::string&) override {}

 private:
  struct Visit {
    std::optional<Place> place;
    std::string address;
  };

  void arrive();
  LoadedWork load(const std::string& id, const SharedBytes& remembered = {});
  void release_locks();

  Profile& profile_;
  std::unique_ptr<Store> store_;
  std::vector<Visit> history_;
  std::set<std::string> owned_;
  std::deque<std::pair<uint32_t, worker::Report>> reports_;
  std::vector<std::string> unstored_;
  std::string opened_;
};

}  // namespace glassjar::ui
