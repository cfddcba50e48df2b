#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "jdk_image/class_library.h"
#include "program/inputs.h"
#include "runtime/host.h"
#include "vm/vm.h"

namespace glassjar {

struct CompileRequest {
  std::vector<InputFile> sources;  // in UTF-8, or UTF-16 with its mark; diagnostics name them by their paths
  // What they may use: jars, and class files at their packages' paths ("zoo/Dog.class").
  std::vector<InputFile> class_path;
  std::vector<std::string> options;  // javac's, such as "-g"
  // More folders and jars, for a compiler that shares a file system.
  std::vector<std::string> shared_class_path, shared_module_path;
  // Whether the annotation processors on the class path may run. They are the inputs' code, in the compiler's VM.
  bool runs_processors = false;
};

struct Compilation {
  bool succeeded = false;
  std::vector<InputFile> classes;  // "zoo/Dog.class", and any resources that processors wrote
  std::string output;              // what javac prints: errors, warnings and their count
  std::string report;              // the diagnostics and the account of each call, for `SourceAccount::add`
};

using CompileState = std::variant<run_state::Running, run_state::NeedsPiece, Compilation>;

// The JDK's javac in a VM of its own, which boots at the first request and stays warm for the next, unless
// it ran annotation processors.
class Compiler {
 public:
  // `host` gives the time and is never written to. With `shared`, the compiler works in that file system, which no
  // other VM may use meanwhile, and leaves nothing in it. All must outlive the compiler.
  Compiler(Host& host, ClassLibrary& library, FileSystem* shared = nullptr);
  ~Compiler();

  [[nodiscard]] bool works_in(const FileSystem& files) const { return shared_ == &files; }
  // Abandons a request that has not finished.
  void start(CompileRequest request);
  // As `Vm::run`. Call it until it gives the compilation, which is in the spoken language as far as javac knows that.
  CompileState run(uint64_t budget);

  // Compiles samples, which loads javac's classes and compiles its hot methods. Gives true between samples, when a
  // request may be started without losing that.
  ClassLibrary::Fetched<bool> rehearse(uint64_t budget);
  // Whether more of that would gain little.
  [[nodiscard]] bool is_warm() const;
  // For a snapshot, between samples: leaves as little in memory as it can.
  void settle();

 private:
  class Session;
  Host& host_;
  ClassLibrary& library_;
  FileSystem* shared_;
  std::unique_ptr<Session> session_;
  size_t samples_done_ = 0;
};

}  // namespace glassjar
