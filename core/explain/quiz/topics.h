#pragma once

#include <vector>

#include "explain/quiz/inquiry.h"

// What a quiz can ask about.
namespace glassjar {

// Which overload, override, lambda or bridge runs.
std::vector<Question> method_questions(const Inquiry& inquiry);
// Which instruction a call is, in a method that has all five.
std::vector<Question> instruction_questions(const Inquiry& inquiry);

// Whether an invokedynamic instruction is linked: by the program's own bootstrap method, or by one that javac names.
std::vector<Question> own_link_questions(const Inquiry& inquiry);
std::vector<Question> javac_link_questions(const Inquiry& inquiry);
// Where a call site's target leads.
std::vector<Question> target_questions(const Inquiry& inquiry);
// Which case of a pattern switch is taken.
std::vector<Question> case_questions(const Inquiry& inquiry);

std::vector<Question> handler_questions(const Inquiry& inquiry);
std::vector<Question> initializer_questions(const Inquiry& inquiry);
// Which of two fields of one name is meant.
std::vector<Question> field_questions(const Inquiry& inquiry);
// Which of several objects of one class is the receiver.
std::vector<Question> object_questions(const Inquiry& inquiry);

}  // namespace glassjar
