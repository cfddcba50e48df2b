#include "ui/features/lessons/task.h"

#include <set>

#include "messages/course.h"
#include "trace/records/spelling.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {
namespace {

std::set<std::string> methods_run(const Catalog& catalog) {
  std::set<std::string> methods;
  for (traced::Id id = 0; id < catalog.outcome_count(); ++id) {
    traced::Id method = traced::kNone;
    if (const auto* call = std::get_if<traced::Call>(&catalog.outcome(id))) method = call->selected;
    if (const auto* callback = std::get_if<traced::Callback>(&catalog.outcome(id))) method = callback->selected;
    if (method != traced::kNone) methods.insert(short_method_name(catalog, method));
  }
  return methods;
}

}  // namespace

std::optional<Message> Task::shortfall_of(const Run& run) const {
  if (run.trace.events().empty()) return msg::course_task_unfinished();
  const std::set<std::string> methods = methods_run(run.trace.catalog());
  for (const std::string& method : runs) {
    if (!methods.contains(method)) return msg::course_task_not_run({.method = code(method)});
  }
  // A text may span lines, which a sentence cannot.
  const auto quoted = [](std::string output) {
    std::ranges::replace(output, '\n', ' ');
    return code(output);
  };
  for (const std::string& output : prints) {
    if (!run.console.text().contains(output)) return msg::course_task_not_printed({.text = quoted(output)});
  }
  for (const std::string& output : never_prints) {
    if (run.console.text().contains(output)) return msg::course_task_printed({.text = quoted(output)});
  }
  return std::nullopt;
}

}  // namespace glassjar::ui
