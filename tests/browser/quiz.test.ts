import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectedOf, Playground, ROOT, saved } from "./playground.ts";

const LESSONS = JSON.parse(readFileSync(join(ROOT, "examples/course.json"), "utf8")).flatMap(({ lessons }) => lessons);
const WITHOUT_QUESTIONS = ["shared-counter", "two-locks"];
const HIDDEN = "Hidden until you have answered.";
// Each of these is in another pane, so that one frame shows several.
const TABS = [["Call sites", "Bytecode"], ["Classes", "Constant pool"], ["Sequence", "Objects"], ["Threads"], ["Calls", "Source", "Why this method?", "Question"]];

// As a screen reader does, which is quicker than the mouse.
const button = (playground, name) => playground.page.locator(`#controls button[aria-label=${JSON.stringify(name)}]`);
const press = (playground, name) => button(playground, name).dispatchEvent("click");
const choicesIn = (question) => [...question.matchAll(/^ {2}Choice: (.*)$/gm)].map(([, choice]) => choice);
const marks = (playground) => playground.page.locator(".cm-content .call").allTextContents();

async function startQuiz(playground, lesson) {
  await playground.page.evaluate((name) => void (location.hash = `#lesson=${name}`), lesson);
  const { title } = JSON.parse(readFileSync(join(ROOT, "examples", lesson, "example.json"), "utf8"));
  await playground.page.locator("#lesson", { hasText: title }).waitFor({ state: "attached" });
  await playground.sees("status", /^finished/);
  await press(playground, "Quiz me");
  return playground.sees("explanation", /Choice: |nothing to ask/);
}

async function endQuiz(playground) {
  await press(playground, "End quiz");
  await button(playground, "Quiz me").waitFor();
}

async function answer(playground, choice) {
  await press(playground, `Answer: ${choice}`);
  return playground.sees("explanation", /^(Right|Wrong)/);
}

async function nextQuestion(playground) {
  await press(playground, "Next question");
  return playground.sees("explanation", /Choice: /);
}

// The canvas, the editor's hovers, and all that a screen reader is told, apart from the quiz's own pane. It first opens
// those of the tabs that are there.
function outsideQuiz(playground, tabs = []) {
  return playground.page.evaluate(async (names) => {
    const named = (name) => document.querySelector(`#controls button[aria-label="${name}"]`);
    for (const name of names) {
      named(name)?.click();
      while (named(name)?.ariaCurrent === null) await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
    const why = named("Question") ?? named("Why this method?");
    const left = why.ariaCurrent ? why.getBoundingClientRect().left : Infinity;
    const drawn = (await window.glassjar.drawnText()).filter(({ x }) => x < left);
    const body = document.body.cloneNode(true);
    for (const own of body.querySelectorAll("#explanation, #editor, script, [aria-label^='Answer: ']")) own.remove();
    return [
      ...drawn.map(({ text }) => text),
      body.textContent,
      ...[...body.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ...[...document.querySelectorAll("#editor [title]")].map(({ title }) => title),
    ].join("\n");
  }, tabs);
}

async function inEveryTab(playground) {
  let seen = "";
  for (const tabs of TABS) seen += `${await outsideQuiz(playground, tabs)}\n`;
  return seen;
}

test("the quiz", async (t) => {
  const playground = await Playground.ready(t, { viewport: { width: 1366, height: 600 } });

  await t.test("starts from the start, and goes in order", async () => {
    let question = await startQuiz(playground, "static-and-dynamic");
    assert.equal(await playground.text("console"), "");
    await playground.screenshot("quiz");
    // Each method of this lesson prints its own name.
    const methods = expectedOf("static-and-dynamic").trim().split("\n");
    for (const [index, call] of ["section()", "play()", "tune(pitch)", "sound(note)"].entries()) {
      if (index > 0) question = await nextQuestion(playground);
      assert.ok(question.startsWith(`Which method will soloist.${call} run?`), question);
      await playground.control(`Answer: ${methods[index]}`).focus();
      await playground.page.keyboard.press("Enter");
      await playground.sees("explanation", /^Right/);
    }
    await playground.sees("explanation", /That was the last question\.\nScore: 4 of 4 right/);
    await playground.click("Start again");
    await playground.sees("explanation", /^Which method will soloist\.section\(\) run\?/);
    await endQuiz(playground);
  });

  await t.test("tells a wrong answer why it lost, and keeps the later answers back", async () => {
    await startQuiz(playground, "overload-phases");
    assert.equal(await playground.control("Copy as Markdown").count(), 0);
    assert.deepEqual(await marks(playground), []);
    await playground.click("Answer: PostOffice.weigh(Integer)");
    await playground.sees("explanation", /^Wrong: it is PostOffice\.weigh\(long\), not .*\nWhy not .*\? Would need boxing/);
    await playground.screenshot("quiz-wrong");
    assert.equal(await playground.text("console"), "long\n");
    assert.doesNotMatch((await marks(playground)).join(), /stamp|label/);
    await playground.page.locator(".cm-line", { hasText: "label(null)" }).getByText("label").click();
    const seen = await inEveryTab(playground);
    assert.doesNotMatch(seen + (await playground.text("explanation")), /stamp|label\(/);
    assert.ok(seen.includes(HIDDEN));
  });

  await t.test("gives nothing away through a count or the filter", async () => {
    await nextQuestion(playground);
    const filtered = async (text) => {
      await playground.field("Filter").fill(text);
      await playground.settle();
      return outsideQuiz(playground);
    };
    assert.equal(await filtered("stamp(Integer)"), await filtered("stamp(Missing)"));
    assert.equal(await filtered("valueOf"), await filtered("missing"));
    assert.doesNotMatch(await filtered(""), /(static|dynamic|callback|unfold) \d|\d (events|calls)/);
    await endQuiz(playground);
  });

  await t.test("shows no lesson's answer before it is asked for", async () => {
    for (const lesson of LESSONS) {
      let question = await startQuiz(playground, lesson);
      assert.equal(question.includes("nothing to ask"), WITHOUT_QUESTIONS.includes(lesson), lesson);
      // The rows of earlier calls stay in the list, and name what those could run.
      let known = "";
      for (let isLast = !question.includes("Choice: "); !isLast; ) {
        assert.doesNotMatch(question, /will IO\.print|valueOf|<nulltype>/);
        const seen = known === "" ? await inEveryTab(playground) : await outsideQuiz(playground);
        const printed = await playground.text("console");
        assert.ok(expectedOf(lesson).startsWith(printed) && printed !== expectedOf(lesson), `${lesson} shows all its output`);
        const verdict = await answer(playground, choicesIn(question)[0]);
        const right = choicesIn(question).find((choice) => verdict.startsWith(`Right: ${choice}.`) || verdict.startsWith(`Wrong: it is ${choice}, not`));
        assert.ok(known.includes(right) || !seen.includes(right), `${lesson} shows ${right}:\n${seen}`);
        assert.ok(verdict.startsWith("Right") || verdict.includes("\nWhy not "), verdict);
        known += choicesIn(question).join("\n");
        isLast = verdict.includes("That was the last question.");
        if (!isLast) question = await nextQuestion(playground);
      }
      await playground.sees("console", expectedOf(lesson));
      await endQuiz(playground);
    }
  });

  await t.test("hides comments, and leaves the text as it is", async () => {
    const source = `class Note {
    static void main() {
        /* This picks
           the long one. */
        take(1); // widening
    }
    static void take(long n) { IO.println("// no comment"); }
    static void take(Integer n) {}
}
`;
    await playground.drop([saved("Note.java", source)]);
    await playground.sees("console", "// no comment\n");
    await playground.click("Quiz me");
    await playground.sees("explanation", /^Which method will take\(1\) run\?/);
    const shown = await playground.screenText();
    assert.doesNotMatch(shown, /picks|long one|widening/);
    assert.match(shown, /take\(1\); …[^]*no comment/);
    await playground.screenshot("quiz-comments");
    await answer(playground, "Note.take(long)");
    await playground.shows("widening");
    assert.deepEqual(await playground.page.locator(".cm-line").allTextContents(), source.split("\n"));
  });
});
