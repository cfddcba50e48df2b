#include "ui/features/run/launch_command.h"

#include "launch/vm_options.h"
#include "ui/features/run/words.h"

namespace glassjar::ui {

worker::Command launch_command(const Workspace& workspace, const Build& build) {
  const Document& settings = workspace.document();
  worker::Command command{.kind = worker::Command::Kind::launch,
                          .program = workspace.program(),
                          .preferred_main = settings.main_class,
                          .arguments = split_words(settings.arguments),
                          .vm_options = split_arguments(settings.options),
                          .trace_libraries = settings.traces_libraries,
                          .schedule = settings.schedule,
                          .time_zone = settings.time_zone,
                          .wants_notes = true};
  command.program.compiled = build.classes;
  command.program.is_compiled = true;
  for (std::string_view package : split_words(settings.packages, " \t,")) {
    auto& list = package.starts_with('-') ? command.trace_exclude : command.trace_include;
    if (package.starts_with('-') || package.starts_with('+')) package.remove_prefix(1);
    if (package.ends_with(".*")) package.remove_suffix(2);
    list.emplace_back(package);
  }
  return command;
}

}  // namespace glassjar::ui
