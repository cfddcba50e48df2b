#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "explain/explainer.h"
#include "support/java_program.h"
#include "support/test_files.h"
#include "trace/stored_trace.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

// An example as the page ships it: compiled, with javac's account.
struct ExampleRun {
  ExampleRun(const std::string& name, const std::string& main_class) {
    sources.add(read_text(build_path("examples/" + name + "/report.json"))).value();
    const JavaResult result = run_java({.classes = build_path("examples/" + name + "/classes"),
                                        .options = {.main_class = main_class},
                                        .sink = &trace});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_EQ(result.out, read_text(source_path("examples/" + name + "/expected.txt")));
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
      if (line(i).contains(words) && occurrence-- == 0) return to_text(explainer.explain(trace, i));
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
  const ExampleRun run("static-and-dynamic", "Orchestra");
  EXPECT_THAT(run.lines_with({"Instrument."}),
              ElementsAre("Instrument.section() -> Instrument.section() [static]",
                          "Instrument.play() -> Violin.play() [dynamic]",
                          "Instrument.tune(Object) -> Instrument.tune(Object) [dynamic]",
                          "Instrument.sound(int) -> Instrument.sound(int) [dynamic]"));
  EXPECT_THAT(
      run.explanation_of("sound"),
      AllOf(HasSubstr("soloist.sound(note) ran Instrument.sound(int)"),
            HasSubstr("Instrument.sound(Character) [later-phase]"), HasSubstr("Violin.sound(char) [not-a-member]"),
            HasSubstr("class Violin (the object): sound(char)"), HasSubstr("Seen here: Violin, 1 call")));
}

TEST(Examples, InvokedynamicByHand) {
  const ExampleRun run("invokedynamic-by-hand", "Switchboard");
  EXPECT_THAT(
      run.lines_with({"Switchboard.connect ->", "answer(String) ->", "[retarget]"}),
      ElementsAre("Switchboard.connect -> ConstantCallSite [link]", "answer(String) -> ConstantCallSite [bootstrap]",
                  "answer(String) -> ConstantCallSite [bootstrap]",
                  "MutableCallSite -> Switchboard.voicemail(String) [retarget]"));

  const auto three_steps =
      AllOf(HasSubstr("Name: answer"), HasSubstr("Type: (String)String"),
            HasSubstr("Lookup.findStatic(Class, String, MethodType) and new ConstantCallSite(MethodHandle)"),
            HasSubstr("invokeStatic Switchboard.answer(String)"), HasSubstr("Went on to: Switchboard.answer(String)"));
  EXPECT_THAT(run.explanation_of("invokeWithArguments"), three_steps);
  EXPECT_THAT(run.explanation_of("answer(String) ->"), three_steps);
  EXPECT_THAT(run.explanation_of("invokeExact", 3),
              AllOf(HasSubstr("target has changed 1 time"), HasSubstr("Went on to: Switchboard.voicemail(String)")));
}

}  // namespace
}  // namespace glassjar
