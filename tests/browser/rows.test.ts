// The rows of lists, as a screen reader gets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { classesIn, javac, Playground, saved } from "./playground.ts";

const SOURCE = `public class Count {
  static void tick(int number) { IO.println("line <b>" + number); }
  void main() { for (int i = 0; i < 500; i++) tick(i); }
}`;

test("a screen reader", async (t) => {
  const playground = await Playground.ready(t);
  const { page } = playground;
  await playground.load(classesIn(javac([saved("Count.java", SOURCE)])));
  await playground.run();
  const pane = (name) => page.getByRole("group", { name: `Pane: ${name}`, exact: true });
  const rows = (name) => pane(name).getByRole("listbox", { name }).getByRole("option");
  const after = (key) => page.keyboard.press(key).then(() => playground.settle());
  const active = () => page.evaluate(() => document.activeElement.ariaActiveDescendantElement?.textContent.trim());

  await t.test("gets the rows that are in sight, in order and as text", async () => {
    await pane("Console lines").focus();
    await after("Home");
    const lines = (await rows("Console lines").allTextContents()).map((line) => line.trim());
    assert.ok(lines.length >= 3 && lines.length < 45, `${lines.length} rows`);
    assert.deepEqual(lines, lines.map((_, index) => `line <b>${index}`));
  });

  await t.test("is told which row the keyboard is on", async () => {
    assert.equal(await active(), "line <b>0");
    await after("End");
    await after("ArrowUp");
    assert.equal(await active(), "line <b>498");
    assert.match(await pane("Console lines").getByRole("option", { selected: true }).textContent(), /^line <b>498\s*$/);
    assert.equal(await rows("Console lines").filter({ hasText: /<b>0/ }).count(), 0);
  });

  await t.test("presses a row", async () => {
    await pane("calls").focus();
    await after("Home");
    const row = rows("calls").filter({ hasText: "tick" }).nth(2);
    const status = await playground.text("status");
    await row.dispatchEvent("click");
    await playground.sees("explanation", /tick\(/);
    assert.notEqual(await playground.text("status"), status);
    assert.equal(await row.getAttribute("aria-selected"), "true");
  });

  await t.test("passes a whole list with one press of Tab", async () => {
    await pane("calls").focus();
    await after("Tab");
    assert.equal(await pane("calls").evaluate((list) => list.contains(document.activeElement)), false);
  });
});
