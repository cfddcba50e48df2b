import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Playground, ROOT } from "./playground.ts";

const TOO_MANY_TO_RECORD = 100_000;

test("a lesson shows its trace before there is a VM, which loads behind it", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const prepare = (page) => page.route(/\/(vm-|library\/)/, (route) => arrival.then(() => route.continue()));
  const playground = await Playground.ready(t, { prepare });
  await playground.sees("explanation", /Violin\.play/);
  arrive();
  await playground.hasWorkers(1);
});

test("each lesson prints what HotSpot does, selects its call, and was recorded as it runs, without javac", async (t) => {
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

      if (events.length > TOO_MANY_TO_RECORD) return;
      const recorded = await playground.trace();
      await playground.run();
      assert.deepEqual(await playground.trace(), recorded);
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
