// The page's part of tests/tools/bench: node tests/browser/measure.ts JOB.json RESULT.json
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { measureFrames } from "./measure_frames.ts";
import { classesIn, Playground } from "./playground.ts";

const [job, resultFile] = process.argv.slice(2);
const { benchmarks, runs } = JSON.parse(readFileSync(job, "utf8"));

async function secondsToRun(playground, files, output) {
  assert.deepEqual(await playground.load(files), []);
  const { seconds, exitCode, stdout, stderr } = await playground.page.evaluate(async () => {
    const start = performance.now();
    return { ...(await window.glassjar.run()), seconds: (performance.now() - start) / 1000 };
  });
  assert.equal(exitCode, 0, stderr);
  assert.equal(stdout, output);
  return seconds;
}

test("the page is measured", async (t) => {
  const playground = await Playground.ready(t);
  const times = benchmarks.map(() => []);
  await playground.click("Trace other packages");
  for (const packages of ["-", ""]) {
    for (const [index, { classes, rounds, output }] of benchmarks.entries()) {
      await playground.load(classesIn(classes));
      await playground.field("Program arguments").fill(rounds);
      await playground.field("Packages to trace").fill(packages);
      let best = Infinity;
      for (let run = 0; run < runs; run++) best = Math.min(best, await secondsToRun(playground, classesIn(classes), output));
      times[index].push(best);
    }
  }
  const frames = await measureFrames(playground);
  writeFileSync(resultFile, JSON.stringify({ benchmarks: times, frames }));
});
