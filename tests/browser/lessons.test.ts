import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Playground, ROOT } from "./playground.ts";

test("each lesson opens from the menu, prints what HotSpot does and selects its call, without javac", async (t) => {
  const playground = await Playground.ready(t);
  for (const file of globSync(join(ROOT, "examples/*/example.json"))) {
    const { title, question, select } = JSON.parse(readFileSync(file, "utf8"));
    await t.test(title, async () => {
      await playground.click("Examples");
      await playground.click(title);
      await playground.sees("console", readFileSync(join(dirname(file), "expected.txt"), "utf8"));
      const status = await playground.sees("status", /event [\d,]+ .*exit 0/);
      // The page's list leaves out the `site` events.
      const events = await playground.events();
      const { caller, line, symbolic } = events[Number(/event ([\d,]+)/.exec(status)[1].replaceAll(",", "")) - 1];
      assert.deepEqual({ ...select, caller, line, symbolic }, select);
      assert.ok((await playground.text("lesson")).replaceAll("`", "").includes(question.replaceAll("`", "")));
    });
  }
  assert.deepEqual(playground.requests.filter((url) => url.includes("/javac-")), []);
});

test("the compiler's lesson shows each decision that its text promises", async (t) => {
  const playground = await Playground.ready(t);
  await playground.click("Examples");
  await playground.click("From one receiver to many");
  await playground.sees("explanation", /no loaded class overrides[^]*Tenor was loaded[^]*Singer and Tenor[^]*through the table/);
  await playground.click("Call sites");
  await playground.screenshot("compiler");
});
