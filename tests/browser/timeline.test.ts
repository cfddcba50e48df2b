import assert from "node:assert/strict";
import { test } from "node:test";
import { Playground, program, withNames } from "./playground.ts";

const LAPTOP = { viewport: { width: 1366, height: 700 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 };

const slider = ({ page }) => page.getByRole("group", { name: "Pane: Timeline", exact: true });
const objects = ({ page }) => page.getByRole("group", { name: "Pane: objects", exact: true });
// The marks depend on what was shown before.
const unmarked = (text) => text.replaceAll(/, (changed|new)\b/g, "");
const shows = async (playground, pattern) => unmarked(await playground.sees("stack", pattern));
const atLine = (line, rest = "") => new RegExp(`\n> .*, line ${line}\n[^]*${rest}`);

async function stepBy(playground, unit) {
  await playground.click("Size of a step");
  await playground.click(`Step by ${unit}`);
  await playground.settle();
}

async function dragSlider(playground, from, to) {
  const { x, y, width, height } = await slider(playground).boundingBox();
  const { mouse } = playground.page;
  await mouse.move(x + 2 + from * (width - 4), y + height / 2);
  await mouse.down();
  await mouse.move(x + 2 + to * (width - 4), y + height / 2, { steps: 5 });
  await playground.settle();
  await mouse.up();
}

// Waits for another position than that of `before`.
async function after(playground, before, action) {
  await action();
  return shows(playground, { test: (text) => text.includes("\n> ") && unmarked(text) !== before });
}

test("a finished run with threads, input, randomness and the clock is gone through both ways", async (t) => {
  const playground = await Playground.drawn(t, { ...LAPTOP, colorScheme: "light" });
  const { page } = playground;
  const { keyboard } = page;
  await playground.drop([program("Dice.java")]);
  await playground.field("Input").fill("สมชาย");
  await playground.field("Input").press("Enter");
  const [, ann, bob, when] = (await playground.sees("console", /\d\n$/)).trim().split("\n").at(-1).split(" ");
  await playground.sees("status", /exit 0/);
  await playground.click("Objects");

  await t.test("the slider's end has what the run printed", async () => {
    await dragSlider(playground, 0.3, 1);
    await playground.sees("status", /^event (\d+) of \1 /);
    const text = await shows(playground, /^At event[^]*line 30\n[^]*name = "สมชาย"/);
    for (const field of [`score = ${ann} `, `score = ${bob} `, `when = ${when}L`]) assert.ok(text.includes(field), field);
    await playground.screenshot("timeline-light");
  });

  await t.test("back by line and on again, in a loop that was compiled", async () => {
    await stepBy(playground, "line");
    await playground.click("Back");
    const seen = [await shows(playground, /^Replayed[^]*line 30\n/)];
    for (let step = 0; step < 4; step++) seen.push(await after(playground, seen.at(-1), () => keyboard.press("Shift+F7")));
    assert.match(seen[2], atLine(28, "turn = 299999 "));
    assert.match(seen[4], atLine(28, "turn = 299998 "));
    await playground.screenshot("timeline-by-line");
    for (let step = 4; step > 0; step--) assert.equal(await after(playground, seen[step], () => playground.click("Next")), seen[step - 1]);
  });

  await t.test("back to a breakpoint, in each thread", async () => {
    await page.locator(".cm-line", { hasText: "player.when =" }).locator("span").first().click();
    await keyboard.press("F9");
    // The click has selected that line's first call.
    await slider(playground).press("End");
    await shows(playground, /^At event[^]*line 30\n/);
    await playground.click("Run back to a breakpoint");
    const last = await shows(playground, atLine(11, `score = ${bob} `));
    const earlier = await after(playground, last, () => keyboard.press("Shift+F8"));
    assert.match(earlier, atLine(11));
    assert.equal((await after(playground, earlier, () => playground.click("Run on to a breakpoint"))).split("\n").slice(1).join(), last.split("\n").slice(1).join());
    await playground.click("Run on to a breakpoint");
    await playground.sees("status", /No breakpoint is reached after this/);
  });

  await t.test("from a field to its last write, and over it by instruction", async () => {
    await slider(playground).press("End");
    await shows(playground, /^At event[^]*line 30\n/);
    await objects(playground).focus();
    for (let rows = 0; !(await playground.text("announcement")).includes(": ann = "); rows++) {
      assert.ok(rows < 20);
      await keyboard.press("ArrowDown");
      await playground.settle();
    }
    for (const key of ["ArrowRight", "ArrowDown"]) {
      await keyboard.press(key);
      await playground.settle();
    }
    await playground.click("Go to its last write");
    const before = await shows(playground, /^Replayed to before \d+: putfield[^]*line 10\n[^]*round = 6 /);
    assert.ok(!before.includes(`score = ${ann} `));
    await stepBy(playground, "instruction");
    await keyboard.press("F10");
    await shows(playground, atLine(11, `score = ${ann} `));
    await keyboard.press("Shift+F11");
    await shows(playground, atLine(23, "round = 6 "));
  });
});

test("a link opens at the instruction that was shown", async (t) => {
  const sender = await Playground.drawn(t);
  await sender.load(withNames("Orchard.java"));
  await sender.field("Program arguments").fill("9");
  await sender.run();
  await sender.click("Objects");
  await dragSlider(sender, 0.1, 0.6);
  await stepBy(sender, "line");
  let text = await shows(sender, /^At event/);
  for (let step = 0; step < 2; step++) text = await after(sender, text, () => sender.click("Next"));

  const receiver = await Playground.drawn(t, { fragment: new URL(await sender.link()).hash });
  assert.equal(await shows(receiver, /^Replayed/), text);
  await receiver.reload();
  assert.equal(await shows(receiver, /^Replayed/), text);
});

test("any of a million events is reached, with its values", async (t) => {
  const playground = await Playground.drawn(t, LAPTOP);
  await playground.load(withNames("Orchard.java"));
  await playground.run();
  await playground.click("Objects");
  await playground.field("Filter").fill("pick");

  for (const share of [1, 0.4, 0.7]) {
    await dragSlider(playground, share, share);
    const [, event] = /^event ([\d,]+) of 1,000,000/.exec(await playground.text("status"));
    const text = await shows(playground, new RegExp(`^At event ${event} `));
    // Each row has eight events: two constructors, and six baskets. The first ones are main's start.
    const [row, basket, number] = [/row = (\d+)/, /basket = (\d)/, /this = Tree #(\d+)/].map((pattern) => Number(pattern.exec(text)[1]));
    const place = Number(event.replaceAll(",", "")) - 8 * row - basket;
    assert.ok(place > 0 && place < 8, `event ${event} is not basket ${basket} of row ${row}`);
    assert.equal(number, row + 2);

    const earlier = await after(playground, text, () => playground.click("Back"));
    assert.match(earlier, new RegExp(`basket = ${(basket + 5) % 6} `));
    assert.equal(await after(playground, earlier, () => playground.click("Next")), text);
  }
  await playground.screenshot("timeline-million");
});

test("a paused run is gone back from, and on to its pause", async (t) => {
  const playground = await Playground.drawn(t);
  const { keyboard } = playground.page;
  await playground.drop(withNames("Spinner.java"));
  await playground.field("Input").press("Enter");
  await playground.sees("console", /spinning\n$/);
  await playground.click("Pause");
  const pause = await shows(playground, /^Paused[^]*turns = \d+L/);
  await playground.click("Back");
  await shows(playground, /^At event[^]*spinning/);
  await keyboard.press("F7");
  assert.equal(await shows(playground, /^Paused/), pause);
  await playground.click("Stop");
});

test("the slider is dragged on a phone", async (t) => {
  const playground = await Playground.ready(t, PHONE);
  await playground.reveal();
  await playground.click("Objects");
  const { x, y, width, height } = await slider(playground).boundingBox();
  await playground.page.touchscreen.tap(x + width - 3, y + height / 2);
  await playground.sees("status", /^event (\d+) of \1 /);
  await shows(playground, /^At event/);
  await playground.screenshot("timeline-phone");
});
