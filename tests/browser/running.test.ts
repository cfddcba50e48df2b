import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { classesIn, compiled, expectedOf, hotspot, javac, newFolder, Playground, program, saved } from "./playground.ts";

const harbor = javac([program("Harbor.java")]);
const harborOutput = hotspot(harbor, "Harbor");

test("it opens on an example that has run, and the menu opens the other", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  assert.equal(await playground.text("console"), expectedOf("static-and-dynamic"));
  assert.match(await playground.text("explanation"), /Selected method: Violin\.play\(\)V/);
  await playground.screenshot("opening");

  await playground.click("Lessons");
  await playground.screenshot("examples-menu");
  await playground.click("invokedynamic by hand");
  await playground.reveal();
  await playground.sees("console", expectedOf("invokedynamic-by-hand"));
  await playground.sees("status", /exit 0/);
  const kinds = new Set((await playground.trace()).map(({ event }) => event));
  assert.ok(kinds.has("link") && kinds.has("retarget"));
  assert.match(await playground.text("explanation"), /Switchboard\.answer/);
  await playground.field("Filter").fill("link Switchboard.connect");
  await playground.settle();
  await playground.clickCall(0);
  await playground.sees("explanation", /Bootstrap method: Switchboard\.connect/);
  await playground.screenshot("invokedynamic");
});

test("dropped class files print what HotSpot prints, and their calls can be selected", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(classesIn(harbor));
  await playground.sees("console", harborOutput);
  await playground.sees("status", /exit 0/);

  const events = (await playground.events()).filter(({ event }) => event !== "initialize");
  const row = events.findIndex(({ symbolic }) => symbolic === "Vessel.load(I)V");
  assert.partialDeepStrictEqual(events[row], {
    opcode: "invokevirtual",
    resolved: "Vessel.load(I)V",
    receiver: "Ferry",
    selected: "Ferry.load(I)V",
    binding: "dynamic",
  });
  const bootstraps = events.filter(({ event }) => event === "link").map(({ bootstrap }) => bootstrap.split("(")[0]);
  assert.deepEqual(bootstraps, [
    "java.lang.invoke.LambdaMetafactory.metafactory",
    "java.lang.invoke.StringConcatFactory.makeConcatWithConstants",
  ]);

  await playground.clickCall(1);
  await playground.sees("explanation", /Selected method: Ferry\.<init>\(\)V/);
  await playground.clickCall(row);
  const explanation = await playground.sees("explanation", /Selected method: Ferry\.load\(I\)V/);
  assert.match(explanation, /Symbolic reference: Vessel\.load\(I\)V\nResolved method: Vessel\.load\(I\)V\nReceiver: Ferry/);
  await playground.screenshot("class-files");

  await playground.click("Next");
  await playground.sees("explanation", /Selected method: java\.io\.PrintStream\.println/);
  await playground.click("Back");
  await playground.sees("explanation", explanation);
  // Classes without a static initialiser are folded away.
  await playground.page.keyboard.press("Home");
  await playground.sees("status", /^event 2 of /);
  await playground.page.keyboard.press("ArrowDown");
  await playground.sees("status", /^event 5 of /);

  await playground.field("Filter").fill("dynamic HORN");
  await playground.settle();
  await playground.clickCall(0);
  await playground.sees("explanation", /Selected method: Ferry\.horn/);
  await playground.field("Filter").fill("");
  for (const tag of ["static", "dynamic", "callback", "bootstrap"]) await playground.click(`Show or hide ${tag} events`);
  await playground.settle();
  await playground.clickCall(0);
  await playground.sees("explanation", /Bootstrap method: java\.lang\.invoke\.LambdaMetafactory/);
  await playground.screenshot("lambda-link");
});

test("a picked jar and a dropped folder run", async (t) => {
  const playground = await Playground.drawn(t);
  const jar = join(newFolder(), "harbor.jar");
  execFileSync("jar", ["--create", "--file", jar, "--main-class", "Harbor", "-C", harbor, "."]);
  const chooser = playground.page.waitForEvent("filechooser");
  await playground.click("Open");
  await playground.click("Open files");
  await (await chooser).setFiles(jar);
  await playground.sees("console", harborOutput);

  const project = newFolder();
  javac([program("Shouter.java")], join(project, "out"));
  cpSync(saved("quiet.txt", "hush"), join(project, "quiet.txt"));
  await playground.drop([project]);
  await playground.sees("console", "written\n");
});

test("Stop ends an endless loop and keeps what it did", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(compiled("Endless.java"));
  await playground.sees("console", "going round\n");
  await playground.click("Stop");
  await playground.sees("status", /stopped/);
  assert.equal(await playground.text("console"), "going round\n");
  assert.ok((await playground.trace()).some(({ caller }) => caller?.startsWith("Endless.main")));

  const running = playground.run();
  await playground.sees("status", "running");
  await playground.page.evaluate(() => window.glassjar.stop());
  assert.equal((await running).exitCode, 130);
});

test("a worker that does not answer Stop is terminated", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(compiled("Endless.java"));
  await playground.sees("console", "going round\n");
  // One of the two is the spare.
  await playground.hasWorkers(2);
  const workers = playground.page.workers();
  await Promise.all(workers.map((worker) => worker.evaluate(() => void (globalThis.onmessage = null))));
  const closed = Promise.any(workers.map((worker) => worker.waitForEvent("close")));
  await playground.click("Stop");
  await playground.sees("status", /stopped/);
  await closed;
  assert.equal(await playground.text("console"), "going round\n");
});

test("bad input is named, and nothing that was loaded is lost", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(classesIn(harbor));
  await playground.sees("console", harborOutput);
  await playground.sees("status", /exit 0/);
  const trace = await playground.trace();

  const ferry = readFileSync(join(harbor, "Ferry.class"));
  const newer = Buffer.from(ferry);
  newer.writeUInt16BE(99, 6);
  for (const [file, message] of [
    [saved("Ferry.class", ferry.subarray(0, 100)), /^Ferry\.class .*(cut|truncated)/i],
    [saved("Photo.class", "GIF89a and so on"), /^Photo\.class is not a class file/],
    [saved("Ferry.class", newer), /^Ferry\.class .*(99|Java 55)/],
    [saved("<b>lib.jar", "not a zip"), /^<b>lib\.jar /],
  ]) {
    await playground.drop([file]);
    await playground.sees("problems", message);
    assert.equal(await playground.text("console"), harborOutput);
  }
  await playground.screenshot("bad-input");
  assert.deepEqual(await playground.trace(), trace);
  assert.deepEqual(await playground.run(), { exitCode: 0, stdout: harborOutput, stderr: "" });
});

test("a missing main and a missing class are named, and can be supplied", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  await playground.drop([join(harbor, "Vessel.class")]);
  await playground.sees("problems", /no main method in Vessel/);
  assert.equal(await playground.text("console"), expectedOf("static-and-dynamic"));

  await playground.drop([join(harbor, "Harbor.class")]);
  await playground.sees("console", /NoClassDefFoundError: Ferry/);
  await playground.drop([join(harbor, "Ferry.class")]);
  await playground.sees("console", harborOutput);
});

test("it asks which of several main classes to run", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop(compiled("TwoDoors.java"));
  await playground.sees("status", /choose a main class/);
  await playground.screenshot("several-mains");
  await playground.click("FrontDoor");
  await playground.sees("console", "front\n");
  await playground.click("Choose a main class");
  await playground.click("BackDoor");
  await playground.sees("console", "back\n");
  assert.equal((await playground.run()).stdout, "back\n");
});
