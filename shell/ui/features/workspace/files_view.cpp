#include "ui/features/workspace/files_view.h"

#include "file_system/path.h"
#include "messages/interface.h"
#include "messages/panes.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr float kGap = 12, kLeastPathWidth = 110;

// The same in every row.
struct Columns {
  float origin, size, action;
};

Columns measure_columns(const Screen& screen) {
  const auto width = [&](const std::string& text) { return text_width(screen.fonts.small, text); };
  return {.origin = std::max({width(msg::panes_file_opened().plain()), width(msg::panes_file_waiting().plain()),
                              width(msg::panes_file_written().plain())}) +
                    kGap,
          .size = width(as_size(999)) + (2 * kGap),
          .action = std::max(screen.width_of({.text = msg::panes_download().plain()}),
                             screen.width_of({.text = msg::panes_remove().plain()})) +
                    kGap};
}

// Returns whether the row's button was pressed.
bool draw_file(Screen& screen, const Rect& row, const Columns& columns, const InputFile& file, const Message& origin,
               const Button& button) {
  const Ink muted{screen.fonts.small, screen.theme.muted};
  Rect box = row.inset(kMargin);
  box.right = std::min(box.right, box.left + 720);
  Rect action = box.cut_right(columns.action);
  draw_text(muted, box.cut_left(columns.origin), origin.plain());
  if (box.width() >= kLeastPathWidth + columns.size) {
    Rect size = box.cut_right(columns.size);
    draw_at_right(muted, size, as_size(static_cast<double>(file.bytes.size())));
  }
  draw_text({screen.fonts.code, screen.theme.text}, box, printable(file.path));
  return screen.button_at_right(action, button);
}

}  // namespace

void FilesView::draw(Screen& screen, const State& state, const Rect& pane) {
  const auto written = std::span(state.run().written).first(shown_written_count(state));
  const Workspace& workspace = state.documents.own().workspace;
  const auto& opened = workspace.files();
  if (written.empty() && opened.empty()) {
    const bool is_hidden = state.run().curtain().is_drawn();
    return screen.placeholder(pane, (is_hidden ? msg::ui_hidden_until_answered() : msg::panes_no_files()).plain());
  }
  const Columns columns = measure_columns(screen);
  const auto draw_written = [&](const Rect& row, const InputFile& file) {
    const Button download{.text = msg::panes_download().plain(),
                          .label = msg::panes_download_file({.file = printable(file.path)}).plain()};
    if (draw_file(screen, row, columns, file, msg::panes_file_written(), download))
      screen.emit(action::SaveFile{std::string(last_name(file.path)), file.bytes});
  };
  const auto draw_opened = [&](const Rect& row, size_t index) {
    const InputFile file{opened[index].path, opened[index].bytes};
    const Button remove{.text = msg::panes_remove().plain(),
                        .look = Look::quiet,
                        .label = msg::panes_remove_file({.file = printable(file.path)}).plain()};
    const Message origin = workspace.can_run() ? msg::panes_file_opened() : msg::panes_file_waiting();
    if (draw_file(screen, row, columns, file, origin, remove)) screen.emit(action::RemoveFile{index});
  };
  files_.draw(screen, msg::panes_files_list().plain(), pane,
              {.rows = written.size() + opened.size(), .row_height = 30, .holds_controls = true},
              [&](const RowList::Row& row) {
                row.index < written.size() ? draw_written(row.box, written[row.index])
                                           : draw_opened(row.box, row.index - written.size());
              });
}

size_t shown_written_count(const State& state) {
  return state.run().curtain().is_drawn() ? 0 : state.run().written.size();
}

}  // namespace glassjar::ui
