#include "ui/features/why/why_pane.h"

#include <fmt/format.h>

#include "messages/interface.h"
#include "messages/why.h"
#include "ui/features/calls/site_table.h"
#include "ui/features/lessons/quiz_view.h"
#include "ui/features/pictures/class_diagrams.h"
#include "ui/features/pictures/pictures.h"
#include "ui/features/why/markdown.h"
#include "ui/widgets/prose.h"

namespace glassjar::ui {
namespace {

Color color_of(const Theme& theme, Stage stage) {
  if (stage == Stage::compile_time || stage == Stage::link_time) return theme.static_binding;
  if (stage == Stage::compiler) return theme.good;
  return stage == Stage::run_time ? theme.dynamic : theme.bootstrap;
}

ProseStyle body_style(const Screen& screen) {
  return {{screen.fonts.body, screen.theme.text}, {screen.fonts.code, screen.theme.text}};
}

ProseStyle small_style(const Screen& screen, Color color) {
  return {{screen.fonts.small, color}, {screen.fonts.small_code, color}, 19};
}

// The height of a card is known only once it is filled, so its ground goes on a layer beneath.
void draw_card(Color ground, Rect& area, const std::function<void(Rect&)>& contents) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.ChannelsSplit(2);
  list.ChannelsSetCurrent(1);
  Rect inside = area.inset(14, 10);
  contents(inside);
  list.ChannelsSetCurrent(0);
  fill(area.cut_top(inside.top + 12 - area.top), ground, 8);
  list.ChannelsMerge();
  area.cut_top(10);
}

void draw_candidates(const Screen& screen, std::vector<Candidate> candidates, Folding folding, Rect& area) {
  if (folding == Folding::folded) std::erase_if(candidates, std::mem_fn(&Candidate::folded));
  const Theme& theme = screen.theme;
  for (const Candidate& candidate : candidates) {
    const bool chosen = candidate.verdict == Verdict::chosen;
    const bool open = candidate.verdict == Verdict::unknown || candidate.verdict == Verdict::ambiguous;
    area.top += 3;
    Rect row = area;
    draw_icon(chosen ? Icon::check
              : open ? Icon::question
                     : Icon::cross,
              {row.cut_left(20).left + 5, row.top + 10},
              chosen ? theme.good
              : open ? theme.warning
                     : theme.muted);
    draw_prose({screen.fonts.code, chosen ? theme.good : theme.text}, row, candidate.label, 19);
    // Neighbours that lost for the same reason share it.
    const bool is_last =
        &candidate == &candidates.back() || (&candidate + 1)->reason.marked() != candidate.reason.marked();
    if (is_last) draw_prose(small_style(screen, theme.muted), row, candidate.reason);
    area.top = row.top;
  }
}

void draw_facts(const Screen& screen, const std::vector<Fact>& facts, Rect& area) {
  float widest = 0;
  for (const Fact& fact : facts) widest = std::max(widest, text_width(screen.fonts.small, fact.name.plain()));
  for (const auto& [name, value] : facts) {
    Rect right = area;
    Rect left = right.cut_left(std::min(widest + 2, area.width() * 0.36F));
    right.cut_left(12);
    draw_prose({screen.fonts.small, screen.theme.muted}, left, name.plain(), 19);
    draw_prose(small_style(screen, screen.theme.text), right, value);
    area.top = std::max(left.top, right.top) + 1;
  }
}

void draw_step(Screen& screen, const Step& step, size_t number, Folding folding, Rect& area) {
  constexpr float kTitleHeight = 22;
  Rect title = Rect(area).cut_top(kTitleHeight);
  draw_at_right({screen.fonts.small, screen.theme.muted}, title, step.rule);
  draw_prose({screen.fonts.small_strong, color_of(screen.theme, step.stage)}, title,
             fmt::format("{} · {}", number, step.title.plain()), kTitleHeight);
  area.top = title.top;
  for (const Message& sentence : step.sentences) {
    area.top += 3;
    draw_prose(body_style(screen), area, sentence);
  }
  const auto part = [&](bool present, float gap) {
    if (present) area.top += gap;
    return present;
  };
  if (part(!step.candidates.empty(), 4)) draw_candidates(screen, step.candidates, folding, area);
  if (part(!step.facts.empty(), 8)) draw_facts(screen, step.facts, area);
  if (part(!step.hierarchy.empty(), 10)) {
    draw_diagram(screen, area, [&](Diagram& diagram) { add_hierarchy(diagram, step.hierarchy); });
  }
  if (part(step.handle.has_value(), 4)) {
    draw_figure(screen, area, step.stage == Stage::link ? Figure::first_target : Figure::handle,
                [&](Diagram& diagram) { add_handle_tree(diagram, *step.handle); });
  }
  if (part(!step.receivers.empty(), 10)) {
    const auto classes = std::ranges::count_if(step.receivers, [](const auto& seen) { return seen.label != "null"; });
    draw_receivers(screen, msg::why_receivers({morphism(classes)}).plain(), step.receivers, area);
  }
}

bool has_folded_parts(const Explanation& explanation) {
  return std::ranges::any_of(explanation.steps, [](const Step& step) {
    return step.folded || std::ranges::any_of(step.candidates, &Candidate::folded);
  });
}

void draw_explanation(Screen& screen, const Run& run, Folding folding, Rect& area) {
  const Theme& theme = screen.theme;
  const Explanation& explanation = run.selection().explanation;
  Rect summary = area.inset(2, 12);
  if (!explanation.call.empty()) {
    const std::string target =
        run.selection().outcome != traced::kNone ? run.calls.headline(run.selection().outcome).target : "";
    draw_prose({screen.fonts.code, theme.muted}, summary,
               target.empty() || target == explanation.call ? explanation.call : explanation.call + " → " + target, 20);
    summary.top += 4;
  }
  draw_prose({{screen.fonts.lead, theme.text}, {screen.fonts.lead_code, theme.link}, 24}, summary, explanation.summary);
  for (const Message& sentence : explanation.also) {
    summary.top += 6;
    draw_prose(body_style(screen), summary, sentence);
  }
  area.top = summary.top + 12;

  for (const Trap& trap : explanation.traps) {
    draw_card(faded(theme.warning, 0.1F), area, [&](Rect& inside) {
      draw_icon(Icon::warning, {inside.cut_left(26).left + 7, inside.top + 10}, theme.warning);
      draw_prose(body_style(screen), inside, trap.text);
    });
  }
  for (size_t index = 0; index < explanation.steps.size(); ++index) {
    const Step& step = explanation.steps[index];
    if (step.folded && folding == Folding::folded) continue;
    draw_card(theme.card, area, [&](Rect& inside) { draw_step(screen, step, index + 1, folding, inside); });
  }
  if (!has_folded_parts(explanation)) return;
  const bool is_folded = folding == Folding::folded;
  Rect row = area.cut_top(kControlHeight);
  if (screen.button_at_left(row, {.text = (is_folded ? msg::why_every_step() : msg::why_deciding_steps()).plain(),
                                  .look = Button::Look::quiet}))
    screen.emit(action::ToggleSteps{});
  area.cut_top(10);
}

}  // namespace

void WhyPane::draw(Screen& screen, const State& state, Rect header, Rect pane) {
  const Run& run = state.run();
  const Quiz& quiz = state.quiz;
  const bool explains = !run.selection().explanation.summary.empty();
  const std::string name = msg::why_copy_markdown().plain();
  Button copy{.text = name, .look = Button::Look::quiet, .label = name};
  if (screen.width_of(copy) > header.width()) copy.text = msg::why_copy().plain();
  if (explains && screen.button_at_right(header, copy))
    screen.emit(action::Copy{to_markdown(run.selection().explanation)});
  if (!explains && !quiz.is_on())
    return screen.placeholder(
        pane, (run.selection().is_hidden ? msg::ui_hidden_until_answered() : msg::why_select()).plain());

  const Rect bar = pane.cut_bottom(quiz.is_on() ? kControlHeight + 13 : 0);
  screen.scrolling(msg::why_pane().plain(), pane, [&](Rect& area) {
    if (const std::pair now(run.selection().revision, quiz.is_on()); std::exchange(shown_, now) != now)
      ImGui::SetScrollY(0);
    area = area.inset(14);
    if (quiz.is_on()) draw_question(screen, run, area);
    if (explains) draw_explanation(screen, run, state.view.folding, area);
  });
  if (quiz.is_on()) draw_quiz_bar(screen, run, bar);
}

std::string why_as_text(const State& state) {
  const Run& run = state.run();
  const Selection& selection = run.selection();
  std::string text = state.quiz.is_on() ? quiz_as_text(run) : "";
  if (selection.explanation.summary.empty()) return text;
  if (!selection.explanation.call.empty()) text += selection.explanation.call + '\n';
  text += to_text(selection.explanation, state.view.folding) + "\n";
  for (const auto& [name, value] : selection.facts)
    text += msg::why_fact({.name = name, .value = value.marked()}).plain() + '\n';
  return text;
}

}  // namespace glassjar::ui
