// The programs whose output HotSpot recorded, run in the page.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { classesIn, javac, PATIENCE_MS, Playground, ROOT } from "./playground.ts";

// As HotSpot was run, with nothing on standard input.
async function runWithoutInput(playground) {
  const running = playground.run();
  for (;;) {
    const result = await Promise.race([running, sleep(200)]);
    if (result) return result;
    if ((await playground.field("Input").count()) === 0) continue;
    await playground.page.keyboard.press("Control+d");
  }
}

for (const suite of ["programs", "linkage"]) {
  test(suite, async (t) => {
    const playground = await Playground.drawn(t);
    for (const source of globSync(join(ROOT, "tests/corpus", suite, "*.java")).sort()) {
      await t.test(basename(source), { timeout: PATIENCE_MS }, async () => {
        const classes = javac([source]);
        const later = globSync(source.replace(/java$/, "later/*.java"));
        if (later.length > 0) javac(later, classes);

        assert.deepEqual(await playground.load(classesIn(classes)), []);
        const { exitCode, stdout, stderr } = await runWithoutInput(playground);
        assert.equal(exitCode, 0, stderr);
        assert.equal(stdout, readFileSync(source.replace(/java$/, "out"), "utf8"));
      });
    }
  });
}
