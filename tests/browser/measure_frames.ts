// How long the page takes to draw, with a short trace and with a full one.
import assert from "node:assert/strict";
import { classesIn, javac, saved } from "./playground.ts";

const TABS = ["Calls", "Call sites", "Classes", "Sequence"];
const MOVES = 40;
const PROGRAM = `public class Steps {
  interface Step { int next(int n); }
  static class Up implements Step { public int next(int n) { return n + 1; } }
  static class Down implements Step { public int next(int n) { return n - 1; } }

  public static void main(String[] args) {
    Step[] steps = {new Up(), new Up(), new Down()};
    int n = 0;
    for (int i = Integer.parseInt(args[0]); i > 11; i--) n = steps[i % 3].next(n);
  }
}`;

function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const start = performance.now();
      draw(now);
      // A promise's resolver, which Playground.settle passes, is no frame.
      if (!String(draw).includes("[native code]")) window.frameTimes.push(performance.now() - start);
    });
}

// A browser's clock is coarse, so this is the mean of the middle half rather than the median.
function typical(times) {
  const quarter = Math.floor(times.length / 4);
  const middle = times.toSorted((one, other) => one - other).slice(quarter, times.length - quarter);
  assert.ok(middle.length > 0, "no frame was drawn");
  return middle.reduce((sum, time) => sum + time) / middle.length;
}

async function framesOf(playground, action) {
  await playground.settle();
  await playground.page.evaluate(() => (window.frameTimes.length = 0));
  await action();
  await playground.settle();
  return playground.page.evaluate(() => window.frameTimes);
}

// Milliseconds a frame, by tab, while the pointer moves over the tab's pane with the last call selected.
async function timeTabs(playground, events) {
  const { page } = playground;
  await playground.field("Program arguments").fill(String(events));
  assert.equal((await playground.run()).exitCode, 0);
  await page.locator("canvas").press("End");
  const count = events.toLocaleString("en");
  await playground.sees("status", new RegExp(`event ${count} of ${count} `));
  const times = {};
  for (const tab of TABS) {
    await playground.click(tab);
    const { x, y } = await playground.control("Call sites").boundingBox();
    times[tab] = typical(await framesOf(playground, () => page.mouse.move(x, y + 300, { steps: MOVES })));
  }
  await playground.click("Calls");
  return times;
}

export async function measureFrames(playground) {
  await playground.page.evaluate(timeFrames);
  await playground.load(classesIn(javac([saved("Steps.java", PROGRAM)])));
  const few = await timeTabs(playground, 100);
  const many = await timeTabs(playground, 1_000_000);

  // The frame in which the list is filtered is the longest after each key.
  const keystrokes = [];
  await playground.field("Filter").focus();
  for (const key of [..."Down", ...Array(4).fill("Backspace")]) {
    keystrokes.push(Math.max(...(await framesOf(playground, () => playground.page.keyboard.press(key)))));
  }
  return { tabs: TABS.map((tab) => [tab, few[tab], many[tab]]), keystroke: Math.max(...keystrokes) };
}
