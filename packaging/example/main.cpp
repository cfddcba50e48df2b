// Runs the classes, jars or Java source named on the command line, and prints which method each call ran.
#include <glassjar.h>

#include <iostream>

int main(int argc, char** argv) {
  glassjar::RunRequest request;
  request.paths.assign(argv + 1, argv + argc);
  request.trace = glassjar::RunRequest::Trace::text;
  request.time_limit = std::chrono::minutes(1);

  const glassjar::RunResult result = glassjar::run(request);

  std::cout << result.out;
  std::cerr << result.err;
  std::cout << "The calls:\n" << result.trace;
  if (result.trace_truncated) std::cout << "and more\n";
  return result.exit_code;
}
