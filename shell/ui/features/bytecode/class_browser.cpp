#include "ui/features/bytecode/class_browser.h"

#include <algorithm>

#include "messages/bytecode.h"

namespace glassjar::ui {
namespace {

using Kind = Listing::Place::Kind;

}  // namespace

MethodCode ClassBrowser::method_at(const Listing::Place& instruction) const {
  return {at_.file, &at_.file->methods[instruction.index]};
}

void ClassBrowser::set_cursor(Sheet sheet, std::optional<size_t> line) {
  at_.cursors[std::to_underlying(sheet)] = line;
  ++revision_;
}

void ClassBrowser::show_class(const ClassFile* file) {
  if (file == nullptr || std::exchange(at_.file, file) == file) return;
  listings_[std::to_underlying(Sheet::bytecode)] = list_class(*file);
  listings_[std::to_underlying(Sheet::pool)] = list_pool(*file);
  for (const Sheet sheet : {Sheet::bytecode, Sheet::pool}) set_cursor(sheet, std::nullopt);
}

void ClassBrowser::show_sheet(Sheet sheet) {
  if (std::exchange(at_.sheet, sheet) != sheet) ++revision_;
}

void ClassBrowser::show_classes(const Run& run) {
  trail_.push_back(at_);
  class_names_ = run.classes.names();
  listings_[std::to_underlying(Sheet::classes)] = list_names(class_names_);
  show_sheet(Sheet::classes);
  const auto current = std::ranges::find(class_names_, at_.file == nullptr ? "" : traced_name_of(*at_.file));
  set_cursor(Sheet::classes,
             current == class_names_.end() ? std::nullopt : std::optional<size_t>(current - class_names_.begin()));
}

void ClassBrowser::follow_selection(const Run& run) {
  const Selection& selection = run.selection();
  if (std::exchange(selection_revision_, selection.revision) == selection.revision || !selection.code) return;
  if (at_.sheet == Sheet::classes) go_back();
  trail_.clear();
  show_class(selection.code.file);
  const Listing& code = listings_[std::to_underlying(Sheet::bytecode)];
  const auto method = static_cast<uint32_t>(selection.code.info - at_.file->methods.data());
  const std::optional<size_t> line = code.find({Kind::instruction, method, selection.bci.value_or(0)});
  set_cursor(Sheet::bytecode, line);
  set_cursor(Sheet::pool, std::nullopt);
  if (!line) return;
  for (const Listing::Piece& piece : code.lines[*line].pieces) {
    if (piece.target.kind != Kind::constant) continue;
    set_cursor(Sheet::pool, listings_[std::to_underlying(Sheet::pool)].find(piece.target));
  }
}

void ClassBrowser::choose_line(Run& run, size_t line) {
  if (at_.sheet == Sheet::classes) return follow(run, line, {Kind::listed_class, static_cast<uint32_t>(line)});
  set_cursor(at_.sheet, line);
  const Listing::Place place = listing().lines[line].place;
  if (place.kind != Kind::instruction) return;
  run.select_instruction(method_at(place), place.bci);
  const std::vector<Position> trail = trail_;
  follow_selection(run);
  trail_ = trail;
}

void ClassBrowser::follow(Run& run, size_t line, Listing::Place target) {
  if (target.kind == Kind::listed_class) {
    const ClassFile* file = run.classes.find(class_names_[target.index]);
    if (file == nullptr) {
      listings_[std::to_underlying(Sheet::classes)].lines[line].help = msg::bytecode_unreadable().plain();
      return set_cursor(Sheet::classes, line);
    }
    show_sheet(trail_.back().sheet);
    return show_class(file);
  }
  const Sheet sheet = target.kind == Kind::constant ? Sheet::pool : at_.sheet;
  const std::optional<size_t> found = listings_[std::to_underlying(sheet)].find(target);
  set_cursor(at_.sheet, line);
  if (!found) return;  // unverified code may point anywhere
  trail_.push_back(at_);
  show_sheet(sheet);
  choose_line(run, *found);
}

void ClassBrowser::go_back() {
  show_class(trail_.back().file);
  const ClassFile* shown = at_.file;
  at_ = trail_.back();
  at_.file = shown;
  trail_.pop_back();
  ++revision_;
}

}  // namespace glassjar::ui
