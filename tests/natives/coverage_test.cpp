#include <fmt/ranges.h>
#include <fnmatch.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "classfile/descriptor.h"
#include "interpreter/inlined_methods.h"
#include "natives/natives.h"
#include "support/packed_library.h"

namespace glassjar {
namespace {

using testing::IsEmpty;

std::unique_ptr<const ClassFile> library_class(const std::string& name) {
  ClassLibrary& library = shared_library();
  const std::string_view module = library.module_of(name.substr(0, name.rfind('/')));
  auto bytes = with_pieces(library, [&] { return library.resource(module, name + ".class"); });
  if (!bytes) return nullptr;
  return read_class_file(std::move(*bytes), {.trusted = true}).value();
}

std::vector<std::string> unimplemented_in_base() {
  const NativeTable natives = make_native_table();
  std::vector<std::string> names;
  std::istringstream listing(read_text(fixture_path("jdk_classes.txt")));
  std::string module;
  for (std::string word; listing >> word;) {
    if (word == "Module:") listing >> module;
    if (module != "java.base" || !word.ends_with(".class") || word == "module-info.class") continue;
    Class owner{.name = word.substr(0, word.rfind('.'))};
    const auto file = library_class(owner.name);
    for (const MethodInfo& info : file->methods) {
      if (info.flags.is_native() &&
          natives.find({&owner, &info, info.name, info.descriptor, info.flags}).function == nullptr)
        names.push_back(fmt::format("{}.{}", owner.name, info.name));
    }
  }
  return names;
}

TEST(NativeMethods, EachOfJavaBaseIsImplementedOrListedWithItsReason) {
  std::vector<std::string> unexplained = unimplemented_in_base();
  std::istringstream rows(read_text(source_path("tests/natives/unimplemented.tsv")));
  for (std::string pattern, reason; std::getline(rows, pattern, '\t') && std::getline(rows, reason);) {
    const auto matches = [&](const std::string& name) { return fnmatch(pattern.c_str(), name.c_str(), 0) == 0; };
    EXPECT_GT(std::erase_if(unexplained, matches), 0U) << pattern << " is listed, but matches nothing";
    EXPECT_NE(reason, "") << pattern;
  }
  EXPECT_THAT(unexplained, IsEmpty()) << fmt::format("{}", fmt::join(unexplained, "\n"));
}

TEST(NativeMethods, EachInTheTableNamesAMethodThatExists) {
  const NativeTable natives = make_native_table();
  for (const auto& [name, function] : natives.all()) {
    const size_t dot = name.find('.');
    const auto file = library_class(name.substr(0, dot));
    const auto is_named = [&, member = name.substr(dot + 1)](const MethodInfo& method) {
      return fmt::format("{}{}", method.name, method.descriptor) == member;
    };
    EXPECT_TRUE(file && std::ranges::any_of(file->methods, is_named)) << name;
  }
}

// Compiled code calls the C function with the Java method's arguments, and no receiver.
TEST(NativeMethods, EachPureOneIsAStaticFunctionOfNumbers) {
  const NativeTable natives = make_native_table();
  for (const auto& [name, native] : natives.all()) {
    if (native.pure_function == nullptr) continue;
    const size_t dot = name.find('.');
    EXPECT_EQ(name.find_first_not_of("(IJFD)", name.find('(')), std::string::npos) << name;
    const auto file = library_class(name.substr(0, dot));
    for (const MethodInfo& method : file->methods) {
      const bool is_named = fmt::format("{}{}", method.name, method.descriptor) == name.substr(dot + 1);
      EXPECT_TRUE(!is_named || method.flags.is_static()) << name;
    }
  }
}

// A row for each class, of those among the methods that have bytecode.
std::string table_of_replaced(const std::vector<std::string>& names) {
  std::map<std::string, std::set<std::string>> by_class;
  for (const std::string& name : names) {
    const size_t dot = name.find('.');
    const auto file = library_class(name.substr(0, dot));
    for (const MethodInfo& method : file->methods) {
      if (!method.code || fmt::format("{}{}", method.name, method.descriptor) != name.substr(dot + 1)) continue;
      by_class[dotted(file->name)].insert(fmt::format("`{}({})`", method.name, java_parameter_list(method.descriptor)));
    }
  }
  std::string table = "| Class | Methods |\n|---|---|\n";
  for (const auto& [owner, methods] : by_class)
    table += fmt::format("| `{}` | {} |\n", owner, fmt::join(methods, ", "));
  return table + "\n";
}

TEST(ReplacedMethods, AreThoseThatTheManualLists) {
  const std::string manual = read_text(source_path("docs/replaced-methods.md"));
  const NativeTable natives = make_native_table();
  std::vector<std::string> in_cpp;
  for (const auto& [name, function] : natives.all()) in_cpp.push_back(name);
  for (const std::string& table : {table_of_replaced(in_cpp), table_of_replaced(inlined_method_names())}) {
    EXPECT_TRUE(manual.contains(table)) << "the manual lacks this table:\n" << table;
  }
}

}  // namespace
}  // namespace glassjar
