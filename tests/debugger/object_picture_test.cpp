#include "ui/features/objects/object_picture.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scene.h"
#include "views/even_ruler.h"

namespace glassjar::ui {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Picture {
 public:
  explicit Picture(const std::string& name, float width = 500) : scene_(name), room_(width) { show(scene_.read()); }

  void next_line() { show(scene_.next_line()); }
  void step() {
    scene_.debuggee.step(Debuggee::Way::into, Debuggee::Unit::line);
    show(scene_.read());
  }
  void show(debug::HeapSnapshot heap) {
    picture.show({std::make_shared<const debug::HeapSnapshot>(std::move(heap))}, options);
    diagram();
  }
  void show_again() { show(scene_.read()); }
  const Diagram& diagram() { return picture.diagram(room_, ruler_); }
  [[nodiscard]] std::string text() const { return to_text(picture.graph()); }

  // Of the box that has such a row.
  [[nodiscard]] Area area_of(const std::string& row) const {
    const auto found = std::ranges::find_if(picture.graph().boxes, [&](const ObjectGraph::Box& box) {
      return std::ranges::any_of(box.rows, [&](const auto& each) { return describe(each).starts_with(row + " "); });
    });
    return picture.placement().boxes.at(found - picture.graph().boxes.begin()).area;
  }
  [[nodiscard]] std::vector<Area> areas_of(const std::string& field, const std::vector<int>& values) const {
    std::vector<Area> areas;
    for (const int value : values) areas.push_back(area_of(fmt::format("{} = {}", field, value)));
    return areas;
  }
  [[nodiscard]] std::vector<std::string> changes() const {
    std::vector<std::string> found;
    for (const Spot& spot : picture.spots()) {
      const ObjectGraph::Box& box = picture.graph().boxes[spot.box];
      if (spot.row && picture.cell_at(spot)->is_changed) found.push_back(describe(box.rows[*spot.row], spot.cell));
    }
    return found;
  }
  void press(const std::string& text) {
    const auto found = std::ranges::find_if(picture.spots(), [&](const Spot& spot) {
      return picture.press_at(spot).index() != 0 && picture.describe(spot).contains(text);
    });
    ASSERT_NE(found, picture.spots().end()) << text;
    picture.unfold(picture.press_at(*found));
    diagram();
  }

  GraphOptions options;
  ObjectPicture picture;

 private:
  Scene scene_;
  EvenRuler ruler_;
  float room_;
};

void expect_no_overlap(const ObjectPicture& picture) {
  const std::vector<BoxGeometry>& boxes = picture.placement().boxes;
  for (size_t one = 0; one < boxes.size(); ++one) {
    const Area& a = boxes[one].area;
    ASSERT_TRUE(a.left >= 0 && a.top >= 0 && std::isfinite(a.right() + a.bottom()));
    for (size_t other = 0; other < one; ++other) {
      const Area& b = boxes[other].area;
      ASSERT_TRUE(a.right() <= b.left || b.right() <= a.left || a.bottom() <= b.top || b.bottom() <= a.top)
          << picture.graph().boxes[one].name << " lies on " << picture.graph().boxes[other].name;
    }
  }
}

TEST(ObjectPicture, ShowsDeclaredTypesClassesAndTheReceiversTable) {
  Picture shown("receiver");
  const std::string text = shown.text();
  EXPECT_THAT(text, ContainsRegex("all = ArrayList .[0-9]+ \\(List<Animal>\\)\n  a = Cat .[0-9]+ \\(Animal\\)\n"));
  EXPECT_THAT(text,
              HasSubstr(", the receiver\n  name = \"animal\" (String, from Animal)\n  eaten = 0 (int, from Animal)\n"
                        "  name = \"Mio\" (String, from Cat)\n"));
  EXPECT_THAT(text,
              ContainsRegex("class Cat, method table\n.*Animal.say\\(String\\)\n.* = Cat.feed\\(int\\), which runs"));
  EXPECT_THAT(text, HasSubstr("size 1\n  [0] = \"Rex\"\n"));
  EXPECT_THAT(labels_of(shown.diagram()), testing::IsSupersetOf({"from Animal", "from Cat", "the receiver"}));
}

TEST(ObjectPicture, SwitchesToRealFields) {
  Picture shown("tables");
  EXPECT_THAT(shown.text(), ContainsRegex("size 1\n  \"Mio\" = Cat"));
  shown.options.shows_real_fields = true;
  shown.show_again();
  EXPECT_THAT(shown.text(), ContainsRegex("table = Node\\[[0-9]+\\] .*loadFactor = 0.75f"));
  EXPECT_THAT(shown.text(), HasSubstr("coder = 0 (byte)"));
  expect_no_overlap(shown.picture);
}

TEST(ObjectPicture, AListRunsDownAndStaysPut) {
  Picture shown("list");
  const std::vector<Area> before = shown.areas_of("value", {1, 2, 3, 4, 5});
  EXPECT_TRUE(std::ranges::is_sorted(before, {}, &Area::top));
  EXPECT_THAT(before, testing::Each(testing::Field(&Area::left, before[0].left)));
  shown.next_line();
  EXPECT_THAT(shown.changes(), ElementsAre("value = 20 (int), changed"));
  shown.next_line();
  EXPECT_THAT(shown.changes(), ElementsAre(testing::StartsWith("current = Link")));
  shown.next_line();
  EXPECT_EQ(shown.areas_of("value", {1, 20, 3, 4, 5}), before);
}

TEST(ObjectPicture, ASearchTreeReadsFromLeftToRight) {
  Picture shown("tree");
  const std::vector<int> keys{20, 30, 35, 40, 50, 70, 80};
  const std::vector<Area> before = shown.areas_of("key", keys);
  EXPECT_EQ(std::ranges::adjacent_find(before, std::greater_equal(), &Area::center), before.end());
  EXPECT_EQ(before[1].top, before[5].top);
  EXPECT_LT(before[4].bottom(), before[1].top);
  shown.next_line();
  EXPECT_EQ(shown.areas_of("key", keys), before);
  EXPECT_GT(shown.area_of("key = 90").center(), before[6].center());
  EXPECT_GT(shown.area_of("key = 90").top, before[6].bottom());
}

TEST(ObjectPicture, AGridIsOneBoxWhoseRowsCanBePointedAt) {
  Picture shown("tables");
  EXPECT_THAT(shown.text(), HasSubstr("  [0] = 1, 2, 3\n  [1] = 4, 5, 6\n  [2] = 7\n"));
  EXPECT_THAT(shown.text(), HasSubstr("alias = row 2 of int[3][]"));
  shown.next_line();
  EXPECT_THAT(shown.changes(), ElementsAre("[1][2] = 60, changed"));
}

TEST(ObjectPicture, ALongValueEndsInAnEllipsisAndStaysText) {
  Picture shown("tables");
  EXPECT_THAT(labels_of(shown.diagram()),
              Contains(testing::AllOf(testing::StartsWith("\"<b>&x"), testing::EndsWith("…"))));
  const std::string svg = to_svg(shown.diagram(), "objects", [](Paint) { return 0U; });
  EXPECT_THAT(svg, testing::AllOf(HasSubstr("\"&lt;b&gt;&amp;x"), Not(HasSubstr("<b>"))));
}

TEST(ObjectPicture, ALargeGraphFoldsAndUnfolds) {
  Picture shown("crowd");
  EXPECT_LT(shown.picture.graph().boxes.size(), 50);
  EXPECT_THAT(shown.text(), HasSubstr("size 10,000\n"));
  EXPECT_THAT(shown.text(), ContainsRegex("  9,989 more\n  \\[9999\\] = Cat"));
  EXPECT_THAT(shown.text(), Not(HasSubstr("value = 9 ")));
  shown.press("next = ");
  EXPECT_THAT(shown.text(), HasSubstr("value = 16 "));
  shown.press("9,989 more");
  shown.press("9,899 more");
  EXPECT_THAT(shown.text(), ContainsRegex("  100 more\n  \\[100\\] = Cat"));
  expect_no_overlap(shown.picture);
}

TEST(ObjectPicture, NoBoxLiesOnAnotherWhileStructuresAreRelinked) {
  for (const float room : {370.0F, 500.0F, 900.0F}) {
    Picture shown("tangle", room);
    for (int step = 0; step < 400 && !HasFatalFailure(); ++step) {
      shown.step();
      expect_no_overlap(shown.picture);
      EXPECT_LT(shown.diagram().width + shown.diagram().height, 8000);
    }
  }
}

}  // namespace
}  // namespace glassjar::ui
