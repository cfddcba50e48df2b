import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground, saved, withNames } from "./playground.ts";

const WIDTH = 320;
const SMALL_PHONE = { viewport: { width: WIDTH, height: 640 }, hasTouch: true, deviceScaleFactor: 2 };
// A button with only an icon is 32 pixels wide, and a tab with a short name a little less.
const LEAST_WIDTH = 28;

// The buttons and fields that are in sight.
function controlsOf({ page }) {
  return page.locator("#controls > :is(button, input):not([data-out-of-sight])").evaluateAll((all) =>
    all.map((control) => {
      const { left, top, right, bottom } = control.getBoundingClientRect();
      return { name: control.ariaLabel, left, top, right, bottom };
    }),
  );
}

const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

// A control with no room at all is not on the page, so the caller names those that must be.
async function assertFits(playground, state, wanted = []) {
  await playground.screenshot(`narrow-${state}`);
  const controls = await controlsOf(playground);
  const flaws = wanted.filter((name) => !controls.some((each) => each.name === name)).map((name) => `${name} is missing`);
  for (const [index, one] of controls.entries()) {
    if (one.left < 0 || one.right > WIDTH) flaws.push(`${one.name} is off the screen`);
    if (one.right - one.left < LEAST_WIDTH) flaws.push(`${one.name} is squeezed`);
    for (const other of controls.slice(0, index)) if (overlap(one, other)) flaws.push(`${one.name} overlaps ${other.name}`);
  }
  assert.deepEqual(flaws, [], state);
}

const TOOLBAR = ["Lessons", "Open", "Share", "More", "Run", "Stop", "Back", "Next", "Size of a step"];

test("no two controls overlap at 320 pixels", async (t) => {
  const playground = await Playground.ready(t, SMALL_PHONE);
  await assertFits(playground, "opening", TOOLBAR);
  await playground.load(withNames("Kennel.java"));
  await playground.run();
  for (const tab of ["Code", "Calls", "Why", "Files"]) {
    await playground.click(playground.control(tab).first());
    await assertFits(playground, tab.toLowerCase(), [...TOOLBAR, "Quiz me"]);
  }
  await playground.click("More");
  await playground.click("Java options");
  await assertFits(playground, "options", ["Program arguments", "Options for java"]);
});

test("the debugger fits 320 pixels, and a tab without room is in a menu", async (t) => {
  const playground = await Playground.drawn(t, SMALL_PHONE);
  const source = "class First {\n  public static void main(String[] args) {\n    System.out.println(1);\n  }\n}\n";
  await playground.load([saved("First.java", source + source.replace("First", "Second"))]);
  await playground.click("Run");
  await playground.click("First");
  await playground.sees("status", /finished, exit 0/);
  await playground.page.locator(".cm-line", { hasText: "println" }).first().click();
  await playground.page.keyboard.press("F9");
  await playground.click("Size of a step");
  await playground.click("Step by instruction");
  await playground.click("Run");
  await playground.sees("status", /paused/);
  await assertFits(playground, "paused", [...TOOLBAR, "Choose a main class", "Continue", "Quiz me", "Objects"]);

  await playground.click("More tabs");
  await playground.click("Files");
  await playground.control("Remove First.java").waitFor();
  await assertFits(playground, "tab-from-menu", ["Files", "More tabs"]);
});

for (const locale of ["zh-CN", "th"]) {
  test(`no two controls overlap at 320 pixels in ${locale}`, async (t) => {
    const playground = await Playground.open({ ...SMALL_PHONE, locale });
    t.after(() => playground.close());
    await playground.page.evaluate(() => window.glassjar.ready);
    await assertFits(playground, `${locale}-opening`);
    await playground.load(withNames("Kennel.java"));
    await playground.run();
    await assertFits(playground, `${locale}-finished`);
  });
}

test("a long file name leaves room for the button that adds a file", async (t) => {
  const name = "AnExerciseOnOverloadingAndOverridingWithAVeryLongName";
  const playground = await Playground.drawn(t, SMALL_PHONE);
  await playground.load([saved(`${name}.java`, `class ${name} { void main() {} }`)]);
  await playground.click("Code");
  await assertFits(playground, "long-name", ["Source file", "Add a file", "Source", "Bytecode", "Pool"]);

  await playground.page.setViewportSize({ width: 1366, height: 700 });
  await playground.settle();
  await playground.click("Add a file");
  await playground.click("Source file");
  await playground.control(/^Remove .*\.java$/).waitFor();
});
