import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compiled, hotspot, javac, Playground, program, saved } from "./playground.ts";

test("dropped source is compiled in the page, and its calls have javac's account", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  const source = readFileSync(program("Harbor.java"), "utf8");
  const output = hotspot(javac([program("Harbor.java")]), "Harbor");
  const hasFetchedJavac = () => playground.requests.some((url) => url.includes("/library/javac-"));

  await t.test("the opening example has it without javac", async () => {
    await playground.field("Filter").fill("sound");
    await playground.settle();
    await playground.clickCall(0);
    await playground.sees("explanation", /soloist\.sound\(note\)[^]*Violin\.sound\(char\)/);
    assert.ok(!hasFetchedJavac());
    await playground.screenshot("overloads");
    await playground.field("Filter").fill("");
  });

  await t.test("an error has javac's text and position", async () => {
    await playground.drop([saved("Harbor.java", source.replace("load('7')", 'load("7")'))]);
    await playground.sees("problems", /^Harbor\.java:6:15: error: no suitable method found for load\(String\)/);
    await playground.sees("explanation", /load\(Character\)/);
    await playground.screenshot("compile-error");
    assert.ok(hasFetchedJavac());
  });

  await t.test("the mended file, as Windows saves it, runs in the same compiler", async () => {
    await playground.hasWorkers(2);
    const compilerAndSpare = playground.page.workers();
    await playground.drop([saved("Harbor.java", `\ufeff${source.replaceAll("\n", "\r\n")}`)]);
    await playground.sees("console", output);
    await playground.sees("status", /exit 0/);
    assert.equal(await playground.text("problems"), "");
    await playground.hasWorkers(2);
    assert.equal(playground.page.workers().filter((worker) => compilerAndSpare.includes(worker)).length, 1);
  });

  await t.test("a click on an expression selects its call", async () => {
    const code = playground.page.locator(".cm-content");
    await code.getByText("Ferry").first().click();
    await playground.sees("explanation", /Selected method: Ferry\.<init>/);
    await code.getByText("'7'").first().click();
    const explanation = await playground.sees("explanation", /Selected method: Ferry\.load\(I\)V/);
    for (const part of ["vessel.load('7')", "Vessel.load(Character)", "Ferry.load(char)", "JLS 15.12.2", "JVMS 5.4.6"]) {
      assert.ok(explanation.includes(part), `${part} is not in:\n${explanation}`);
    }
    await playground.screenshot("source");
    await playground.click("Bytecode");
    await playground.screenshot("bytecode");
  });

  await t.test("a click on a line's number selects its first instruction, though it never ran", async () => {
    await playground.click("Source");
    await playground.page.locator(".cm-lineNumbers").getByText("15", { exact: true }).click();
    await playground.sees("explanation", /^ldc #\d+: Pushes a constant[^]*Vessel\.horn\(\)[^]*Line: 15/);
  });
});

test("what decided nothing is folded, and a failure selects its line", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(compiled("Spill.java"));
  await playground.sees("status", /exit 1/);
  await playground.sees("explanation", /^The cast fails, because the object's class is String/);
  await playground.screenshot("failure");

  await playground.field("Filter").fill("initialize Tank");
  await playground.settle();
  await playground.clickCall(0);
  await playground.sees("explanation", /^The JVM initialises Tank now[^]*does not initialise Barrel/);
  await playground.screenshot("initialization");

  await playground.field("Filter").fill("println");
  await playground.settle();
  await playground.clickCall(0);
  assert.doesNotMatch(await playground.sees("explanation", /Selected method: java\.io\.PrintStream/), /Link time/);
  await playground.click("Show every step");
  await playground.sees("explanation", /Link time/);
});

test("the package filter adds the library's calls and removes them again", async (t) => {
  const playground = await Playground.drawn(t);
await playground.reveal();
  await playground.click("Trace other packages");
  const callers = async (packages) => {
    await playground.field("Packages to trace").fill(packages);
    await playground.run();
    return (await playground.trace()).map(({ caller }) => caller ?? "");
  };
  assert.ok((await callers("java.io")).some((caller) => caller.startsWith("java.io.PrintStream.")));
  await playground.screenshot("library-calls");
  assert.ok(!(await callers("java -java.lang -java.io -java.util -java.nio")).some((each) => each.startsWith("java.io.")));
});

test("past a million events the list says so, and the counts stay exact", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(compiled("Million.java"));
  await playground.sees("status", /exit 0.*first 1,000,000 events. Later calls are still counted/);
  await playground.page.keyboard.press("End");
  await playground.sees("status", /^event 1,000,000 of 1,000,000/);
  await playground.page.keyboard.press("ArrowUp");
  await playground.sees("status", /^event 999,999 of/);
  await playground.sees("explanation", /Whole run: Up 1,000,000, Down 250,000 and Stay 250,000\n/);
  await playground.screenshot("million");
});
