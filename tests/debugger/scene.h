#pragma once

#include <algorithm>
#include <string>

#include "debuggee.h"
#include "debugger/heap_wire.h"
#include "support/test_files.h"

namespace glassjar {

// fixtures/Scenes.java, stopped at the line that ends in the scene's name.
class Scene {
 public:
  explicit Scene(const std::string& name) : debuggee({.main_class = "Scenes", .arguments = {name}}) {
    const std::string source = read_text(source_path("tests/debugger/fixtures/Scenes.java"));
    const std::string before = source.substr(0, source.find("// " + name + "\n"));
    debuggee.run_to("Scenes.java", static_cast<uint32_t>(std::ranges::count(before, '\n')) + 1);
  }

  // As the page gets it.
  debug::HeapSnapshot read() { return debug::unpack_heap(debug::pack(debuggee.vm.stepper().read_objects())); }
  debug::HeapSnapshot next_line() {
    debuggee.step(Debuggee::Way::over, Debuggee::Unit::line);
    return read();
  }

  Debuggee debuggee;
};

}  // namespace glassjar
