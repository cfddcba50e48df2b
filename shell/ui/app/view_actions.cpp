#include "base/overloaded.h"
#include "ui/app/store.h"

namespace glassjar::ui {
namespace {

using Sheet = ClassBrowser::Sheet;
using View = LessonText::View;

constexpr std::array kCodeViews{View::why, View::bytecode, View::pool};
constexpr std::array kCallsViews{View::why, View::sites, View::classes, View::sequence, View::threads};

void show_code_tab(ViewState& view, CodeTab tab) {
  view.code_tab = tab;
  view.latest = kCodeViews[std::to_underlying(tab)];
  view.selection_has_source |= tab == CodeTab::source;
  if (tab != CodeTab::source) view.browser.show_sheet(tab == CodeTab::pool ? Sheet::pool : Sheet::bytecode);
}

void toggle_class_list(State& state) {
  ClassBrowser& browser = state.view.browser;
  if (browser.sheet() == Sheet::classes) return browser.go_back();
  state.execution.run().shelve(state.workspace());
  browser.show_classes(state.run());
}

}  // namespace

void apply(State& state, Platform& platform, action::OnView action) {
  using namespace action;
  ViewState& view = state.view;
  Run& run = state.execution.run();
  std::visit(
      Overloaded{
          [&](FrontPane pane) {
            view.show(pane);
            if (pane == view.at_right) view.latest = pane == FrontPane::objects ? View::objects : View::why;
          },
          [&](CodeTab tab) { show_code_tab(view, tab); },
          [&](CallsTab tab) {
            view.calls_tab = tab;
            view.latest = kCallsViews[std::to_underlying(tab)];
          },
          [&](OutputTab tab) {
            view.show(tab);
            if (tab == OutputTab::objects) view.latest = View::objects;
          },
          [&](ShowSource& source) { view.shown_source = std::move(source.path); },
          [&](const ChooseListedLine& chosen) {
            if (chosen.line >= view.browser.listing().lines.size()) return;
            chosen.target ? view.browser.follow(run, chosen.line, chosen.target)
                          : view.browser.choose_line(run, chosen.line);
          },
          [&](GoBackInClass) {
            if (view.browser.can_go_back()) view.browser.go_back();
          },
          [&](ToggleClassList) { toggle_class_list(state); },
          [&](ToggleTag tag) { view.filter.hidden.flip(tag.tag); },
          [&](ToggleFoldedRows) { view.filter.shows_folded = !view.filter.shows_folded; },
          [&](ToggleSteps) { view.folding = view.folding == Folding::folded ? Folding::unfolded : Folding::folded; },
          [&](TogglePackages) { view.shows_packages = !view.shows_packages; },
          [&](ToggleOptions) { view.shows_options = !view.shows_options; },
          [&](ToggleSiteOrder) {
            using enum SiteTable::Order;
            view.site_order = view.site_order == first_run ? most_calls : first_run;
          },
          [&](ToggleRealFields) { view.shows_real_fields = !view.shows_real_fields; },
          [&](ToggleWideObjects) { view.has_wide_objects = !view.has_wide_objects; },
          [&](MoveEdge moved) { view.share(moved.edge) = moved.share; },
          [&](const UseLanguage& chosen) { platform.page()->use_language(chosen.tag); },
          [&](UseScheme scheme) {
            view.is_light = scheme.light;
            if (Page* page = platform.page(); page != nullptr && scheme.is_chosen) page->remember_scheme(scheme.light);
          },
          [&](Notify& said) { view.notice = std::move(said.notice); },
      },
      action);
}

}  // namespace glassjar::ui
