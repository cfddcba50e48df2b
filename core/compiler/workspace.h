#pragma once

#include <string>
#include <vector>

#include "compiler/compiler.h"
#include "files/file_system.h"

namespace glassjar {

// The compiler's own folder in a file system, for as long as this lives: the driver's classes, and what one request
// gives and gets.
class Workspace {
 public:
  explicit Workspace(FileSystem& files) : files_(files) {}
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  // How to start the driver.
  FileResult<Options> install_driver();
  // Clears the last request away. Returns the line that asks the driver to compile this one.
  FileResult<std::string> lay_out(CompileRequest request);
  // `output` is what javac printed.
  FileResult<Compilation> collect(bool succeeded, std::string_view output);

 private:
  FileResult<> remove(const std::string& path);
  FileResult<> gather(const std::string& folder, const std::string& beneath, std::vector<CompilerFile>& into);

  FileSystem& files_;
};

}  // namespace glassjar
