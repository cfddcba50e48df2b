import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { before, describe, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../../web/serve.ts";
import { assertCommandTraces, assertFitToShip, assertTraced, CLASSES, newFolder, packed, ROOT, SOURCE, User, which } from "./user.ts";

const PARTS = ["emscripten", "musl", "libcxx", "libcxxabi", "imgui", "sdl2", "inter", "jetbrains-mono", "codemirror-view", "lezer-lr"];
const files = Object.fromEntries(globSync("*", { cwd: CLASSES }).map((name) => [name, readFileSync(join(CLASSES, name))]));
const asArrays = Object.entries(files).map(([name, bytes]) => [name, [...bytes]]);

async function visit(t, folder, path) {
  const { server, url } = await serve(folder, 0);
  const browser = await chromium.launch({ executablePath: which("chromium"), args: ["--enable-unsafe-swiftshader"] });
  t.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  page.setDefaultTimeout(240_000);
  await page.goto(url + path);
  return page;
}

test("the site's archive runs a class", async (t) => {
  const site = new User().unpack("glassjar-site-*.tar.gz");
  const page = await visit(t, site, "");
  await page.waitForFunction(() => window.glassjar);
  const { stdout, events } = await page.evaluate(async (classes) => {
    await window.glassjar.ready;
    await window.glassjar.load(classes.map(([name, bytes]) => new File([Uint8Array.from(bytes)], name)));
    return { ...(await window.glassjar.run()), events: await window.glassjar.trace() };
  }, asArrays);
  assert.equal(stdout, "wüff\n");
  assertTraced(events);
  assertFitToShip(site, "licenses", "library", PARTS);
});

describe("the npm package", () => {
  const user = new User(["node", "npm", "sh"].map((name) => which(name)));
  let run;
  before(async () => {
    writeFileSync(join(user.folder, "package.json"), '{ "type": "module" }');
    user.run("npm", "install", "--offline", "--no-audit", "--no-update-notifier", packed("glassjar-*.tgz"));
    ({ run } = await import(createRequire(join(user.folder, "index.js")).resolve("glassjar")));
  });

  test("has the command", () => {
    assertCommandTraces(user, "node_modules/.bin/glassjar");
    assertFitToShip(join(user.folder, "node_modules/glassjar"), "site/licenses", "site/library", PARTS);
  });

  test("has types", () => {
    const program = `import { run, type TraceEvent } from "glassjar";
      const events: TraceEvent[] = (await run({ files: { "A.class": new Uint8Array() }, args: ["a"] })).events;
      export const selected: (string | null)[] = events.filter((each) => each.event === "call").map((call) => call.selected);
      // @ts-expect-error
      await run({ files: {}, args: [1] });
      // @ts-expect-error
      events.filter((each) => each.event === "link").map((link) => link.selected);`;
    writeFileSync(join(user.folder, "typed.ts"), program);
    user.run(join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
  });

  test("runs a jar with arguments, input and files", async () => {
    const jar = join(newFolder(), "zoo.jar");
    execFileSync("jar", ["--create", "--file", jar, "--main-class", "Zoo", "-C", CLASSES, "."]);
    const data = Uint8Array.of(0, 200, 13, 10);
    const given = { "zoo.jar": readFileSync(jar), "data/é.bin": data.buffer };
    const result = await run({ files: given, args: ["data/é.bin", "copy"], input: "a\0😀\n" });
    assert.deepEqual([result.ending, result.exitCode, result.stdout, result.stderr], ["exited", 3, "wüff\na\0😀\n", "7\n"]);
    assert.deepEqual(result.written, { copy: data });
    assertTraced(result.events);
  });

  test("compiles source, and explains calls from it", async () => {
    const { stdout, events } = await run({ files: { "Zoo.java": readFileSync(SOURCE, "utf8") } });
    assert.equal(stdout, "wüff\n");
    assertTraced(events);
    assert.equal(events.find((each) => each.event === "site").source.file, "Zoo.java");
  });

  test("takes the VM's options", async () => {
    const { stdout } = await run({ files, args: ["settings"], options: ["-ea", "-Duser.timezone=Asia/Bangkok"] });
    assert.equal(stdout, "wüff\ntrue Asia/Bangkok\n");
    const bad = await run({ files, options: ["-Xmxlots"] });
    assert.equal(bad.ending, "did-not-start");
    assert.match(bad.stderr, /-Xmxlots/);
  });

  test("takes a schedule", async () => {
    const races = { "Races.java": readFileSync(join(ROOT, "tests/threads/fixtures/Races.java"), "utf8") };
    const count = async (schedule) => (await run({ files: races, args: ["element"], schedule, trace: false })).stdout;
    assert.notEqual(await count(1), await count(0));
  });

  test("takes a language", async () => {
    const { stdout, events } = await run({ files, language: "th" });
    assert.equal(stdout, "wüff\n");
    assertTraced(events);
    assert.match(events.find((each) => each.event === "site").summary, /\p{Script=Thai}/u);
    assert.match((await run({ files: { "Bad.java": "class {" }, language: "zh-Hans" })).stderr, /^Bad\.java:1: 错误: /);
    const unknown = await run({ files, language: "fr" });
    assert.equal(unknown.ending, "did-not-start");
    assert.match(unknown.stderr, /no language fr: the languages are en, /);
  });

  test("says why nothing ran", async () => {
    const [bad, empty] = await Promise.all([run({ files: { "Bad.java": "class {" } }), run({ files: { "A.class": "text" } })]);
    assert.deepEqual([bad.ending, bad.exitCode, empty.ending, empty.exitCode], ["did-not-compile", 1, "did-not-start", 1]);
    assert.match(bad.stderr, /Bad\.java:1: error: <identifier> expected/);
    assert.match(empty.stderr, /^A\.class/);
    await assert.rejects(run({ files, library: user.folder }), /manifest\.json/);
  });

  test("keeps to its limits", async () => {
    const few = await run({ files, maxEvents: 2 });
    assert.deepEqual([few.events.filter((each) => !/site|return/.test(each.event)).length, few.traceTruncated], [2, true]);
    await assert.rejects(run({ files, schedule: -1 }), /schedule must be a whole number/);
    for (const how of ["spin", "sleep"]) {
      assert.equal((await run({ files, args: [how], trace: false, timeLimit: 1500 })).ending, "timed-out");
    }
    assert.equal((await run({ files, args: ["deadlock"] })).ending, "deadlocked");
    await assert.rejects(run({ files, args: ["spin"], signal: AbortSignal.timeout(100) }), { name: "TimeoutError" });
  });

  test("runs in a page, whose thread stays free", async (t) => {
    writeFileSync(join(user.folder, "index.html"), "<!doctype html><title>A page</title>");
    const page = await visit(t, user.folder, "");
    const { stdout, events, stopped } = await page.evaluate(async (classes) => {
      const { run } = await import("/node_modules/glassjar/dist/browser.js");
      const files = Object.fromEntries(classes.map(([name, bytes]) => [name, Uint8Array.from(bytes)]));
      const control = new AbortController();
      const endless = run({ files, args: ["spin"], trace: false, signal: control.signal });
      const result = await run({ files });
      control.abort("enough");
      return { ...result, stopped: await endless.catch((reason) => reason) };
    }, asArrays);
    assert.deepEqual([stdout, stopped], ["wüff\n", "enough"]);
    assertTraced(events);
  });
});
