#include "ui/views/bytecode_view.h"

#include <fmt/format.h>

#include "classfile/modified_utf8.h"
#include "trace/spelling.h"
#include "ui/views/tag_look.h"

namespace glassjar::ui {
namespace {

constexpr float kGutter = 48;
constexpr float kOffsetColumn = 44;
constexpr float kGap = 8;

std::vector<DisassembledInstruction> instructions_of(const Run& run, traced::Id method_id) {
  const traced::Method& method = run.trace.catalog().method(method_id);
  const ClassFile* file = run.explainer.class_file(method.owner);
  if (file == nullptr) return {};
  const auto found = std::ranges::find_if(file->methods, [&](const MethodInfo& info) {
    return modified_to_utf8(info.name) == method.name && modified_to_utf8(info.descriptor) == method.descriptor;
  });
  return found == file->methods.end() ? std::vector<DisassembledInstruction>() : disassemble(*file, *found);
}

}  // namespace

void BytecodeView::follow_selection(const Run& run, const Fonts& fonts) {
  const Selection& selection = run.selection();
  const Catalog& catalog = run.trace.catalog();
  if (selection.method != method_) {
    *this = {};
    method_ = selection.method;
    instructions_ = instructions_of(run, method_);
    for (DisassembledInstruction& each : instructions_) {
      each.comment = printable(each.comment);
      const float text =
          text_width(fonts.small_code, each.mnemonic + each.operands) + text_width(fonts.small_code, each.comment);
      width_ = std::max(width_, kGutter + kOffsetColumn + text + 3 * kGap + kMargin);
    }
  }
  for (; sites_seen_ < catalog.site_count(); ++sites_seen_) {
    if (catalog.site(sites_seen_).caller == method_) sites_[catalog.site(sites_seen_).bci] = sites_seen_;
  }
  if (std::exchange(shown_revision_, selection.revision) != selection.revision) {
    const uint32_t bci = selection.site == traced::kNone ? 0 : catalog.site(selection.site).bci;
    list_.reveal(std::ranges::lower_bound(instructions_, bci, {}, &DisassembledInstruction::bci) -
                 instructions_.begin());
  }
}

void BytecodeView::draw_instruction(Screen& screen, Run& run, const RowList::Row& row) const {
  const Theme& theme = screen.theme;
  const Fonts& fonts = screen.fonts;
  const DisassembledInstruction& instruction = instructions_[row.index];
  const auto site = sites_.find(instruction.bci);
  const bool is_site = site != sites_.end();
  const bool is_selected = is_site && site->second == run.selection().site;
  if (is_selected) {
    fill(row.box, theme.selection);
    fill(Rect(row.box).cut_left(3), theme.accent);
  } else if (is_site && row.hovered) {
    fill(row.box, theme.hover);
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (is_site && row.clicked) run.select_next_at(site->second);

  Rect code = row.box;
  Rect gutter = code.cut_left(kGutter);
  gutter.right -= 10;
  if (instruction.line >= 0 && (row.index == 0 || instructions_[row.index - 1].line != instruction.line)) {
    draw_at_right({fonts.small_code, theme.faint}, gutter, fmt::to_string(instruction.line));
    if (row.index > 0) fill(row.box.inset(kMargin).cut_top(1), faded(theme.line, 0.6F));
  }

  const Clip clip(code);
  code.left -= row.scrolled;
  Rect offset = code.cut_left(kOffsetColumn);
  draw_at_right({fonts.small_code, theme.muted}, offset, fmt::format("{}:", instruction.bci));
  const float start = code.left + kGap;
  const Tag tag = is_site ? tag_of(run.trace.catalog().site(site->second).binding) : Tag::callback;
  float x = draw_text({fonts.small_code, is_site ? color_of(theme, tag) : theme.text}, start, code.middle(),
                      instruction.mnemonic);
  if (is_site) draw_underline(theme, tag, start, x, code.bottom - 3);
  if (!instruction.operands.empty())
    x = draw_text({fonts.small_code, theme.number}, x + kGap, code.middle(), instruction.operands);
  draw_text({fonts.small_code, is_selected ? theme.text : theme.muted}, x + kGap, code.middle(), instruction.comment);
}

void BytecodeView::draw_title(Screen& screen, Session& session, Rect header) {
  if (method_ == traced::kNone) return;
  draw_text({screen.fonts.strong, screen.theme.text}, header.inset(10),
            short_method_name(session.run().trace.catalog(), method_));
}

void BytecodeView::draw(Screen& screen, Session& session, const Rect& box) {
  Run& run = session.run();
  if (run.selection().method == traced::kNone) return screen.placeholder(box, "Select a call to see its bytecode.");
  follow_selection(run, screen.fonts);
  if (instructions_.empty()) return screen.placeholder(box, "This method has no bytecode.");
  list_.draw(screen, "bytecode", box, {.rows = instructions_.size(), .content_width = width_, .rows_around = 3},
             [&](const RowList::Row& row) { draw_instruction(screen, run, row); });
}

}  // namespace glassjar::ui
