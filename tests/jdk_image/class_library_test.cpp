#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "jdk_image/image_index.h"
#include "support/packed_library.h"

namespace glassjar {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class PackedLibrary : public testing::Test {
 protected:
  PackedLibrary() { open_library(library_); }

  std::vector<uint8_t> read(std::string_view path, size_t offset, size_t size) {
    std::vector<uint8_t> bytes(size);
    with_pieces(library_, [&] { return library_.read(path, offset, bytes); });
    return bytes;
  }

  void load_index() {
    with_pieces(library_, [&] { return library_.resource("java.sql", "absent"); });
  }

  // The pieces that a resource of java.base costs, without their numbers.
  std::vector<std::string> downloads_for(std::string_view name) {
    std::vector<std::string> labels;
    for (auto found = library_.resource("java.base", name); !found; found = library_.resource("java.base", name)) {
      labels.push_back(found.error().name.substr(0, found.error().name.find('-')));
      supply_piece(library_, found.error());
    }
    return labels;
  }

  ClassLibrary library_;
};

void blank_jpackage_launchers(std::string& image) {
  const std::span bytes(reinterpret_cast<const uint8_t*>(image.data()), image.size());
  const ImageIndex index({bytes.data(), &bytes[ImageIndex::size_from_header(bytes)]});
  for (const std::string name : {"jpackageapplauncher", "libjpackageapplauncheraux.so"}) {
    const auto launcher = index.find("/jdk.jpackage/jdk/jpackage/internal/resources/" + name).value();
    std::fill_n(&image[launcher.offset], launcher.size, 0);
  }
}

TEST_F(PackedLibrary, EveryHomeFileReadsBackByteForByte) {
  ASSERT_THAT(library_.home_files(), testing::Contains(testing::Field(&ClassLibrary::HomeFile::path, "lib/modules")));
  for (const auto& [path, size] : library_.home_files()) {
    std::string original = read_text(jdk_path(path));
    if (path == ImageIndex::kImagePath) blank_jpackage_launchers(original);
    ASSERT_EQ(size, original.size()) << path;
    constexpr size_t kStep = 100'003;
    for (size_t offset = 0; offset < size; offset += kStep) {
      const std::vector<uint8_t> bytes = read(path, offset, std::min<size_t>(kStep, size - offset));
      ASSERT_EQ(std::memcmp(bytes.data(), &original[offset], bytes.size()), 0) << path << " at " << offset;
    }
  }
}

TEST_F(PackedLibrary, AnyRangeReadsBack) {
  const std::vector<uint8_t> original = read_bytes(jdk_path("lib/ct.sym"));
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const size_t offset = random() % original.size();
    const size_t size = std::min<size_t>(random() % (1 << round % 19), original.size() - offset);
    ASSERT_TRUE(std::ranges::equal(read("lib/ct.sym", offset, size), std::span(original).subspan(offset, size)));
  }
}

TEST_F(PackedLibrary, TheServicesThatJavacReadsTravelWithIt) {
  EXPECT_THAT(downloads_for("META-INF/services/java.nio.file.spi.FileSystemProvider"), ElementsAre("common"));
}

TEST_F(PackedLibrary, AClassOfTheBaseModuleCostsOneDownload) {
  EXPECT_THAT(downloads_for("java/util/Scanner.class"), ElementsAre("everyday"));
  EXPECT_THAT(downloads_for("java/util/concurrent/Phaser.class"), ElementsAre("java.base"));
  EXPECT_THAT(downloads_for("javax/crypto/Absent.class"), ElementsAre("java.base"));
}

TEST_F(PackedLibrary, EveryResourceOfTheBaseModuleIsFoundWithoutTheIndex) {
  constexpr std::string_view kModule = "/java.base/";
  const std::vector<uint8_t> image = read_bytes(jdk_path(ImageIndex::kImagePath));
  const ImageIndex index({image.data(), &image[ImageIndex::size_from_header(image)]});
  size_t count = 0;
  for (uint32_t slot = 0; slot < index.resource_count(); ++slot) {
    const ImageIndex::Resource resource = index.resource(slot);
    if (!resource.path.starts_with(kModule)) continue;
    const std::string name = resource.path.substr(kModule.size());
    ASSERT_THAT(downloads_for(name), testing::Not(testing::Contains("index"))) << name;
    const std::vector<uint8_t> bytes = library_.resource("java.base", name).value().value();
    ASSERT_TRUE(std::ranges::equal(bytes, std::span(image).subspan(resource.offset, resource.size))) << name;
    ++count;
  }
  EXPECT_GT(count, 7000);
  for (const char* absent : {"", "A", "java/lang/Absent.class", "zzz"}) {
    EXPECT_THAT(downloads_for(absent), ElementsAre()) << absent;
    EXPECT_EQ(library_.resource("java.base", absent).value(), std::nullopt) << absent;
  }
}

TEST_F(PackedLibrary, ClassesForBootingAndLambdasNeedNoFurtherPiece) {
  for (const char* name : {"java/lang/Object.class", "java/lang/invoke/LambdaMetafactory.class",
                           "jdk/internal/module/ModuleBootstrap.class", "java/util/ArrayList.class"}) {
    const auto bytes = library_.resource("java.base", name);
    ASSERT_TRUE(bytes && *bytes) << name;
    EXPECT_THAT(std::span(**bytes).first(4), ElementsAre(0xca, 0xfe, 0xba, 0xbe));
  }
}

TEST_F(PackedLibrary, OtherClassesArriveOnDemand) {
  const auto fetch = [&] { return library_.resource("java.sql", "java/sql/Timestamp.class"); };
  load_index();
  ASSERT_FALSE(fetch());
  const MissingPiece piece = fetch().error();
  EXPECT_EQ(piece.size, read_bytes(build_path("library/" + piece.name)).size());
  supply_piece(library_, piece);
  const std::vector<uint8_t> bytes = fetch().value().value();
  EXPECT_THAT(std::string(bytes.begin(), bytes.end()), HasSubstr("Timestamp.java"));
}

TEST_F(PackedLibrary, AResourceIsOnlyInItsModule) {
  load_index();
  EXPECT_EQ(library_.resource("java.sql", "java/lang/Object.class").value(), std::nullopt);
  EXPECT_EQ(library_.resource("java.base", "java/lang/Absent.class").value(), std::nullopt);
}

TEST_F(PackedLibrary, AClassOfAnotherPackageIsAbsentWithoutAFurtherPiece) {
  EXPECT_EQ(library_.resource("java.base", "Main.class").value(), std::nullopt);
  EXPECT_EQ(library_.resource("java.base", "zoo/Main.class").value(), std::nullopt);
}

TEST_F(PackedLibrary, KnowsEachPackagesModule) {
  EXPECT_EQ(library_.module_of("java/lang"), "java.base");
  EXPECT_EQ(library_.module_of("com/sun/tools/javac/main"), "jdk.compiler");
  EXPECT_EQ(library_.module_of("java"), "");
  EXPECT_EQ(library_.module_of(""), "");
}

TEST_F(PackedLibrary, RefusesADamagedPieceAndThenTakesTheRealOne) {
  const auto fetch = [&] { return library_.resource("java.sql", "java/sql/Date.class"); };
  load_index();
  const MissingPiece piece = fetch().error();
  std::vector<uint8_t> bytes = read_bytes(build_path("library/" + piece.name));
  EXPECT_THAT(library_.supply(piece.name, std::span(bytes).first(10)).error(),
              AllOf(HasSubstr(piece.name), HasSubstr("10 bytes")));
  bytes.back() ^= 1;
  EXPECT_THAT(library_.supply(piece.name, bytes).error(), HasSubstr("checksum"));
  EXPECT_THAT(library_.supply("other.bin", bytes).error(), HasSubstr("other.bin"));
  supply_piece(library_, piece);
  EXPECT_TRUE(fetch());
}

TEST(ClassLibrary, RefusesAManifestThatIsNotOne) {
  for (const std::string_view text : {"", "<html>Not found</html>", "{}"}) {
    ClassLibrary library;
    const std::string name = library.open().error().name;
    EXPECT_THAT(library.supply(name, std::vector<uint8_t>(text.begin(), text.end())).error(), HasSubstr(name));
  }
}

}  // namespace
}  // namespace glassjar
