#include "launch/launch.h"

#include <algorithm>
#include <ranges>

#include "launch/vm_options.h"
#include "messages/launch.h"
#include "text/printable.h"

namespace glassjar {
namespace {

// javac takes these as java does.
bool concerns_javac(std::string_view flag) {
  return flag.starts_with("--add-exports=") || flag.starts_with("--add-modules=") ||
         flag.starts_with("--limit-modules=");
}

}  // namespace

Launch::Launch(FileSystem& files, Program program, Wishes wishes)
    : files_(files), wishes_(std::move(wishes)), stage_(program.is_compiled ? Stage::classes : Stage::sources) {
  lay_out(std::move(program), files_, inputs_);
}

Launch::Launch(FileSystem& files, const std::vector<std::string>& paths, Wishes wishes)
    : files_(files), wishes_(std::move(wishes)) {
  inputs_.add_all_existing(paths);
}

Launch::State Launch::advance(Compiler& compiler, uint64_t budget) {
  if (stage_ == Stage::classes || inputs_.sources().empty()) return choose_main();
  if (stage_ == Stage::sources) {
    stage_ = inputs_.module_source() ? Stage::compiling_module : Stage::compiling;
    compiler.start(request_for(compiler));
  }

  CompileState state = compiler.run(budget);
  if (auto* compilation = std::get_if<Compilation>(&state)) {
    // An IDE writes a module-info.java unasked, and it often requires what was not handed over.
    if (stage_ == Stage::compiling_module && !compilation->succeeded) {
      module_errors_ = std::move(compilation->output);
      stage_ = Stage::compiling;
      compiler.start(request_for(compiler));
      return run_state::Running{};
    }
    const std::optional<InputFile> module = module_errors_.empty() ? std::nullopt : inputs_.module_source();
    if (compilation->succeeded && module && module->bytes.text().contains("provides")) {
      compilation->output += msg::launch_module_has_errors({printable(module->path)}).plain() + "\n" + module_errors_;
    }
    stage_ = Stage::classes;
    for (const InputFile& file : compilation->classes) inputs_.add_compiled(file);
  }
  return std::visit([](auto& each) { return State(std::move(each)); }, state);
}

CompileRequest Launch::request_for(const Compiler& compiler) const {
  CompileRequest request{.sources = inputs_.sources(), .runs_processors = wishes_.runs_processors};
  if (wishes_.debug_information) request.options.emplace_back("-g");
  if (stage_ == Stage::compiling_module) request.sources.push_back(inputs_.module_source().value_or(InputFile()));
  if (!wishes_.release.empty()) request.options.insert(request.options.end(), {"--release", wishes_.release});
  request.options.append_range(wishes_.options.module_flags | std::views::filter(concerns_javac));
  if (!compiler.works_in(files_)) {
    request.class_path = inputs_.class_path_files();
    return request;
  }

  request.shared_class_path = inputs_.code_path();
  // There javac may find more sources, which nobody has named.
  for (const std::string& folder : inputs_.class_path()) {
    if (files_.is_mounted(folder)) request.shared_class_path.push_back(folder);
  }
  for (const std::string& entry : wishes_.options.class_path) {
    request.shared_class_path.push_back(files_.absolute(entry));
  }
  request.shared_module_path = module_path_of(wishes_.options);
  if (!wishes_.source_path.empty()) {
    // With a source path, javac no longer looks for sources on the class path.
    std::string path = wishes_.source_path;
    for (const std::string& entry : request.shared_class_path) path += ":" + entry;
    request.options.insert(request.options.end(), {"--source-path", path});
  }
  for (InputFile& source : request.sources) {
    // The inputs name a file outside the working folder without its first slash.
    if (!files_.status(source.path) && files_.status("/" + source.path)) source.path.insert(0, "/");
  }
  return request;
}

Launch::State Launch::choose_main() {
  Ready ready{wishes_.options};
  Options& options = ready.options;
  options.class_path.insert_range(options.class_path.begin(), inputs_.class_path());
  if (!options.main_class.empty()) return complete(std::move(ready));

  for (const MainCandidate& candidate : inputs_.main_candidates()) ready.main_classes.push_back(candidate.class_name);
  if (std::ranges::contains(ready.main_classes, wishes_.preferred_main)) {
    options.main_class = wishes_.preferred_main;
    return complete(std::move(ready));
  }
  const auto obvious = inputs_.choose_main();
  if (!obvious) return NoMain{obvious.error(), std::move(ready.main_classes)};
  options.main_class = obvious->class_name;
  return complete(std::move(ready));
}

Launch::Ready Launch::complete(Ready ready) {
  Options& options = ready.options;
  options.main_jar = inputs_.jar_with_main(options.main_class);
  const std::string module = inputs_.lay_out_module();
  if (module.empty() || !inputs_.class_names().loose.contains(options.main_class)) return ready;

  // The jars stay on the class path too, for those that the module does not require.
  std::vector<std::string> path = inputs_.code_path();
  std::erase_if(path,
                [](const std::string& entry) { return entry != Inputs::kClassFolder && !entry.ends_with(".jar"); });
  path.append_range(module_path_of(options));
  set_module_path(options, path);
  options.main_module = module;
  return ready;
}

}  // namespace glassjar
