// The timeline's part of tests/tools/bench: node tests/browser/measure_timeline.ts JOB.json RESULT.json
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Playground, withNames } from "./playground.ts";

const [job, resultFile] = process.argv.slice(2);
const { rows, runs } = JSON.parse(readFileSync(job, "utf8"));

// A report waits for the frame that the page is drawing, in software here, so its time is taken in the worker.
function stampReports() {
  const post = self.postMessage;
  self.postMessage = (message, ...rest) => {
    post.call(self, { ...message, sentAt: performance.timeOrigin + performance.now() }, ...rest);
  };
}

// From a worker's last command to its last report. Frames are left out, since they take the same at any position.
function timeWorkers() {
  const post = Worker.prototype.postMessage;
  const asked = new WeakMap();
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.kind === "command" && !asked.has(this)) {
      this.addEventListener("message", ({ data }) => {
        if (data.kind === "report") window.lastAnswer = data.sentAt - asked.get(this);
      });
    }
    if (message.kind === "command") asked.set(this, performance.timeOrigin + performance.now());
    post.call(this, message, ...rest);
  };
}

async function millisecondsTo(playground, shown, action) {
  await action();
  await playground.sees("stack", shown);
  return playground.page.evaluate(() => window.lastAnswer);
}

// The last event is the furthest, and nothing but the run's start has been replayed before.
async function measureOnce(playground) {
  const { keyboard } = playground.page;
  const stepBy = async (unit) => {
    await playground.click("Size of a step");
    await playground.click(`Step by ${unit}`);
    await playground.settle();
  };
  await playground.page.waitForTimeout(2000); // for the spare worker to boot
  await playground.click("Why this method?");
  await stepBy("call");
  assert.equal((await playground.run()).exitCode, 0);
  const run = await playground.page.evaluate(() => window.lastAnswer);
  await playground.page.waitForTimeout(2000);
  await playground.click("Objects");
  await playground.sees("stack", /^At event/);
  await playground.page.waitForTimeout(2000);

  const slider = playground.page.getByRole("group", { name: "Pane: Timeline" });
  const reach = await millisecondsTo(playground, /^At event 1,000,000 /, () => slider.press("End"));
  await playground.page.waitForTimeout(1000);
  const byCall = await millisecondsTo(playground, /^At event 999,999 /, () => keyboard.press("Shift+F7"));
  await stepBy("line");
  const byLine = await millisecondsTo(playground, /^Replayed/, () => keyboard.press("Shift+F7"));
  return { run, reach, byCall, byLine };
}

test("the timeline is measured", async (t) => {
  const prepare = async (page) => {
    page.on("worker", (worker) => worker.evaluate(stampReports));
    await page.addInitScript(timeWorkers);
  };
  const playground = await Playground.ready(t, { prepare });
  await playground.load(withNames("Orchard.java"));
  await playground.field("Program arguments").fill(String(rows));
  const all = [];
  for (let run = 0; run < runs; run++) all.push(await measureOnce(playground));
  writeFileSync(resultFile, JSON.stringify(all));
});
