#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

// A browser's history takes a few megabytes. Only work in format 1 is larger, and no tab changes that.
constexpr size_t kMaxRememberedBytes = 1'000'000;

}  // namespace

Store::Store(Platform& platform, std::vector<Example> examples)
    : platform_(platform), state_(platform, std::move(examples)) {
  if (Page* page = platform.page()) state_.progress.merge(page->recall_progress());
}

void Store::apply(Action action) {
  state_.execution.run().set_curtain({});  // which is only for the views
  const bool was_idle = state_.execution.phase() == Execution::Phase::idle;
  const uint32_t run = state_.execution.run_number();
  const uint32_t openings = state_.documents.openings();
  std::visit([&](auto& each) { ui::apply(state_, platform_, std::move(each)); }, action);
  // Whoever runs a lesson again wants to see what it does.
  const bool is_run_again = was_idle && run != state_.execution.run_number() && openings == state_.documents.openings();
  if (is_run_again && state_.is_predicting()) state_.reading.step = 1;
  follow(state_);

  Page* page = platform_.page();
  if (page == nullptr) return;
  const bool is_changed = std::exchange(saved_revision_, state_.documents.revision()) != state_.documents.revision();
  if (std::exchange(saved_step_, state_.reading.step) != state_.reading.step || is_changed) save(*page);
  if (state_.progress.take_change()) {
    state_.progress.merge(page->recall_progress());  // another tab may have gone on too
    page->remember_progress(state_.progress.written());
  }
}

void Store::save(Page& page) {
  Documents& documents = state_.documents;
  const Work& own = documents.own();
  Place place{.link = documents.link(), .step = static_cast<uint32_t>(state_.reading.step)};
  if (const Example* lesson = state_.example()) place.lesson = lesson->name;
  if (own.workspace.files().empty()) {
    place.record = write_workspace_file(own.workspace.document());
  } else if (own.is_changed || own.is_owned) {
    WorkToSave work = state_.stored_files.write(own.workspace.document(), page);
    if (!own.is_owned || work.record != own.record) {
      work.id = own.is_owned ? own.id : page.new_work_id();
      work.title = own.workspace.title();
      documents.saved_as(work.id, work.record);
      page.save_work(work);
    }
  } else if (own.record.size() <= kMaxRememberedBytes) {
    place.record = own.record;
  }
  place.work = own.id;
  page.remember(place);
}

}  // namespace glassjar::ui
