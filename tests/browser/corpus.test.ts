// The programs whose output HotSpot recorded, run in the page.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { classesIn, javac, Playground, ROOT } from "./playground.ts";

for (const suite of ["programs", "linkage"]) {
  test(suite, async (t) => {
    const playground = await Playground.drawn(t);
    for (const source of globSync(join(ROOT, "tests/corpus", suite, "*.java")).sort()) {
      await t.test(basename(source), async () => {
        const classes = javac([source]);
        const later = globSync(source.replace(/java$/, "later/*.java"));
        if (later.length > 0) javac(later, classes);

        assert.deepEqual(await playground.load(classesIn(classes)), []);
        const { exitCode, stdout, stderr } = await playground.run();
        assert.equal(exitCode, 0, stderr);
        assert.equal(stdout, readFileSync(source.replace(/java$/, "out"), "utf8"));
      });
    }
  });
}
