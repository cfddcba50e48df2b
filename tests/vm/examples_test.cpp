#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "explain/explainer.h"
#include "explain/output/json_trace.h"
#include "support/java_program.h"
#include "support/test_files.h"
#include "trace/records/stored_trace.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// An example as the page ships it: compiled, with javac's account. It must print what HotSpot does, and make the calls
// that its moments select.
struct ExampleRun {
  explicit ExampleRun(const std::string& name) {
    const std::string folder = "examples/" + name + "/";
    const auto lesson = nlohmann::json::parse(read_text(source_path(folder + "example.json")));
    for (const std::string& file : files_beneath(build_path(folder))) {
      if (file.ends_with(".json")) sources.add(read_text(build_path(folder + file))).value();
    }
    const JavaResult result = run_java(
        {.classes = build_path(folder + "classes"), .options = {.main_class = lesson.at("main")}, .sink = &trace});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_EQ(result.out, read_text(source_path(folder + "expected.txt")));
    for (const auto& moment : lesson.at("moments")) {
      const auto& at = moment.at("at");
      if (at.at("event") == "call") EXPECT_GT(calls_like(at), at.value("occurrence", 0)) << at;
    }
  }

  int calls_like(const nlohmann::json& wanted) const {
    std::string text;
    write_json(trace, &sources, [&](std::string_view lines) { text += lines; });
    int count = 0;
    for (const auto line : std::views::split(text, '\n')) {
      if (line.empty()) continue;
      const auto event = nlohmann::json::parse(line.begin(), line.end());
      const auto agrees = [&](const char* field) {
        return !wanted.contains(field) || event.at(field) == wanted.at(field);
      };
      if (event.at("event") == "call" && agrees("caller") && agrees("line") && agrees("symbolic")) ++count;
    }
    return count;
  }

  // "call -> target [tag]" for each event whose line holds any of `words`.
  std::vector<std::string> lines_with(std::initializer_list<std::string_view> words) const {
    std::vector<std::string> lines;
    for (size_t i = 0; i < trace.events().size(); ++i) {
      if (std::ranges::any_of(words, [&](auto word) { return line(i).contains(word); })) lines.push_back(line(i));
    }
    return lines;
  }

  std::string explanation_of(std::string_view words, int occurrence = 0) const {
    for (size_t i = 0; i < trace.events().size(); ++i) {
      if (line(i).contains(words) && occurrence-- == 0) return to_text(explainer.explain(trace, i), Folding::unfolded);
    }
    return "";
  }

  std::string line(size_t index) const {
    const Headline headline = explainer.headline(trace.events()[index].outcome);
    return fmt::format("{} -> {} [{}]", headline.call, headline.target, headline.tag);
  }

  SourceAccount sources;
  StoredTrace trace;
  Explainer explainer{trace.catalog(), &sources};
};

TEST(Examples, StaticAndDynamicDispatch) {
  const ExampleRun run("static-and-dynamic");
  EXPECT_THAT(run.lines_with({"Instrument."}),
              ElementsAre("Instrument.section() -> Instrument.section() [static]",
                          "Instrument.play() -> Violin.play() [dynamic]",
                          "Instrument.tune(Object) -> Instrument.tune(Object) [dynamic]",
                          "Instrument.sound(int) -> Instrument.sound(int) [dynamic]"));
  EXPECT_THAT(
      run.explanation_of("sound"),
      AllOf(HasSubstr("Violin holds Instrument.sound(int)"), HasSubstr("Instrument.sound(Character) [later-phase]"),
            HasSubstr("Violin.sound(char) [not-a-member]"), HasSubstr("class Violin (the object): sound(char)"),
            HasSubstr("Seen here: Violin, 1 call")));
}

TEST(Examples, InvokedynamicByHand) {
  const ExampleRun run("invokedynamic-by-hand");
  EXPECT_THAT(
      run.lines_with({"Switchboard.connect ->", "answer(String) ->", "[retarget]"}),
      ElementsAre("Switchboard.connect -> ConstantCallSite [link]", "answer(String) -> ConstantCallSite [bootstrap]",
                  "answer(String) -> ConstantCallSite [bootstrap]",
                  "MutableCallSite -> Switchboard.voicemail(String) [retarget]"));

  const auto three_steps =
      AllOf(HasSubstr("Name: answer"), HasSubstr("Type: (String)String"),
            HasSubstr("Lookup.findStatic(Class, String, MethodType) and new ConstantCallSite(MethodHandle)"),
            HasSubstr("invokeStatic Switchboard.answer(String)"), HasSubstr("went on to Switchboard.answer(String)"));
  EXPECT_THAT(run.explanation_of("invokeWithArguments"), three_steps);
  EXPECT_THAT(run.explanation_of("answer(String) ->"), three_steps);
  EXPECT_THAT(run.explanation_of("invokeExact", 3),
              AllOf(HasSubstr("target has changed 1 time"), HasSubstr("went on to Switchboard.voicemail(String)")));
}

// What each of the other lessons tells a student to look for: the events whose line holds `words`.
struct Claim {
  std::string_view lesson, words;
  std::vector<std::string> lines;
};

std::vector<Claim> claims() {
  return {
      {"five-instructions", "Kettle.switchOn", {"Appliance.switchOn() -> Kettle.switchOn() [dynamic]"}},
      {"overload-phases", "PostOffice.weigh", {"PostOffice.weigh(long) -> PostOffice.weigh(long) [static]"}},
      {"double-dispatch",
       "Vet.treat",
       {"Vet.treat(Pet) -> Vet.treat(Pet) [dynamic]", "Vet.treat(Cat) -> Vet.treat(Cat) [dynamic]"}},
      {"hiding", "kind", {2, "Vehicle.kind() -> Vehicle.kind() [static]"}},
      {"super-calls",
       "Bread.bake",
       {"Bread.bake() -> Bagel.bake() [dynamic]", "Bread.bake() -> Bread.bake() [static]"}},
      {"constructors", "introduce", {2, "Person.introduce() -> Actor.introduce() [dynamic]"}},
      {"private-and-final", "fee", {"Account.fee() -> Account.fee() [static]"}},
      {"default-methods",
       "Swimmer.move",
       {"Swimmer.move() -> Diver.move() [dynamic]", "Swimmer.move() -> Walker.move() [dynamic]",
        "Swimmer.move() -> Duck.move() [dynamic]"}},
      {"bridges", "Poster.print(String)", {"Poster.print(String) -> Poster.print(String) [dynamic]"}},
      {"lambdas", "[link]", {"LambdaMetafactory.metafactory -> ConstantCallSite [link]"}},
      {"concatenation", "[link]", {"StringConcatFactory.makeConcatWithConstants -> ConstantCallSite [link]"}},
      {"pattern-switch", "[bootstrap]", {4, "typeSwitch(Shape, int) -> a pattern switch [bootstrap]"}},
      {"inline-cache",
       "Lookup.findVirtual",
       {2, "Lookup.findVirtual(Class, String, MethodType) -> Lookup.findVirtual(Class, String, MethodType) [static]"}},
      {"upgraded-library", "Till.ring", {"Till.ring(Object) -> Till.ring(Object) [dynamic]"}},
      {"references", "bark", {2, "Dog.bark() -> Dog.bark() [dynamic]"}},
      {"initialisation-order", "new Craft", {2, "super() -> new Craft() [static]"}},
      {"inner-classes", "light", {"Room.light() -> Space.light() [dynamic]"}},
      {"inference",
       "Market.sell",
       {"Market.sell(Fruit) -> Market.sell(Fruit) [static]", "Market.sell(Apple) -> Market.sell(Apple) [static]",
        "Market.sell(Object) -> Market.sell(Object) [static]"}},
      {"exceptions",
       "[throw]",
       {"Fog -> clean-up in Airport.board() on line 18 [throw]",
        "Fog -> caught in Airport.main(String[]) on line 5 [throw]"}},
      {"proxies", "carryBags", {"Porter.carryBags() -> Porter.carryBags() [dynamic]"}},
      {"shared-counter", "Counter.set", {2, "Counter.set(int) -> Counter.set(int) [dynamic]"}},
      {"two-locks", "Dinner.meet", {2, "Dinner.meet() -> Dinner.meet() [static]"}},
  };
}

TEST(Examples, EveryLessonShowsWhatItSays) {
  // These have tests of their own. The compiler's is tests/jit/traced_decisions.py.
  std::vector<std::string> tested{"static-and-dynamic", "invokedynamic-by-hand", "compiler"};
  for (const auto& [lesson, words, lines] : claims()) {
    SCOPED_TRACE(lesson);
    EXPECT_EQ(ExampleRun(tested.emplace_back(lesson)).lines_with({words}), lines);
  }
  for (const std::string& file : files_beneath(source_path("examples"))) {
    if (file.ends_with("/example.json")) EXPECT_THAT(tested, testing::Contains(file.substr(0, file.find('/'))));
  }
}

}  // namespace
}  // namespace glassjar
