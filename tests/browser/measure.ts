// The page's part of tests/tools/bench: node tests/browser/measure.ts JOB.json RESULT.json
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { BUILD } from "../../web/serve.ts";
import { measureFrames } from "./measure_frames.ts";
import { classesIn, Playground, saved } from "./playground.ts";

const COMPILATIONS = 6;
const [job, resultFile] = process.argv.slice(2);
const { hello, source, benchmarks, runs } = JSON.parse(readFileSync(job, "utf8"));

// What a host that compresses with gzip has sent so far.
function bytesSent(playground) {
  const urls = new Set(playground.requests.filter((url) => url.startsWith("http")));
  const files = [...urls].map((url) => join(BUILD, new URL(url).pathname.replace(/\/$/, "/index.html")));
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

async function secondsToRun(playground, files, output) {
  assert.deepEqual(await playground.load(files), []);
  const { seconds, exitCode, stdout, stderr } = await playground.page.evaluate(async () => {
    const start = performance.now();
    return { ...(await window.glassjar.run()), seconds: (performance.now() - start) / 1000 };
  });
  assert.equal(exitCode, 0, stderr);
  if (output !== undefined) assert.equal(stdout, output);
  return seconds;
}

test("the page is measured", async (t) => {
  const playground = await Playground.ready(t);
  await secondsToRun(playground, classesIn(hello));
  const bytesToTrace = bytesSent(playground);

  const compiles = [];
  for (let edit = 0; edit < COMPILATIONS; edit++) {
    const edited = saved(basename(source), `${readFileSync(source, "utf8")}// ${edit}\n`);
    compiles.push(await secondsToRun(playground, [edited]));
  }
  const bytesForJavac = bytesSent(playground) - bytesToTrace;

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
  writeFileSync(resultFile, JSON.stringify({ bytesToTrace, bytesForJavac, compiles, benchmarks: times, frames }));
});
