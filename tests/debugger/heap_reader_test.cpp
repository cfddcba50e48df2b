#include "debugger/heap_reader.h"

#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ranges>

#include "scene.h"

namespace glassjar {
namespace {

using debug::HeapObject;
using debug::HeapSnapshot;
using debug::HeapValue;
using testing::ElementsAre;
using Kind = debug::HeapClass::Kind;

const debug::HeapVariable& local(const HeapSnapshot& heap, std::string_view name, size_t frame = 0) {
  const auto& locals = heap.frames.at(frame).locals;
  return locals.at(std::ranges::find(locals, name, [](const auto& each) { return each.declaration.name; }) -
                   locals.begin());
}

const HeapObject& object_of(const HeapSnapshot& heap, std::string_view name) {
  return heap.objects.at(local(heap, name).value.object);
}

std::string spell(const HeapSnapshot& heap, const HeapValue& value) {
  if (value.object == debug::kNoObject) return value.text;
  const HeapObject& object = heap.objects.at(value.object);
  return object.text.empty() ? heap.classes.at(object.type).name : object.text;
}

std::vector<std::string> fields_of(const HeapSnapshot& heap, const HeapObject& object) {
  constexpr std::array kRoles{"", "captured ", "outer ", "internal "};
  std::vector<std::string> fields;
  for (const auto& [field, value] : std::views::zip(heap.classes.at(object.type).fields, object.fields))
    fields.push_back(kRoles.at(std::to_underlying(field.role)) + field.name + "=" + spell(heap, value));
  return fields;
}

// As their toString has them: "Integer 5" is "5", and "DayOfWeek.MONDAY" is "MONDAY".
std::vector<std::string> printed_elements(const HeapSnapshot& heap, const HeapObject& collection) {
  const bool is_map = heap.classes.at(collection.type).kind == Kind::map;
  std::vector<std::string> elements;
  for (size_t i = 0; i < collection.elements.size(); ++i) {
    const std::string text = spell(heap, collection.elements[i]);
    const std::string printed = text.substr(text.find_last_of(" .") + 1);
    is_map&& i % 2 == 1 ? elements.back() += "=" + printed : elements.emplace_back(printed);
  }
  return elements;
}

TEST(HeapReader, ReadsWhatCollectionsThemselvesSayTheyHold) {
  Debuggee debuggee({.main_class = "Shelves"});
  debuggee.vm.stepper().set_breakpoints({.lines = {{"Shelves.java", 8}}});
  for (int shelf = 0; shelf < 43; ++shelf) {
    debuggee.resume();
    const HeapSnapshot heap = debuggee.vm.stepper().read_objects();
    const HeapObject& it = object_of(heap, "it");
    SCOPED_TRACE(heap.classes[it.type].name);
    debuggee.world.out.clear();
    debuggee.step(Debuggee::Way::out);
    const std::string inside = debuggee.world.out.substr(1, debuggee.world.out.size() - 3);
    auto printed = inside | std::views::split(std::string_view(", ")) | std::ranges::to<std::vector<std::string>>();
    std::vector<std::string> read = printed_elements(heap, it);
    if (local(heap, "isOrdered").value.text == "false") {
      std::ranges::sort(printed);
      std::ranges::sort(read);
    }
    EXPECT_EQ(read, printed);
    EXPECT_EQ(it.size, printed.size());
  }
  debuggee.vm.stepper().resume();
  EXPECT_TRUE(std::holds_alternative<run_state::Exited>(debuggee.run()));
}

TEST(HeapReader, GivesAHiddenFieldTwiceAndTheReceiversTable) {
  const HeapSnapshot heap = Scene("receiver").read();
  EXPECT_EQ(heap.receiver, local(heap, "this").value.object);
  EXPECT_EQ(heap.receiver, local(heap, "a", 1).value.object);
  const HeapObject& cat = heap.objects.at(heap.receiver);
  EXPECT_THAT(fields_of(heap, cat), ElementsAre("name=\"animal\"", "eaten=0", "name=\"Mio\"", "mood=Mood.CALM"));
  EXPECT_THAT(heap.classes[cat.type].fields | std::views::transform(&debug::Declaration::owner) |
                  std::ranges::to<std::vector>(),
              ElementsAre("Animal", "Animal", "Cat", "Cat"));
  EXPECT_EQ(local(heap, "all", 1).declaration.signature, "Ljava/util/List<LScenes$Animal;>;");
  EXPECT_THAT(heap.table | std::views::filter(&debug::TableSlot::in_program) |
                  std::views::transform(&debug::TableSlot::method) | std::ranges::to<std::vector>(),
              ElementsAre("Animal.say(String)", "Cat.feed(int)"));
  ASSERT_EQ(heap.statics.size(), 1);
  EXPECT_EQ(spell(heap, heap.objects.at(heap.statics[0].fields.at(1).value.object).elements.at(0)), "\"Rex\"");
}

TEST(HeapReader, NamesWhatWasCapturedAndTheOuterObject) {
  const HeapSnapshot heap = Scene("captures").read();
  EXPECT_THAT(fields_of(heap, object_of(heap, "fits")), ElementsAre("captured cat=Cat", "captured limit=7L"));
  EXPECT_EQ(spell(heap, local(heap, "fits").value), "IntPredicate");
  EXPECT_EQ(heap.classes[object_of(heap, "feeder").type].description, "Cat::feed");
  EXPECT_THAT(fields_of(heap, object_of(heap, "tail")), ElementsAre("outer this$0=Cat"));
  EXPECT_THAT(fields_of(heap, object_of(heap, "task")), ElementsAre("captured cat=Cat", "captured limit=7L"));
  EXPECT_EQ(object_of(heap, "words").text, "\"a\\tb猫\"");
}

TEST(HeapReader, StopsInALargeHeap) {
  const HeapSnapshot heap = Scene("crowd").read();
  size_t values = 0;
  for (const HeapObject& object : heap.objects) values += object.fields.size() + object.elements.size();
  EXPECT_LT(values, kMostHeapValues * 5 / 4);
  EXPECT_EQ(object_of(heap, "numbers").size, 1'000'000);
  EXPECT_EQ(object_of(heap, "cats").elements.size(), 10'000);
}

TEST(HeapReader, LeavesIdentityHashesAlone) {
  const auto hash_after = [](bool is_read) {
    Scene scene("tables");
    if (is_read) scene.read();
    scene.debuggee.vm.stepper().resume();
    scene.debuggee.run();
    return scene.debuggee.world.out;
  };
  EXPECT_THAT(hash_after(true), testing::AllOf(testing::MatchesRegex("[0-9]+\n"), hash_after(false)));
}

}  // namespace
}  // namespace glassjar
