// The engines' part of tests/tools/bench: node tests/browser/measure_engines.ts JOB.json RESULT.json
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { BUILD, serve } from "../../web/serve.ts";
import { busiestThread } from "./busiest_thread.ts";
import { classesIn, javac, Playground, saved } from "./playground.ts";
import { Browser, ENGINES } from "./webdriver.ts";

const [job, resultFile] = process.argv.slice(2);
const { benchmarks, runs } = JSON.parse(readFileSync(job, "utf8"));

// A main class of its own gives a benchmark its rounds, so that no engine's keyboard is needed.
function filesOf({ name, classes, rounds }) {
  const call = `Class.forName("${name}").getMethod("main", String[].class).invoke(null, (Object) new String[] {"${rounds}"})`;
  const launcher = javac([saved("Sized.java", `class Sized { void main() throws Exception { ${call}; } }`)]);
  return [classes, launcher].flatMap(classesIn).map((path) => [basename(path), [...readFileSync(path)]]);
}

const load = (files) => window.glassjar.load(files.map(([name, bytes]) => new File([new Uint8Array(bytes)], name)));
async function run() {
  const start = performance.now();
  return { ...(await window.glassjar.run("Sized")), seconds: (performance.now() - start) / 1000 };
}

test("the engines are measured", async (t) => {
  const { server, url } = await serve(BUILD, 0);
  t.after(() => server.close().closeAllConnections());
  const files = benchmarks.map(filesOf);
  const times = {};
  for (const engine of ["Chromium", ...Object.keys(ENGINES)]) {
    await t.test(engine, async (t) => {
      const page = engine in ENGINES ? await Browser.open(t, engine, `${url}site/`) : (await Playground.ready(t)).page;
      times[engine] = {};
      for (const [index, { name, output }] of benchmarks.entries()) {
        assert.deepEqual(await page.evaluate(load, files[index]), []);
        const results = [];
        while (results.length < runs) {
          const [{ stdout, stderr, seconds }, cpuSeconds] = await busiestThread(() => page.evaluate(run));
          assert.equal(stdout, output, stderr);
          results.push({ seconds, cpuSeconds });
        }
        times[engine][name] = results.sort((a, b) => a.seconds - b.seconds)[0];
      }
    });
  }
  writeFileSync(resultFile, JSON.stringify(times));
});
