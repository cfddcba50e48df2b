#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/features/workspace/delivery.h"
#include "ui/features/workspace/workspace.h"

namespace glassjar::ui {

// A workspace, and its place among the saved work.
struct Work {
  Workspace workspace;
  std::string id;           // of its entry; empty while it has none
  SharedBytes record;       // what the entry held when this tab last read or wrote it
  bool is_owned = false;    // whether this tab may write to that entry
  bool is_changed = false;  // by the person, so that it needs an entry of its own
};

// What is open. A lesson is shown over the person's own work, which then has no program: only the files that wait for
// one, and the text of the fields. Nothing is replaced before its saved entry has been left as it is.
class Documents {
 public:
  struct Lesson {
    size_t index;
    std::optional<Workspace> unchanged;  // none once it has become the person's own work
  };

  // ---- Opening

  void open(Work work, std::optional<Lesson> lesson = std::nullopt, std::string link = "");
  // The files that wait go on waiting.
  void open_lesson(Lesson lesson, const Document& settings, std::string link = "");
  // Back to the work that was open before.
  void return_to_earlier();
  // Of files with a main method. Those that waited join them.
  void start_program(Delivery delivery);

  // ---- Changing

  void add(Delivery delivery);
  // The workspace on the screen, as the person's own.
  Workspace& edit();
  // The same, for a change that loses something: what is saved stays, and the rest goes to a new entry.
  Workspace& edit_apart();
  void remove_file(size_t index);
  Workspace& edit_settings();
  // For what is learnt about the workspace on the screen, which is no reason to save a lesson or a link.
  Workspace& annotate();
  // For a change that nobody typed. Another tab's entry would undo it at a reload, whereas a link makes it again.
  void outgrow_entry() { own_.is_changed |= !own_.id.empty(); }
  void forget_lesson();
  // The program on the screen goes on without its lesson. One that its author wrote stays in the saved entry.
  void leave_lesson();
  void write_lesson(LessonText lesson);
  void show_link(std::string link);
  void saved_as(std::string id, SharedBytes record);

  // ---- Reading

  [[nodiscard]] const Workspace& shown() const { return is_showing_lesson() ? *lesson_->unchanged : own_.workspace; }
  [[nodiscard]] const Work& own() const { return own_; }
  [[nodiscard]] const std::optional<Work>& earlier() const { return earlier_; }
  // The lesson that is shown, or that the work was edited from.
  [[nodiscard]] std::optional<size_t> lesson() const {
    return lesson_.transform([](const auto& each) { return each.index; });
  }
  [[nodiscard]] bool is_showing_lesson() const { return lesson_ && lesson_->unchanged; }
  [[nodiscard]] const std::string& link() const { return link_; }
  // The fields, which are the person's own even under a lesson.
  [[nodiscard]] const Document& settings() const { return own_.workspace.document(); }
  // What is shown, with the fields.
  [[nodiscard]] Workspace to_run() const;
  // The same, without what only the author's browser needs.
  [[nodiscard]] Document document() const;

  [[nodiscard]] bool has_opened() const { return openings_ > 0; }
  // The first counts the times that another program came to the screen, and the second all changes.
  [[nodiscard]] uint32_t openings() const { return openings_; }
  [[nodiscard]] uint32_t revision() const { return revision_; }

 private:
  Workspace& change_own();
  void leave_entry();
  void leave_program();

  Work own_;
  std::optional<Work> earlier_;
  std::optional<Lesson> lesson_;
  std::string link_;  // in the address bar, while it leads to what is shown
  uint32_t openings_ = 0, revision_ = 0;
};

}  // namespace glassjar::ui
