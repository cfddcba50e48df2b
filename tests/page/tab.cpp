#include "page/tab.h"

#include <fmt/format.h>

#include "program/file_names.h"
#include "support/test_files.h"
#include "ui/features/workspace/class_needs.h"

namespace glassjar::ui {
namespace {

std::vector<Example> lessons() {
  std::vector<Example> all;
  for (const std::string name : {"One", "Two"}) {
    const InputFile source = text_file(name + ".java", fmt::format("class {} {{ void main() {{}} }}", name));
    all.push_back({.name = name,
                   .text = {.title = name, .question = "What does it print?", .moments = {{.note = "Look."}}},
                   .choices = {"Nothing", "Something"},
                   .answer = "Nothing.",
                   .document = {.files = {{.path = source.path, .bytes = source.bytes}}, .main_class = name},
                   .classes = {{source.path + ".out", source.bytes}},
                   .reports = {""}});
  }
  return all;
}

// A source's text stands for its classes, but for one that the fixtures have.
worker::Compiled compile(const Program& program) {
  worker::Compiled compiled{.succeeded = true};
  for (const auto& [path, bytes] : program.files) {
    if (!is_source_name(path)) continue;
    compiled.succeeded &= !bytes.text().contains("BROKEN");
    compiled.classes.push_back({path + ".out", bytes});
    if (classes_declared(bytes.text()).contains("goes.Drawer")) {
      compiled.classes.push_back(class_file("goes/Drawer.class", "goes/Drawer"));
    }
  }
  return compiled;
}

}  // namespace

InputFile text_file(std::string path, std::string_view text) { return {std::move(path), {text.begin(), text.end()}}; }

InputFile class_file(std::string path, const std::string& name, uint8_t version) {
  std::vector<uint8_t> bytes = read_bytes(fixture_path("page/" + name + ".class"));
  bytes[7] -= version;  // as an older javac would have marked it
  return {std::move(path), std::move(bytes)};
}

std::set<std::string> Profile::saved_texts() const {
  std::set<std::string> texts;
  for (const Entry& entry : entries | std::views::values) {
    const auto find = [&](const std::string& /*path*/, const std::string& hash) {
      return std::optional(files.at(hash));
    };
    const Document document = read_workspace_file(entry.record, kMaxWorkspaceBytes, find).value();
    for (const Document::File& file : document.files) texts.emplace(file.bytes.text());
  }
  return texts;
}

Tab::Tab(Profile& profile, const std::string& address) : profile_(profile), history_{{.address = address}} { reload(); }
Tab::~Tab() { release_locks(); }

void Tab::release_locks() {
  for (const std::string& id : std::exchange(owned_, {})) profile_.locks.erase(id);
}

void Tab::act(Action action) {
  store_->apply(std::move(action));
  if (!opened_.empty()) store_->apply(Arrival{.work = load(std::exchange(opened_, ""))});
  while (!holds_reports && !reports_.empty()) {
    worker::Report report = std::move(reports_.front().second);
    reports_.pop_front();
    store_->apply(std::move(report));
  }
  for (const std::string& hash : std::exchange(unstored_, {})) {
    if (stores_files) profile_.files[hash] = state().stored_files.at(hash);
  }
  store_->apply(action::FilesStored{});
}

void Tab::arrive() {
  const auto [place, address] = history_.back();
  Arrival arrival{.place = place, .address = address};
  if (address.starts_with("#lesson=")) {
    arrival.lesson = address.substr(address.find('=') + 1);
  } else if (!address.empty()) {
    arrival.linked = profile_.links[address];
  }
  if (place && !place->work.empty()) arrival.work = load(place->work, place->record);
  act(std::move(arrival));
}

void Tab::reload() {
  release_locks();
  store_ = std::make_unique<Store>(*this, lessons());
  if (history_.back().place || !history_.back().address.empty()) arrive();
  if (state().documents.has_opened()) return;
  const auto latest = std::ranges::max_element(profile_.entries, {}, [](const auto& each) { return each.second.time; });
  act(latest == profile_.entries.end() ? Arrival() : Arrival{.work = load(latest->first)});
}

void Tab::go_to(const std::string& address) {
  history_.push_back({.address = address});
  arrive();
}

bool Tab::go_back() {
  if (history_.size() < 2) return false;
  history_.pop_back();
  arrive();
  return true;
}

LoadedWork Tab::load(const std::string& id, const SharedBytes& remembered) {
  if (profile_.locks.insert(id).second) owned_.insert(id);
  if (!profile_.entries.contains(id)) return {.id = id, .flaw = "deleted"};
  const Profile::Entry& entry = profile_.entries.at(id);
  LoadedWork work{id, entry.title, remembered.empty() ? entry.record : remembered};
  work.is_owned = owned_.contains(id) && work.record == entry.record;
  for (const std::string& hash : hashes_in(work.record)) {
    if (profile_.files.contains(hash)) work.files.push_back({hash, profile_.files.at(hash).copy()});
  }
  return work;
}

std::optional<Command> Tab::run() {
  commands.clear();
  act(action::Start{});
  const auto launch = std::ranges::find(commands, Command::Kind::launch, &Command::kind);
  return launch == commands.end() ? std::nullopt : std::optional(*launch);
}

std::string Tab::source() const {
  const InputFile* file = state().workspace().source(state().view.shown_source);
  return file == nullptr ? "" : std::string(file->bytes.text());
}

std::vector<std::string> Tab::paths() const {
  return state().documents.own().workspace.files() | std::views::transform(&Document::File::path) |
         std::ranges::to<std::vector>();
}

std::string Tab::problems() const {
  std::string text = state().view.notice.value_or(Notice()).text;
  for (const Diagnostic& problem : state().execution.problems()) text += problem.message;
  return text;
}

void Tab::post(uint32_t worker, const Command& command) {
  commands.push_back(command);
  if (command.kind == Command::Kind::compile) reports_.push_back({worker, {.compiled = compile(command.program)}});
  if (command.kind == Command::Kind::stop) reports_.push_back({worker, {.ending = {{worker::Ending::Kind::stopped}}}});
  if (command.kind == Command::Kind::launch && !holds_programs) {
    reports_.push_back({worker, {.ending = worker::Ending()}});
  }
}

void Tab::end_worker(uint32_t worker) {
  std::erase_if(reports_, [&](const auto& report) { return report.first == worker; });
}

std::string Tab::new_work_id() {
  std::string id = fmt::format("{:04}", ++profile_.clock);
  profile_.locks.insert(id);
  owned_.insert(id);
  return id;
}

std::string Tab::hash(const ByteView& bytes) {
  return fmt::to_string(std::hash<std::string>()(std::string(bytes.begin(), bytes.end())));
}

void Tab::save_work(const WorkToSave& work) {
  if (!owned_.contains(work.id)) throw std::logic_error("a tab wrote to an entry that is not its own");
  profile_.entries[work.id] = {work.title, work.record, ++profile_.clock};
  unstored_.append_range(work.hashes);
}

std::string Tab::link_to(const SharedBytes& workspace_file, bool /*embedded*/) {
  std::string address = "#w=" + hash(workspace_file);
  profile_.links[address] = workspace_file;
  return address;
}

}  // namespace glassjar::ui
