#include <fmt/ranges.h>

#include "base/overloaded.h"
#include "messages/sharing.h"
#include "ui/app/store.h"
#include "ui/features/sharing/sharing.h"

namespace glassjar::ui {
namespace {

using Copying = ViewState::Copying;

// A lesson of the course that is still asking is shared by its address, which gives nothing away.
const Example* asking_lesson(const State& state) {
  return state.documents.is_showing_lesson() && state.is_predicting() ? state.example() : nullptr;
}

Link link_of(const State& state, Page& page, bool embedded = false) {
  if (const Example* lesson = asking_lesson(state)) return {.address = page.link_to_lesson(lesson->name, embedded)};
  return link_to(page, state.shared_document(), embedded);
}

void share(State& state, Platform& platform) {
  ViewState& view = state.view;
  const Example* lesson = asking_lesson(state);
  view.shared_contents = lesson != nullptr ? std::vector{msg::share_lesson({.title = lesson->text.title}).plain()}
                                           : contents_of(state.shared_document());
  if (platform.page() == nullptr) return;
  view.link = link_of(state, *platform.page());
  if (view.link.address.empty()) return platform.mirror(Region::announcement, view.link.refusal);
  state.documents.show_link(view.link.address);
  view.copying = Copying::asked;
  platform.copy_text(view.link.address);
}

SharedBytes trace_of(const Run& run) {
  std::vector<uint8_t> lines;
  run.write_json([&](std::string_view some) { lines.append_range(some); });
  return lines;
}

}  // namespace

void apply(State& state, Platform& platform, action::OnSharing action) {
  using namespace action;
  ViewState& view = state.view;
  Page* page = platform.page();
  std::visit(
      Overloaded{
          [&](Share) { share(state, platform); },
          [&](CopyEmbed) { platform.copy_text(embed_snippet(link_of(state, *page, /*embedded=*/true).address)); },
          [&](const Copy& copy) { platform.copy_text(copy.text); },
          [&](Copied copied) {
            if (view.copying != Copying::asked) return;
            view.copying = copied.succeeded ? Copying::done : Copying::refused;
            if (!copied.succeeded) return;
            const std::string contents = fmt::to_string(fmt::join(view.shared_contents, ", "));
            platform.mirror(Region::announcement, msg::share_copied({.contents = contents}).plain());
          },
          [&](const SaveFile& file) { platform.save_file(file.name, file.bytes); },
          [&](SaveWorkspace) {
            platform.save_file("workspace.glassjar", write_workspace_file(state.shared_document()));
          },
          [&](SaveTrace) { platform.save_file("trace.jsonl", trace_of(state.run())); },
          [&](OpenFullPage) {
            const Link link = link_of(state, *page);
            link.address.empty() ? void(view.notice = {link.refusal}) : page->open_tab(link.address);
          },
          [&](DownloadEverything) {
            state.is_download_dismissed = false;
            page->download_everything();
          },
      },
      action);
}

}  // namespace glassjar::ui
