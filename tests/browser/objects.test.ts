import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CLIPBOARD, Playground, program } from "./playground.ts";

const SIZES = { laptop: [1366, 700], phone: [390, 844], sideways: [844, 390] };
const SCENES = ["receiver", "list", "tree", "map", "grid", "crowd"];
// Where the picture starts in its pane.
const CORNER = { x: 10, y: 5 };

const pane = ({ page }, name) => page.getByRole("group", { name: `Pane: ${name}`, exact: true });

async function fromMenu(playground, item) {
  await playground.click("More for the objects");
  await playground.click(item);
  await playground.settle();
}

// The texts of the saved picture, as a browser reads it without our fonts.
async function savedLabels(playground) {
  const download = playground.page.waitForEvent("download");
  await fromMenu(playground, "Save SVG of the objects");
  const { tags, labels } = await playground.page.evaluate((svg) => {
    const elements = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")];
    const texts = elements.filter(({ tagName }) => tagName === "text");
    const number = (text, name) => Number(text.getAttribute(name));
    return {
      tags: elements.map(({ tagName }) => tagName),
      labels: texts.map((text) => ({ text: text.textContent, x: number(text, "x"), y: number(text, "y"), width: number(text, "textLength") })),
    };
  }, readFileSync(await (await download).path(), "utf8"));
  assert.deepEqual(tags.filter((tag) => !["svg", "title", "rect", "polyline", "text"].includes(tag)), []);
  assert.deepEqual(labels.filter(({ width }) => !(width > 0)), []);
  return labels;
}

// In a picture that is scrolled to its start.
async function clickLabel(playground, text) {
  const { x, y } = (await savedLabels(playground)).find((label) => label.text === text);
  const box = await pane(playground, "objects").boundingBox();
  await playground.page.mouse.click(box.x + CORNER.x + x + 2, box.y + CORNER.y + y - 4);
  await playground.settle();
}

async function press(playground, ...keys) {
  for (const key of keys) {
    await playground.page.keyboard.press(key);
    await playground.settle();
  }
}

// Left in build/web/screenshots, to be looked at. It starts and ends on the laptop, in the dark theme.
async function screenshots(playground, scene) {
  const { page } = playground;
  for (const [size, [width, height]] of Object.entries(SIZES).reverse()) {
    await page.setViewportSize({ width, height });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await playground.screenshot(`objects-${scene}-${size}-${colorScheme}`);
    }
  }
}

test("objects are drawn at each pause", async (t) => {
  const [width, height] = SIZES.laptop;
  const playground = await Playground.drawn(t, { ...CLIPBOARD, viewport: { width, height } });
  const { page } = playground;
  const source = readFileSync(program("Gallery.java"), "utf8").split("\n");
  const lineOf = (scene) => source.findIndex((line) => line.endsWith(`// ${scene}`)) + 1;
  const shows = (pattern) => playground.sees("stack", pattern);
  const reach = async (scene) => {
    await playground.click("Continue");
    await shows(new RegExp(`\n> .*, line ${lineOf(scene)}\n`));
  };
  const step = async (scene) => {
    await page.keyboard.press("F10");
    return shows(new RegExp(`\n> .*, line ${lineOf(scene) + 1}\n`));
  };

  await playground.drop([program("Gallery.java")]);
  await playground.sees("console", /changed\n$/);
  await playground.sees("status", /exit 0/);
  await page.locator(".cm-line").first().click();
  await page.keyboard.press("Control+Home");
  for (let line = 1; line <= lineOf("crowd"); line++) {
    if (SCENES.some((scene) => lineOf(scene) === line)) await page.keyboard.press("F9");
    // A long line wraps, and the first End only reaches the fold.
    for (const key of ["End", "End", "ArrowRight"]) await page.keyboard.press(key);
  }
  await playground.click("Run");
  await playground.sees("status", /paused/);
  await playground.click("Size of a step");
  await playground.click("Step by line");

  await t.test("a variable has its declared type, and the receiver its class's table", async () => {
    const text = await shows(/\n {2}all = ArrayList #\d+ \(List<Animal>\)\n {2}a = Cat #\d+ \(Animal\)\n/);
    assert.match(text, /the receiver\n {2}name = "animal" \(String, from Animal\)\n.*\n {2}name = "Mio" \(String, from Cat\)/);
    assert.match(text, /class Cat, method table\n {2}slot \d+ = Cat\.feed\(int\), which runs/);
    await screenshots(playground, "receiver");
    await fromMenu(playground, "Copy as text");
    assert.equal(await playground.clipboard(), text);
    await clickLabel(playground, "Gallery.zoo");
    await shows(/\n> Gallery\.zoo\(\)/);
  });

  await t.test("a step marks what it changed, and moves no box", async () => {
    await reach("list");
    const places = async () => (await savedLabels(playground)).filter(({ text }) => /^Link #/.test(text));
    const before = await places();
    assert.equal(before.length, 4);
    assert.deepEqual((await step("list")).match(/.*changed/g), ["  value = 20 (int), changed"]);
    assert.deepEqual(await places(), before);
    await screenshots(playground, "list");
  });

  await t.test("a phone held sideways shows the output and the locals", async () => {
    await page.setViewportSize({ width: SIZES.sideways[0], height: SIZES.sideways[1] });
    await playground.settle();
    assert.ok((await pane(playground, "Console lines").boundingBox()).height >= 3 * 21);
    assert.ok((await pane(playground, "objects").boundingBox()).height >= 200);
    await page.setViewportSize({ width, height });
  });

  await t.test("the keyboard follows a tree's arrows", async () => {
    await reach("tree");
    await step("tree");
    await screenshots(playground, "tree");
    await pane(playground, "objects").focus();
    await press(playground, "Home", "ArrowRight", "ArrowRight", "ArrowDown");
    await playground.sees("announcement", /^Gallery\.tree\(\): root = Fork #\d+ \(Fork\)$/);
    await press(playground, "ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowDown");
    await playground.sees("announcement", /: key = 30 \(int\)$/);
    await playground.control("Go to its last write").waitFor();
    await playground.click("Widen");
    await playground.screenshot("objects-wide");
    await playground.click("Narrow");
  });

  await t.test("a map shows its contents, or its real fields", async () => {
    await reach("map");
    const text = await step("map");
    assert.match(text, /size 2\n( {2}"Rex" = Integer 3\n)? {2}"Mio" = Integer 10, changed\n/);
    assert.match(text, /, Runnable\n.*\n {2}ages = HashMap #\d+ \(.*captured\)/);
    assert.ok((await savedLabels(playground)).some((label) => /^"<script>.*…$/.test(label.text)));
    await screenshots(playground, "map");
    await playground.click("Real fields");
    await shows(/loadFactor = 0\.75f/);
    await playground.screenshot("objects-real-fields");
    await playground.click("Contents");
  });

  await t.test("a grid is one box", async () => {
    await reach("grid");
    assert.match(await step("grid"), /last = row 2 of int\[3\]\[\][^]*\n {2}\[1\] = 5, 6, 70 \(changed\), 8\n/);
    await screenshots(playground, "grid");
    await clickLabel(playground, "70");
    await playground.sees("announcement", /\[1\]\[2\] = 70, changed$/);
  });

  await t.test("10,000 objects fold, and a click unfolds them", async () => {
    await reach("crowd");
    assert.ok((await step("crowd")).split("\n").length < 200);
    await screenshots(playground, "crowd");
    await fromMenu(playground, "Tidy the boxes");
    await clickLabel(playground, "9,989 more");
    await shows(/\[99\] = Link.*\n {2}9,899 more\n/);
  });
});
