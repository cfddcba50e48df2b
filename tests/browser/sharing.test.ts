import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { CLIPBOARD, compiled, expectedOf, PLAIN_HTTP_SITE, Playground, ROOT, saved } from "./playground.ts";

const fixture = (name) => join(ROOT, "tests/document/fixtures", name);
const fragmentOf = (link) => link.slice(link.indexOf("#"));
// What the fixture's program shows on HotSpot, with the input that it holds.
const FORMAT_1_CONSOLE = "Name? สมชาย\nobject hello สมชาย\nobject 你 好 สมชาย\n鱼\nnull\n";

// As docs/sharing.md describes a link.
function unpack(link) {
  const file = Buffer.from(link.split("w=")[1], "base64url");
  const contents = inflateSync(file.subarray(file.indexOf("\n") + 1));
  const end = contents.indexOf("\n");
  return { index: JSON.parse(contents.subarray(0, end)), rest: contents.subarray(end) };
}

function withIndex(link, change) {
  const { index, rest } = unpack(link);
  change(index);
  const changed = Buffer.concat([Buffer.from(JSON.stringify(index)), rest]);
  return `#w=${Buffer.concat([Buffer.from(`glassjar 1 ${changed.length}\n`), deflateSync(changed)]).toString("base64url")}`;
}

async function download(playground, item) {
  const coming = playground.page.waitForEvent("download");
  await playground.click(item);
  return saved((await coming).suggestedFilename(), readFileSync(await (await coming).path()));
}

test("a link to dropped classes carries the arguments, the input and the selected call", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  await playground.field("Program arguments").fill("<b> &");
  await playground.drop(compiled("Roll.java"));
  await playground.field("Input").fill("小明");
  await playground.page.keyboard.press("Enter");
  await playground.click("End input");
  await playground.sees("status", /exit 0/);
  await playground.field("Filter").fill("Roll.greet");
  await playground.settle();
  await playground.clickCall(1);
  await playground.click("Share");
  await playground.sees("announcement", /^The link is copied\. It holds Roll\.class, the arguments: <b> &, the input that you typed, the selected call\.$/);
  await playground.screenshot("share");
  const link = await playground.clipboard();
  assert.equal(playground.page.url(), link);
  assert.equal(await playground.link(), link);

  const opened = await Playground.ready(t, { fragment: fragmentOf(link) });
  await opened.sees("console", "Who? 小明\n<b> 小明\n& 小明\nnull\n");
  await opened.sees("status", await playground.text("status"));
  assert.equal(await opened.link(), link);

  await t.test("where the call has moved, its site is selected", async () => {
    const moved = withIndex(link, ({ selected }) => Object.assign(selected, { line: 99, occurrence: 7 }));
    await opened.page.goto(opened.page.url().split("#")[0] + moved);
    await opened.sees("status", /^event (?!1 ).*exit 0/);
    await opened.sees("explanation", /Selected method: Roll\.greet/);
  });

  await t.test("the trace is saved as JSON", async () => {
    const lines = readFileSync(await download(playground, "Save the trace"), "utf8").trim().split("\n");
    assert.deepEqual(lines.map((line) => JSON.parse(line)), await playground.trace());
  });
});

test("a link and a file of format 1 open whole", async (t) => {
  const playground = await Playground.ready(t, { fragment: readFileSync(fixture("format-1.link"), "utf8").trim() });
  const opensWhole = async () => {
    await playground.sees("console", FORMAT_1_CONSOLE);
    await playground.sees("status", /exit 0/);
    const { selected } = unpack(await playground.link()).index;
    assert.partialDeepStrictEqual(selected, { symbolic: "Greeter.greet(Ljava/lang/Object;)V", occurrence: 1 });
  };
  await opensWhole();

  await playground.click("Lessons");
  await playground.click("Lambdas");
  await playground.reveal();
  await playground.sees("console", expectedOf("lambdas"));
  assert.ok(playground.page.url().endsWith("#lesson=lambdas"));
  await playground.drop([fixture("format-1.glassjar")]);
  await opensWhole();
});

test("the first example, edited, fits in 2,000 characters, and a link leaves saved work alone", async (t) => {
  const playground = await Playground.ready(t);
  await playground.reveal();
  const untouched = await playground.link();
  await playground.page.locator(".cm-line").first().click();
  await playground.page.keyboard.type(" // my own words");
  const link = await playground.link();
  assert.ok(link.length <= 2000, `${link.length} characters`);

  await playground.page.goto(untouched);
  await playground.page.locator(".cm-content", { hasNotText: "my own words" }).waitFor();
  await playground.sees("console", expectedOf("static-and-dynamic"));
  await playground.page.goBack();
  await playground.shows("my own words");

  await t.test("a cut or damaged link says so, and changes nothing", async () => {
    for (const bad of [link.slice(0, -20), link.slice(0, 300) + link.slice(310), link.replace(/w=.*/, "w=%")]) {
      await playground.page.goto(bad);
      await playground.sees("problems", /^This link is cut short or damaged/);
      await playground.screenshot("damaged-link");
      await playground.click("Dismiss");
      await playground.sees("problems", "");
      await playground.shows("my own words");
    }
    await playground.page.goto(link.replace(/w=.*/, `w=${Buffer.from("glassjar 1 999999999\n").toString("base64url")}`));
    await playground.sees("problems", /more than the limit of 64 MB/);
  });

  await t.test("a link opens with the punctuation that follows it in prose", async () => {
    for (const ending of [".", ")", ").", "%29,", "_"]) {
      await playground.page.goto(untouched + ending);
      await playground.page.locator(".cm-content", { hasNotText: "my own words" }).waitFor();
      await playground.sees("problems", "");
      await playground.page.goBack();
      await playground.shows("my own words");
    }
  });
});

const refuseClipboard = () => {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
};
for (const [where, options] of [
  ["on plain HTTP", { site: PLAIN_HTTP_SITE }],
  ["when the clipboard is refused", { prepare: (page) => page.addInitScript(refuseClipboard) }],
]) {
  test(`text is shown for copying by hand ${where}, and work is still saved`, async (t) => {
    const playground = await Playground.ready(t, options);
    await playground.click("More");
    await playground.click("Run only when I ask");
    await playground.type("// mine\n");
    await playground.click("Share");
    assert.equal(await playground.field("Text to copy").inputValue(), await playground.link());
    assert.doesNotMatch(await playground.text("announcement"), /copied/);
    await playground.screenshot("copy-by-hand");
    await playground.control("Close").click();
    await playground.control("Copy the embed code").press("Escape");
    await playground.settle();
    await playground.click("Copy the console");
    await playground.field("Text to copy").waitFor();
    assert.equal(await playground.field("Text to copy").inputValue(), expectedOf("static-and-dynamic"));
    await playground.reload();
    await playground.shows("// mine");
  });
}

test("a picker opens and the clipboard is written during the click, as Safari requires", async (t) => {
  const record = () => {
    window.during = [];
    navigator.clipboard.writeText = async () => void window.during.push(window.event?.type);
    HTMLInputElement.prototype.click = function () {
      window.during.push(this.isConnected && window.event?.type);
    };
  };
  const playground = await Playground.ready(t, { prepare: (page) => page.addInitScript(record) });
  await playground.reveal();
  await playground.click("Copy the console");
  await playground.control("Copy the console").press("Enter");
  await playground.click("Open");
  await playground.click("Open files");
  assert.deepEqual(await playground.page.evaluate(() => window.during), ["mouseup", "click", "mouseup"]);
});

test("an embed has room for a prompt and its answer", async (t) => {
  const sender = await Playground.ready(t);
  await sender.load(compiled("Roll.java"));
  const fragment = fragmentOf(await sender.link()).replace("#", "#embed&");
  for (const width of [700, 360]) {
    const embed = await Playground.drawn(t, { fragment, viewport: { width, height: 520 } });
    await embed.field("Input").fill("Ann");
    await embed.field("Input").press("Enter");
    await embed.sees("console", /^Who\? Ann\n/);
    await embed.screenshot(`embed-input-${width}`);
    assert.ok((await embed.page.getByLabel("Pane: Console lines").boundingBox()).height >= 3 * 21);
  }
});

test("a workspace too large for a link is offered as a file", async (t) => {
  const playground = await Playground.drawn(t);
  await playground.drop([...compiled("Endless.java"), saved("noise.bin", randomBytes(11_000_000))]);
  await playground.sees("console", "going round\n");
  await playground.click("Stop");
  await assert.rejects(playground.link(), /too large for a link/);
  await playground.click("Share");
  await playground.sees("announcement", /too large for a link/);
  const file = await download(playground, "Save as a file");

  await playground.page.reload();
  await playground.sees("status", "not run yet");
  await playground.click("Files");
  await playground.control("Remove noise.bin").waitFor();

  const other = await Playground.drawn(t);
  await other.drop([file]);
  await other.sees("console", "going round\n");
  await other.click("Stop");
  await other.click("Files");
  await other.control("Remove noise.bin").waitFor();
});

test("the embed code shows a compact page inside another, without taking its focus", async (t) => {
  const playground = await Playground.ready(t, CLIPBOARD);
  await playground.reveal();
  const { page } = playground;
  await playground.click("Next");
  const explanation = await playground.sees("explanation", /Selected method: java\.lang\.IO\.println/);
  await playground.click("Share");
  await playground.click("Copy the embed code");
  await playground.settle();
  const snippet = await playground.clipboard();
  assert.match(snippet, /^<iframe src="[^"<>]*#embed&w=[\w-]+" [^<>]*><\/iframe>$/);

  const blog = await page.context().newPage();
  await blog.setViewportSize({ width: 800, height: 620 });
  await blog.setContent(`<input autofocus>${snippet}`);
  const frame = blog.frameLocator("iframe");
  await frame.locator("#explanation", { hasText: explanation.split("\n")[0] }).waitFor({ state: "attached" });
  await frame.locator("#status", { hasText: "exit 0" }).waitFor({ state: "attached" });
  assert.equal(await blog.evaluate(() => document.activeElement.tagName), "INPUT");
  assert.equal(await frame.getByRole("button", { name: "Lessons" }).count(), 0);
  await blog.screenshot({ path: "build/web/screenshots/embed.png" });

  const tab = page.context().waitForEvent("page");
  const { x, y } = await frame.getByRole("button", { name: "Open in Glassjar" }).boundingBox();
  await blog.mouse.click(x + 20, y + 10);
  await new Playground(await tab).sees("explanation", explanation);
});

test("an embed fetches nothing large until it is on screen", async (t) => {
  const sender = await Playground.ready(t);
  await sender.reveal();
  const { page, site } = sender;
  const embed = (await sender.link()).replace("#", "#embed&");
  await page.route(`${site}article`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<div style="height: 3000px"></div><iframe src="${embed}" width="800" height="520"></iframe>` }),
  );
  await page.goto("about:blank");
  await page.addInitScript(() => (CacheStorage.prototype.open = () => Promise.reject(new Error("as on a first visit"))));
  sender.requests.length = 0;
  await page.goto(`${site}article`);
  await page.frames()[1].waitForFunction(() => window.glassjar, undefined, { polling: 50 });
  await sender.settle();
  assert.deepEqual(sender.requests.filter((url) => /\.(zst|bin)/.test(url.replace(/#.*/, ""))), []);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await page.frameLocator("iframe").locator("#status", { hasText: "exit 0" }).waitFor({ state: "attached" });
});
