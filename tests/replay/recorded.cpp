#include "recorded.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "engine/engine.h"
#include "support/packed_library.h"

namespace glassjar {
namespace {

using debug::HeapValue;
using Kind = debug::HeapClass::Kind;
using Role = debug::Declaration::Role;

class Speller {
 public:
  explicit Speller(const debug::HeapSnapshot& heap) : heap_(heap) {}

  std::string spell(const HeapValue& value) {
    if (value.object == debug::kNoObject) return value.text;
    const debug::HeapObject& object = heap_.objects[value.object];
    if (heap_.classes[object.type].kind == Kind::value) return spell_text(object.text);
    const auto number = std::ranges::find(seen_, value.object) - seen_.begin();
    if (number < std::ssize(seen_)) return fmt::format("@{}", number);
    seen_.push_back(value.object);
    return fmt::format("@{}{}", number, contents(object));
  }

 private:
  static std::string spell_text(const std::string& text) {
    if (text.starts_with('"'))
      return std::ranges::all_of(text, [](char each) { return each >= ' ' && each <= '~' && each != '\\'; }) ? text
                                                                                                             : "text";
    if (text.contains(' ')) return text;
    return text.substr(text.rfind('.') + 1);
  }

  std::string contents(const debug::HeapObject& object) {
    const debug::HeapClass& type = heap_.classes[object.type];
    std::vector<std::string> parts;
    if (type.kind == Kind::array || (type.name == "ArrayList" && object.size != debug::kUnknownSize) ||
        type.name == "LinkedList") {
      for (const HeapValue& element : object.elements) parts.push_back(spell(element));
      return fmt::format("[{}]", fmt::join(parts, ","));
    }
    if (!type.in_program || type.kind == Kind::lambda) return "";
    for (const auto& [field, value] : std::views::zip(type.fields, object.fields)) {
      if (field.role == Role::plain) parts.push_back(field.name + "=" + spell(value));
    }
    return fmt::format("{{{}}}", fmt::join(parts, ","));
  }

  const debug::HeapSnapshot& heap_;
  std::vector<uint32_t> seen_;
};

}  // namespace

std::string place_of(const debug::PausedFrame& frame) {
  return fmt::format("{}:{}", frame.full_name.substr(0, frame.full_name.find('(')), frame.bci);
}

std::string describe(const Stepper& stepper, const std::string& main_class) {
  const debug::HeapSnapshot heap = stepper.read_objects();
  Speller speller(heap);
  std::string text;
  for (const auto& [paused, frame] : std::views::zip(stepper.stop()->frames, heap.frames)) {
    text += " | " + place_of(paused);
    std::map<std::string, HeapValue> locals;
    for (const auto& [declaration, value] : frame.locals) {
      if (!declaration.name.empty()) locals[declaration.name] = value;
    }
    for (const auto& [name, value] : locals) text += fmt::format(" {}={}", name, speller.spell(value));
  }
  for (const debug::StaticFields& statics : heap.statics) {
    for (const auto& [declaration, value] : statics.fields) {
      if (statics.owner == main_class && declaration.role == Role::plain)
        text += fmt::format(" | {}={}", declaration.name, speller.spell(value));
    }
  }
  return text;
}

Bench::Bench(Host& world, const std::string& main_class)
    : options{.class_path = {"/app"}, .main_class = main_class},
      host(world),
      files(shared_library()),
      vm(host, shared_library(), files) {
  for (const std::string& folder : {fixture_path("replay"), fixture_path("replay_corpus")}) {
    const std::vector<std::string> paths = files_beneath(folder);
    if (!std::ranges::contains(paths, main_class + ".class")) continue;
    for (const std::string& path : paths) files.add_file("/app/" + path, read_bytes(folder + "/" + path)).value();
  }
}

CodeInstaller* World::code_installer() { return wasm_engine(); }

LiveRun::LiveRun(const std::string& main_class, bool compiles) : bench(world, main_class) {
  bench.options.compile = compiles;
  bench.host.use(recorder);
  bench.vm.launch(bench.options, &trace);
  recorder.follow_trace();
  bench.vm.keep_notes();
}

bool LiveRun::advance() {
  const RunState state = bench.vm.run(1);
  if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) supply_piece(shared_library(), needs->piece);
  if (std::holds_alternative<run_state::Deadlocked>(state)) throw std::logic_error("it is deadlocked");
  world.test.nanos += std::holds_alternative<run_state::Waiting>(state) ? 700'000 : 30'000;
  return !std::holds_alternative<run_state::Exited>(state);
}

bool LiveRun::run_to_stop() {
  while (advance()) {
    if (stepper().stop()) return true;
  }
  return false;
}

Replayed::Replayed(std::string main_class, const Recording& recording) : main_class_(std::move(main_class)) {
  world_.test.nanos = 86'400'000'000'000;
  replay_.extend(recording);
  start();
}

void Replayed::start() {
  replay_.let_go();
  bench_.reset();
  bench_ = std::make_unique<Bench>(world_, main_class_);
  replay_.launch(bench_->vm, bench_->host, bench_->options);
}

Replayed::Outcome Replayed::seek(debug::Seek seek) {
  replay_.seek(std::move(seek));
  while (true) {
    const Replay::State state = replay_.advance();
    if (const auto* needs = std::get_if<run_state::NeedsPiece>(&state)) supply_piece(shared_library(), needs->piece);
    if (std::holds_alternative<Replay::StartAgain>(state)) start();
    if (const auto* landing = std::get_if<debug::Landing>(&state)) return landing->outcome;
  }
}

const debug::Stop& Replayed::go(debug::Position position) {
  position_ = std::move(position);
  return move({});
}

const debug::Stop& Replayed::move(debug::Seek from_here) {
  from_here.position = position_;
  if (const Outcome outcome = seek(std::move(from_here)); outcome != Outcome::arrived)
    throw std::logic_error(fmt::format("it did not arrive: outcome {}", std::to_underlying(outcome)));
  position_ = stepper().stop()->position.value();
  return *stepper().stop();
}

}  // namespace glassjar
