// A walk through the whole page, in any language. Controls are named here by their English in the catalogue.
import assert from "node:assert/strict";
import { english } from "../../tools/messages/catalogue.ts";
import { saved } from "./playground.ts";

export const CATALOGUE = english();

// Matches what any of these messages can become. `argument` is the pattern for a placeholder.
export function patternOf(forms, argument = ".*") {
  const escaped = (form) => form.replaceAll("`", "").split(/\{[a-z_]+\}/).map(RegExp.escape).join(argument);
  return new RegExp(`^(?:${forms.map(escaped).join("|")})$`, "s");
}

export class Tour {
  // `messages` are a translation's. `look` is called at each stop, with its name and whether a menu is open.
  constructor(playground, messages, look) {
    Object.assign(this, { playground, page: playground.page, messages, look });
  }

  pattern(text) {
    const entries = CATALOGUE.filter(({ forms }) => forms[0] === text);
    assert.ok(entries.length > 0, `the catalogue lacks "${text}"`);
    return patternOf(entries.flatMap(({ id, forms }) => this.messages[id] ?? forms));
  }

  control = (text) => this.playground.control(this.pattern(text));
  has = async (text) => (await this.control(text).count()) > 0;

  // As a screen reader does, which needs no frames to pass.
  async press(text, nth = 0) {
    await this.control(text).nth(nth).dispatchEvent("click");
    await this.playground.settle(2);
  }

  // Presses the first of these that is there. A narrow pane has shorter names for its tabs, and a menu for some.
  async tab(...texts) {
    for (let menu = 0; ; menu++) {
      for (const text of texts) if (await this.has(text)) return this.press(text, -1);
      if (menu > 0) await this.closeMenu();
      assert.ok(menu < (await this.control("More tabs").count()), `there is no tab ${texts}`);
      await this.press("More tabs", menu);
    }
  }

  async closeMenu() {
    await this.page.keyboard.press("Escape");
    await this.playground.settle(3);
  }

  // On a phone, a pane must be brought to the front.
  async front(text) {
    if (this.page.viewportSize().width < 620) await this.press(text);
  }

  async menu(text, name) {
    await this.press(text);
    await this.look(`menu-${name}`, true);
    await this.closeMenu();
  }

  async hasStatus(text) {
    await this.playground.sees("status", new RegExp(this.pattern(text).source.slice(1, -1)));
  }

  async openLesson(name) {
    await this.page.evaluate((name) => (location.hash = `lesson=${name}`), name);
    await this.control("Show the answer").waitFor();
  }

  async walkLesson(name) {
    await this.press("Walk through it");
    const isAtTask = async () => (await this.playground.text("lesson")).split("\n").some((line) => this.pattern("Try a change").test(line));
    for (let moment = 1; !(await isAtTask()); moment++) {
      assert.ok(moment <= 5, `${name} has no end`);
      await this.look(`${name}-moment-${moment}`);
      await this.press("Go on");
    }
    await this.look(`${name}-task`);
  }

  async firstLesson() {
    await this.control("Show the answer").waitFor();
    await this.look("lesson-question");
    await this.press("Predict: {choice}");
    await this.look("lesson-answer");
    await this.walkLesson("lesson");
  }

  async tabs() {
    await this.front("Calls");
    for (const names of [["Call sites", "Sites"], ["Classes"], ["Sequence"]]) {
      await this.tab(...names);
      await this.look(names[0]);
    }
    await this.tab("List", "Calls");
    await this.look("Calls");
    await this.front("Code");
    for (const names of [["Bytecode"], ["Constant pool", "Pool"], ["Files"], ["Source"]]) {
      await this.tab(...names);
      await this.look(names[0]);
    }
    await this.tab("Console");
  }

  async menus() {
    for (const text of ["Lessons", "Open", "Share", "More"]) await this.menu(text, text);
  }

  async quiz() {
    await this.press("Quiz me");
    await this.control("Answer: {choice}").first().waitFor();
    await this.look("quiz-question");
    await this.press("Answer: {choice}", -1);
    await this.look("quiz-answer");
    await this.press("Next question");
    await this.press("Answer: {choice}", -1);
    await this.look("quiz-second-answer");
    while (!(await this.has("Start again"))) await this.press((await this.has("Skip")) ? "Skip" : "Next question");
    await this.look("quiz-end");
    await this.press("End quiz");
  }

  async writing() {
    await this.press("Share");
    await this.press((await this.has("Make a lesson")) ? "Make a lesson" : "Edit the lesson");
    await this.look("writing");
  }

  async debugger() {
    await this.press("More");
    await this.press("Java options");
    await this.menu("Size of a step", "step");
    await this.press("Size of a step");
    await this.press("Start paused");
    await this.hasStatus("paused");
    await this.press("Size of a step");
    await this.press("Step over", -1);
    await this.tab("Objects");
    await this.look("debugger");
    await this.press("Stop");
    await this.press("More");
    await this.press("Java options");
  }

  async threads() {
    await this.openLesson("two-locks");
    await this.press("Show the answer");
    await this.walkLesson("deadlock");
  }

  async problem() {
    await this.playground.load([saved("Broken.class", "not a class")]);
    await this.playground.sees("problems", /Broken/);
    await this.look("problem");
  }

  async all() {
    for (const part of ["firstLesson", "tabs", "menus", "quiz", "debugger", "writing", "threads", "problem"]) await this[part]();
  }
}
