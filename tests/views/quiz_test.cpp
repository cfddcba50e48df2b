#include "ui/features/lessons/quiz.h"

#include <gmock/gmock.h>

#include <map>
#include <ranges>

#include "ui/features/calls/call_marks.h"
#include "ui/features/lessons/examples.h"
#include "ui/features/run/launch_command.h"
#include "views/farm.h"
#include "worker/runner.h"

// The answers are those of JLS 15.12 and JVMS 5.4.6, and agree with what HotSpot prints for each lesson.
namespace glassjar::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::vector<Example>& lessons() {
  static const std::vector<Example> all = read_examples(read_bytes(build_path("examples/examples.json")));
  return all;
}

void run_to_end(const Workspace& workspace, Run& run) {
  worker::Runner runner;
  runner.receive(launch_command(workspace, *run.build));
  for (bool has_ended = false; !has_ended;) {
    const worker::Runner::Step step = runner.step();
    if (step.need)
      runner.library().supply(step.need->name, read_bytes(build_path("library/" + step.need->name))).value();
    if (!step.report) continue;
    run.timeline.take(*step.report).value();
    has_ended = step.report->ending.has_value();
  }
  run.calls.update();
}

// Each lesson runs once for all the tests.
Run& run_of(const std::string& name) {
  static std::map<std::string, Run> runs;
  if (!runs.contains(name)) {
    const Example& lesson = lessons().at(std::ranges::find(lessons(), name, &Example::name) - lessons().begin());
    const Workspace workspace = lesson.workspace();
    run_to_end(workspace, runs.try_emplace(name, lesson.builds().finished(workspace)).first->second);
  }
  return runs.at(name);
}

std::vector<std::string> answers_in(const Run& run) {
  std::vector<std::string> answers;
  for (const Question& question : run.questions()) answers.push_back(question.answer().label.plain());
  return answers;
}

std::vector<std::string> labels_of(const Question& question) {
  std::vector<std::string> labels;
  for (const Question::Choice& choice : question.choices) labels.push_back(choice.label.plain());
  return labels;
}

std::string why_not(const Run& run, size_t question, const std::string& label) {
  const Question& asked = run.questions().at(question);
  const std::vector<std::string> labels = labels_of(asked);
  return asked.choices.at(std::ranges::find(labels, label) - labels.begin()).why_not.plain();
}

std::string all_words_of(const Question& question) {
  std::string words = question.prompt.plain();
  for (const Message& clue : question.clues) words += "\n  " + clue.plain();
  for (const auto& [label, why_not] : question.choices)
    words += fmt::format("\n  - {}: {}", label.plain(), why_not.plain());
  return words;
}

// Does as the store does around each action.
class Taking {
 public:
  explicit Taking(Run& run) : run_(run) {
    act([&] { quiz_.toggle(run); });
  }
  Taking(const Taking&) = delete;
  Taking& operator=(const Taking&) = delete;
  ~Taking() { run_.set_curtain({}); }

  void act(const std::function<void()>& action) {
    run_.set_curtain({});
    action();
    run_.set_curtain(quiz_.curtain(run_));
  }
  void answer(const std::string& label) {
    act([&] { Quiz::answer(run_, label); });
  }
  void go_on() {
    act([&] { Quiz::ask_next(run_); });
  }
  [[nodiscard]] std::string console() const { return run_.console.text().substr(0, run_.curtain().console); }

 private:
  Run& run_;
  Quiz quiz_;
};

TEST(Quiz, AsksAboutEachLessonsSubjectInOrder) {
  const std::map<std::string, std::vector<std::string>> expected{
      {"static-and-dynamic",
       {"Instrument.section()", "Violin.play()", "Instrument.tune(Object)", "Instrument.sound(int)"}},
      {"five-instructions",
       {"invokestatic", "invokespecial", "invokevirtual", "invokeinterface", "invokedynamic",
        "() -> IO.println(\"toasting\") on line 10"}},
      {"overload-phases",
       {"PostOffice.weigh(long)", "PostOffice.stamp(Integer)", "PostOffice.stamp(int...)", "PostOffice.label(String)"}},
      {"double-dispatch", {"Vet.treat(Pet)", "Cat.visit(Vet)", "Vet.treat(Cat)"}},
      {"hiding", {"Vehicle.kind()", "Vehicle.wheels", "Bike.sound()", "Bike.wheels", "Vehicle.kind()"}},
      {"super-calls", {"Bagel.bake()", "Bread.bake()", "Bagel.shape()"}},
      {"constructors", {"Actor.introduce()", "Actor.introduce()"}},
      {"private-and-final", {"Account.fee()", "Savings.rate()"}},
      {"default-methods", {"Diver.move()", "Walker.move()", "Duck.move()", "Flyer.move()"}},
      {"bridges", {"Poster.print(String) through a bridge", "a bridge whose cast fails"}},
      {"lambdas", {"the bootstrap method", "the call site's target"}},
      {"concatenation", {"the bootstrap method", "the call site's target"}},
      {"pattern-switch",
       {"the case for Circle on line 10", "the case for Box on line 11", "the case for Box on line 12"}},
      {"invokedynamic-by-hand",
       {"Switchboard.answer(String)", "the bootstrap method", "the call site's target", "Switchboard.answer(String)",
        "Switchboard.voicemail(String)"}},
      {"inline-cache", {"Farm.miss(Object)", "Cow.speak()", "Farm.miss(Object)", "Hen.speak()", "Cow.speak()"}},
      {"upgraded-library", {"Till.ring(Object)"}},
      {"compiler", {"Singer.pitch()", "Tenor.pitch()", "Alto.pitch()", "Bass.pitch()"}},
      {"inference", {"Market.sell(Fruit)", "Market.sell(Apple)", "Market.sell(Object)"}},
      {"inner-classes", {"Space.light()"}},
      {"initialisation-order", {"the static initialiser of Craft", "no static initialiser"}},
      {"proxies", {"checkIn() of a proxy for Service", "Porter.carryBags()"}},
      {"references",
       {"the one that new Dog(\"Bella\") made on line 13", "the one that new Dog(\"Rex\") made on line 3"}},
      {"exceptions", {"the clean-up on line 18", "the handler for Delay on line 5"}},
      {"shared-counter", {}},
      {"two-locks", {}}};
  for (const Example& lesson : lessons()) {
    ASSERT_TRUE(expected.contains(lesson.name)) << lesson.name;
    EXPECT_THAT(answers_in(run_of(lesson.name)), ElementsAreArray(expected.at(lesson.name))) << lesson.name;
  }
}

TEST(Quiz, SpeaksOfWhatTheSourceShows) {
  for (const Example& lesson : lessons()) {
    for (const Question& question : run_of(lesson.name).questions()) {
      const std::string words = all_words_of(question);
      for (const char* unwritten : {"<nulltype>", "valueOf", "$", "<init>", "println(Object)", "typeSwitch"})
        EXPECT_THAT(words, Not(HasSubstr(unwritten)));
      EXPECT_EQ(std::ranges::count_if(question.choices, &Question::Choice::is_right), 1) << words;
      EXPECT_GT(question.choices.size(), 1U) << words;
    }
  }
}

TEST(Quiz, TellsWhyAWrongChoiceLost) {
  const struct {
    std::string lesson;
    size_t question;
    std::string choice, reason;
  } cases[] = {
      {"static-and-dynamic", 0, "Violin.section()", "follows the declared type, Instrument"},
      {"static-and-dynamic", 1, "Instrument.play()", "Violin.play() overrides it"},
      {"static-and-dynamic", 2, "Instrument.tune(Integer)", "javac knows only the type Object"},
      {"static-and-dynamic", 3, "Instrument.sound(Character)", "Would need boxing"},
      {"static-and-dynamic", 3, "Violin.sound(char)", "javac looks only in Instrument"},
      {"five-instructions", 3, "invokevirtual", "through a class type"},
      {"five-instructions", 5, "Kettle.switchOn()", "The object is the lambda"},
      {"overload-phases", 3, "PostOffice.label(Object)", "String is a subtype of Object"},
      {"hiding", 1, "Bike.wheels", "follows the declared type, Vehicle"},
      {"super-calls", 1, "Bagel.bake()", "starts its search at Bread"},
      {"private-and-final", 0, "Savings.fee()", "a private method"},
      {"default-methods", 0, "Duck.move()", "Otter, which is not a subtype of Duck"},
      {"default-methods", 1, "Swimmer.move()", "a class's method beats"},
      {"bridges", 1, "Poster.print(String) through a bridge", "cast to String fails"},
      {"concatenation", 1, "the bootstrap method", "linked when it first ran"},
      {"pattern-switch", 2, "the case for Box on line 11", "the guard is false"},
      {"pattern-switch", 2, "the case for Circle on line 10", "not an instance of Circle"},
      {"inline-cache", 2, "Hen.speak()", "no part of the call site's target"},
      {"inline-cache", 3, "Cow.speak()", "does not get to it"},
      {"upgraded-library", 0, "Till.ring(String)", "The instruction names Till.ring(Object)"},
      {"initialisation-order", 0, "the static initialiser of Rocket", "has to wait for Craft"},
      {"proxies", 1, "carryBags() of a proxy for Service", "bypasses"},
      {"exceptions", 1, "the handler for RuntimeException on line 7", "an earlier one"},
  };
  for (const auto& [lesson, question, choice, reason] : cases)
    EXPECT_THAT(why_not(run_of(lesson), question, choice), HasSubstr(reason)) << lesson;
}

TEST(Quiz, ShowsEachAnswersOutputOnlyOnceItIsGiven) {
  ui::Run& run = run_of("overload-phases");
  Taking taking(run);
  EXPECT_EQ(taking.console(), "");
  taking.answer("PostOffice.weigh(Integer)");
  EXPECT_EQ(taking.console(), "long\n");
  taking.go_on();
  EXPECT_EQ(taking.console(), "long\n");
  taking.answer("PostOffice.stamp(Integer)");
  EXPECT_EQ(taking.console(), "long\nInteger\n");
  EXPECT_EQ(Quiz::score(run).plain(), "1 of 2 right");
}

TEST(Quiz, StartsAtTheStartWhateverIsSelected) {
  ui::Run& run = run_of("static-and-dynamic");
  run.select(run.questions().at(2).event);
  const Taking taking(run);
  EXPECT_EQ(Quiz::open_question(run)->call, "soloist.section()");
  EXPECT_EQ(run.selection().event, run.questions().front().event);
}

TEST(Quiz, GivesTheViewsNothingOfAQuestionBeforeItIsAnswered) {
  for (const Example& lesson : lessons()) {
    SCOPED_TRACE(lesson.name);
    ui::Run& run = run_of(lesson.name);
    Taking taking(run);
    const size_t last_event = run.trace.events().size() - 1;
    for (const Question& question : run.questions()) {
      // Between two questions, and then while this one is open.
      for (const bool is_open : {false, true}) {
        if (is_open && run.sheet.is_reviewing) taking.go_on();
        taking.act([&] { run.select(last_event); });
        EXPECT_LE(run.curtain().events, question.event);
        EXPECT_TRUE(run.selection().is_hidden || *run.selection().event < run.curtain().events);
        EXPECT_FALSE(run.pictures().tables);
      }
      EXPECT_EQ(run.selection().event, question.event);
      EXPECT_TRUE(run.selection().explanation.summary.empty() && run.selection().explanation.steps.empty());
      EXPECT_THAT(run.selection().facts, IsEmpty());
      taking.answer(question.answer().label.plain());
      EXPECT_FALSE(run.selection().explanation.summary.empty());
    }
    EXPECT_TRUE(Quiz::is_finished(run));
    EXPECT_FALSE(run.curtain().is_drawn());
  }
}

TEST(Quiz, KeepsBackTheResultOfACallThatIsStillRunning) {
  ui::Run& run = run_of("pattern-switch");
  Taking taking(run);
  taking.answer("none of these cases");
  const size_t caller = run.timeline.caller_of(run.questions().at(1).event).value();
  const auto names = [&] {
    return run.selection().facts | std::views::transform(&Detail::name) | std::ranges::to<std::vector>();
  };
  taking.act([&] { run.select(caller); });
  EXPECT_EQ(run.selection().event, caller);
  EXPECT_THAT(names(), Not(Contains("Result")));
  run.set_curtain({});
  EXPECT_THAT(names(), Contains("Result"));
}

TEST(Quiz, HidesABootstrapMethodWithTheLinkThatItMakes) {
  ui::Run& run = run_of("invokedynamic-by-hand");
  Taking taking(run);
  taking.go_on();
  EXPECT_EQ(taking.console(), "connecting answer\nGood morning, Ada\n");
}

TEST(Quiz, HidesTheChangeOfTargetThatNamesTheAnswer) {
  ui::Run& run = run_of("inline-cache");
  const Taking taking(run);
  for (size_t event = 0; event < run.curtain().events; ++event)
    EXPECT_THAT(run.calls.headline(run.trace.events()[event].outcome).target, Not(HasSubstr("miss")));
}

TEST(Quiz, HidesTheBoxingThatTellsTheOverload) {
  ui::Run& run = run_of("overload-phases");
  Taking taking(run);
  taking.go_on();
  EXPECT_EQ(Quiz::open_question(run)->call, "stamp(7)");
  EXPECT_EQ(run.calls.headline(run.trace.events()[run.curtain().events].outcome).call, "Integer.valueOf(int)");
}

TEST(Quiz, LeavesAnInferredTypeToTheReader) {
  for (const Message& clue : run_of("inference").questions().front().clues)
    EXPECT_THAT(clue.plain(), Not(HasSubstr("Fruit")));
}

TEST(Quiz, MarksOnlyTheCallsBeforeTheCurtain) {
  ui::Run& run = run_of("static-and-dynamic");
  Taking taking(run);
  const auto is_marked = [&](size_t question) {
    return is_in_sight(run,
                       run.trace.catalog().site_of(run.trace.events()[run.questions().at(question).event].outcome));
  };
  EXPECT_FALSE(is_marked(0));
  taking.answer("Violin.section()");
  EXPECT_TRUE(is_marked(0));
  EXPECT_FALSE(is_marked(1));
}

TEST(Quiz, CountsAnAnswerOnceAndASkipNotAtAll) {
  ui::Run& run = run_of("double-dispatch");
  Taking taking(run);
  taking.go_on();
  taking.answer("no such choice");
  taking.answer("Pet.visit(Vet)");
  taking.answer("Cat.visit(Vet)");
  EXPECT_EQ(Quiz::verdict(*Quiz::given_answer(run)).plain(), "Wrong: it is Cat.visit(Vet), not Pet.visit(Vet).");
  EXPECT_EQ(Quiz::progress(run).plain(), "Question 2 of 3");
  EXPECT_EQ(Quiz::score(run).plain(), "0 of 1 right");
}

TEST(Quiz, APredictionsCurtainLeavesNoSelection) {
  ui::Run& run = run_of("static-and-dynamic");
  run.select(run.questions().front().event);
  run.set_curtain({.events = 0, .console = 0, .hides_selection = true});
  EXPECT_FALSE(run.selection().event || run.selection().line || run.selection().explanation.source);
  run.set_curtain({});
  EXPECT_EQ(run.selection().event, run.questions().front().event);
}

TEST(Quiz, SaysWhyItHasNoQuestion) {
  const ui::Run unstarted(std::make_shared<Build>());
  EXPECT_THAT(Quiz::ending(unstarted).plain(), HasSubstr("Run a program"));
  ui::Run& run = run_of("shared-counter");
  const Taking taking(run);
  EXPECT_THAT(Quiz::ending(run).plain(), HasSubstr("nothing to ask about"));
}

TEST_F(Farm, WithoutSourceTheQuizAsksAboutOverridesAndBridges) {
  ui::Run bare(std::make_shared<Build>());
  decode_trace(recording(), bare.trace).value();
  EXPECT_THAT(answers_in(bare),
              ElementsAre("Dog.feed(int)", "Animal.kind()", "Dog.feed(int)", "Animal.feed(int)", "Animal.feed(int)",
                          "Dog.compareTo(Dog) through a bridge", "Top.quiet()", "Middle.opened()", "Bottom.quiet()",
                          "Middle.opened()", "Middle.quiet()", "Middle.opened()"));
  EXPECT_THAT(labels_of(bare.questions().front()),
              ElementsAre("Animal.feed(Character)", "Animal.feed(int)", "Dog.feed(char)", "Dog.feed(int)"));
  EXPECT_THAT(why_not(bare, 0, "Dog.feed(char)"), HasSubstr("The instruction names Animal.feed(int)"));
}

}  // namespace
}  // namespace glassjar::ui
