#include "ui/features/workspace/documents.h"

#include <algorithm>
#include <map>

#include "ui/features/workspace/merging.h"

namespace glassjar::ui {
namespace {

bool loses_something(const Workspace& before, const Workspace& after) {
  std::map<std::string_view, const SharedBytes*> kept;
  for (const Workspace::File& file : after.files()) kept[file.path] = &file.bytes;
  return std::ranges::any_of(before.files(), [&](const Workspace::File& file) {
    return !kept.contains(file.path) || *kept[file.path] != file.bytes;
  });
}

}  // namespace

Workspace& Documents::change_own() {
  link_.clear();
  own_.is_changed = true;
  ++revision_;
  return own_.workspace;
}

void Documents::leave_entry() {
  own_.id.clear();
  own_.is_owned = false;
}

void Documents::leave_program() {
  if (own_.workspace.can_run()) earlier_ = std::exchange(own_, {});
  lesson_.reset();
  ++openings_;
  ++revision_;
}

void Documents::open(Work work, std::optional<Lesson> lesson, std::string link) {
  leave_program();
  own_ = std::move(work);
  if (earlier_ && !own_.id.empty() && earlier_->id == own_.id) earlier_.reset();
  lesson_ = std::move(lesson);
  link_ = std::move(link);
}

void Documents::open_lesson(Lesson lesson, const Document& settings, std::string link) {
  leave_program();
  if (own_.workspace.take_settings(settings)) {
    // Back leads to the waiting files with the fields as they were.
    outgrow_entry();
    leave_entry();
  }
  lesson_ = std::move(lesson);
  link_ = std::move(link);
}

void Documents::return_to_earlier() {
  Work work = *std::exchange(earlier_, std::nullopt);
  // It came as a link, which is no longer in the address bar.
  work.is_changed |= work.id.empty();
  open(std::move(work));
}

void Documents::start_program(Delivery delivery) {
  if (own_.workspace.has_program()) earlier_ = std::exchange(own_, {});
  lesson_.reset();
  ++openings_;
  add(std::move(delivery));
}

void Documents::add(Delivery delivery) {
  if (delivery.role == Workspace::Role::program) forget_lesson();
  Workspace after = merged(own_.workspace, std::move(delivery));
  if (loses_something(own_.workspace, after)) leave_entry();
  change_own() = std::move(after);
  if (is_showing_lesson() && own_.workspace.can_run()) {
    lesson_.reset();
    ++openings_;
  }
}

Workspace& Documents::edit() {
  if (!is_showing_lesson()) return change_own();
  const Document waiting = own_.workspace.document();
  Workspace& own = change_own() = *std::exchange(lesson_->unchanged, std::nullopt);
  own.take_settings(waiting);
  if (waiting.files.empty()) return own;

  // The lesson is the program that they waited for, and what is typed into it is newer than they are.
  Document both = own.document();
  both.files.append_range(waiting.files);
  return own = Workspace(std::move(both));
}

Workspace& Documents::edit_apart() {
  if (!is_showing_lesson()) leave_entry();
  return edit();
}

void Documents::remove_file(size_t index) {
  leave_entry();
  change_own().remove(index);
  if (!own_.workspace.can_run()) forget_lesson();
}

Workspace& Documents::edit_settings() { return change_own(); }

Workspace& Documents::annotate() {
  ++revision_;
  return is_showing_lesson() ? *lesson_->unchanged : own_.workspace;
}

void Documents::forget_lesson() {
  if (!is_showing_lesson()) lesson_.reset();
  ++revision_;
}

void Documents::leave_lesson() {
  edit_apart().set_lesson(std::nullopt);
  forget_lesson();
}

void Documents::write_lesson(LessonText lesson) {
  edit().set_lesson(std::move(lesson));
  forget_lesson();
}

void Documents::show_link(std::string link) {
  link_ = std::move(link);
  ++revision_;
}

void Documents::saved_as(std::string id, SharedBytes record) {
  own_.record = std::move(record);
  own_.id = std::move(id);
  own_.is_owned = true;
}

Workspace Documents::to_run() const {
  Workspace workspace = shown();
  workspace.take_settings(settings());
  return workspace;
}

Document Documents::document() const {
  Document document = to_run().document();
  document.built.clear();
  return document;
}

}  // namespace glassjar::ui
