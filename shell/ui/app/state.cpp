#include "ui/app/state.h"

#include "messages/interface.h"

namespace glassjar::ui {

const std::string& State::text(Field field) const {
  static const std::string kNothing;
  const std::optional<LessonText>& own = workspace().document().lesson;
  switch (field) {
    case Field::lesson_title: return own ? own->title : kNothing;
    case Field::lesson_question: return own ? own->question : kNothing;
    case Field::lesson_note: {
      const LessonText::Moment* moment = own ? Lesson{*own}.moment_at(reading.step) : nullptr;
      return moment != nullptr ? moment->note : kNothing;
    }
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

const Example* State::example() const { return documents.lesson() ? &examples[*documents.lesson()] : nullptr; }

std::optional<Lesson> State::lesson() const {
  if (reading.is_hidden) return std::nullopt;
  if (const auto& own = workspace().document().lesson) return Lesson{*own};
  if (const Example* ours = example()) return Lesson{ours->text, ours};
  return std::nullopt;
}

bool State::is_predicting() const { return reading.step == 0 && !reading.is_writing && !quiz.is_on() && lesson(); }

Document State::shared_document() const {
  Document document = documents.document();
  execution.add_script_to(document);
  return document;
}

std::string State::download_failure() const {
  if (is_download_dismissed) return "";
  if (!downloads.is_offline) return downloads.failure;
  if (execution.phase() == Execution::Phase::compiling || execution.is_checking())
    return msg::ui_offline_javac().plain();
  return (execution.phase() == Execution::Phase::running ? msg::ui_offline_library() : msg::ui_offline_page()).plain();
}

std::string State::status() const {
  const bool waits = execution.phase() != Execution::Phase::idle && !download_failure().empty();
  return waits ? msg::ui_awaits_download().plain() : execution.status();
}

}  // namespace glassjar::ui
