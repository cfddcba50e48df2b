#include "ui/app/state.h"

#include <fmt/format.h>

namespace glassjar::ui {

const std::string& State::text(Field field) const {
  switch (field) {
    case Field::filter: return view.filter.text;
    case Field::packages: return documents.settings().packages;
    case Field::arguments: return documents.settings().arguments;
    case Field::options: return documents.settings().options;
    case Field::input: return execution.unsent_input;
  }
  std::unreachable();
}

CodeTab State::code_tab() const {
  const bool has_source = !workspace().sources().empty() && view.selection_has_source;
  if (view.code_tab == CodeTab::source && has_source) return CodeTab::source;
  const ClassBrowser::Sheet sheet = view.browser.sheet();
  const bool is_pool =
      sheet == ClassBrowser::Sheet::classes ? view.code_tab == CodeTab::pool : sheet == ClassBrowser::Sheet::pool;
  return is_pool ? CodeTab::pool : CodeTab::bytecode;
}

Document State::shared_document() const {
  Document document = documents.document();
  execution.add_script_to(document);
  return document;
}

std::string State::download_failure() const {
  if (is_download_dismissed) return "";
  if (!downloads.is_offline) return downloads.failure;
  const bool is_compiling = execution.phase() == Execution::Phase::compiling || execution.is_checking();
  const std::string_view missing = is_compiling ? "Compiling needs javac, which"
                                   : execution.phase() == Execution::Phase::running
                                       ? "This program needs a part of Java that"
                                       : "A part of Glassjar";
  return fmt::format(
      "{} has not been downloaded yet, and there is no connection. Once there is one, choose Retry. "
      "More › Download for offline use then fetches everything.",
      missing);
}

std::string State::status() const {
  const bool waits = execution.phase() != Execution::Phase::idle && !download_failure().empty();
  return waits ? "waiting for a download" : execution.status();
}

}  // namespace glassjar::ui
