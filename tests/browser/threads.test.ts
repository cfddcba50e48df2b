import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { classesIn, javac, Playground, ROOT, saved } from "./playground.ts";

const races = classesIn(javac([join(ROOT, "tests/threads/fixtures/Races.java")]));

async function race(t, name, options) {
  const playground = await Playground.ready(t, options);
  await playground.drop(races);
  await playground.sees("status", /exit 1/); // for want of an argument
  await playground.field("Program arguments").fill(name);
  await playground.page.keyboard.press("Enter");
  await playground.click("Threads");
  return playground;
}

test("another schedule loses other updates, and a link carries it", async (t) => {
  const playground = await race(t, "hundred");
  const first = await playground.sees("console", /^\d+\n$/);
  assert.ok(Number(first) < 200);
  await playground.sees("threads", /one ends/);
  await playground.screenshot("threads-race");

  await playground.click("Try another schedule");
  const second = await playground.sees("console", new RegExp(`^(?!${first})\\d+\\n$`));
  await playground.sees("status", /exit 0/);
  const link = await playground.link();
  const opened = await Playground.ready(t, { fragment: link.slice(link.indexOf("#")) });
  await opened.sees("console", second);

  await playground.click("Go back to schedule 0");
  await playground.sees("console", first);
});

test("a deadlock's cycle is drawn, with who holds and awaits which lock", async (t) => {
  const playground = await race(t, "monitors");
  const text = await playground.sees("threads", /^Deadlock/);
  for (const line of ["one holds Races.A", "one waits for Races.B, held by two", "two waits for Races.A, held by one"]) {
    assert.ok(text.split("\n").includes(line), `${line} is not in\n${text}`);
  }
  await playground.control("Save SVG of the deadlock").waitFor();
  await playground.screenshot("threads-deadlock");

  // The last row is a wait for the inner lock.
  await playground.page.getByRole("group", { name: "Pane: threads", exact: true }).focus();
  for (const key of ["End", "Enter"]) await playground.page.keyboard.press(key).then(() => playground.settle());
  await playground.sees("explanation", /monitorenter/);
});

test("Calls shows arguments, results and the way of an exception", async (t) => {
  const playground = await Playground.ready(t);
  const source = `public class Halves {
    static int half(int number) {
        if (number % 2 != 0) throw new IllegalArgumentException("odd");
        return number / 2;
    }
    public static void main(String[] arguments) {
        try {
            half(half(6));
        } catch (RuntimeException odd) {
            System.out.println(odd.getMessage());
        }
    }
}`;
  await playground.drop([saved("Halves.java", source)]);
  await playground.sees("console", "odd\n");
  await playground.sees("status", /exit 0/);
  await playground.settle();
  await playground.clickCall(1);
  await playground.sees("explanation", /Arguments: 6\nResult: 3\n/);
  await playground.clickCall(2);
  await playground.sees("explanation", /Arguments: 3\nThrows: IllegalArgumentException\n/);
  await playground.clickCall(4);
  await playground.sees("explanation", /on line 9 takes it, because IllegalArgumentException is a subclass of RuntimeException/);
  await playground.sees("explanation", /Leaves: Halves\.half\(int\) on line 3/);
  await playground.screenshot("exception");
  const results = (await playground.trace()).filter(({ event, selected }) => event === "return" && selected === "Halves.half(I)I");
  assert.deepEqual(results.map(({ value }) => value), ["3"]);
});
