#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/message.h"

namespace glassjar {

struct CallScene;

// "Which method will run?", with all that is needed to work it out and nothing that gives it away.
struct Question {
  std::string call;  // "pet.feed('A')", or without source "Animal.feed(int)"
  std::vector<Message> clues;
  std::vector<std::string> choices;  // in alphabetical order: "Animal.feed(int)", "Dog.feed(char)"...
  std::string answer;                // one of them
  bool is_about_program = false;     // rather than the overloads of a library method such as println
};

// None when the call failed, or no other method could have been taken for the one that ran.
std::optional<Question> question_about(const CallScene& scene);

}  // namespace glassjar
