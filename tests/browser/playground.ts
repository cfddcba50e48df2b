// Drives the built site as a person would. The site is served under a sub-path, as on most static hosts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { BUILD, serve } from "../../web/serve.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const PATIENCE_MS = Number(process.env.GLASSJAR_PATIENCE_MS ?? 240_000);
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const scratch = mkdtempSync(join(tmpdir(), "glassjar-browser-"));

let browser, host, launchOptions;
before(async () => {
  host = await serve(BUILD, 0);
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // Two more names for the same server: one whose origin has no port, and one that is not a secure context.
  const server = new URL(host.url).host;
  const names = `--host-resolver-rules=MAP glassjar.localhost:80 ${server}, MAP glassjar.test:80 ${server}`;
  launchOptions = { executablePath, args: ["--enable-unsafe-swiftshader", names] };
  browser = await chromium.launch(launchOptions);
});
after(async () => {
  await browser?.close();
  host?.server.close();
  rmSync(scratch, { recursive: true });
});

const SCREEN = { viewport: { width: 1440, height: 900 }, colorScheme: "dark", locale: "en-US" };
export const FIXED_ORIGIN_SITE = "http://glassjar.localhost/site/";
export const PLAIN_HTTP_SITE = "http://glassjar.test/site/";
// The others are kept in memory, as a private window's is.
export const profileOnDisk = (folder) => chromium.launchPersistentContext(folder, { ...launchOptions, ...SCREEN });

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
export const expectedOf = (example) => readFileSync(join(ROOT, "examples", example, "expected.txt"), "utf8");
export const newFolder = () => mkdtempSync(join(scratch, "files-"));
export const program = (name) => join(import.meta.dirname, "programs", name);

export function saved(name, contents) {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}

// Compiles with the JDK's javac. Returns the folder of the classes.
export function javac(sources, folder = newFolder(), ...more) {
  const options = [...QUICK_JVM.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn", ...more];
  execFileSync("javac", [...options, "-cp", folder, "-d", folder, ...sources], { stdio: "pipe" });
  return folder;
}

export function folderOf(files) {
  const folder = newFolder();
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function packed(name, files, ...options) {
  const path = join(newFolder(), name);
  execFileSync("jar", ["-J-XX:TieredStopAtLevel=1", "--create", "--file", path, ...options, "-C", folderOf(files), "."]);
  return path;
}

export const classesIn = (folder) => globSync(join(folder, "**/*.class"));
export const compiled = (name) => classesIn(javac([program(name)]));

// With the names of its locals.
export const withNames = (name) => classesIn(javac([program(name)], newFolder(), "-g"));

export function hotspot(folder, mainClass) {
  return execFileSync("java", [...QUICK_JVM, "-Dstdout.encoding=UTF-8", "-cp", folder, mainClass], { encoding: "utf8" });
}

// Groups what `drawn` gives: the lines and code spans of wrapped prose go together.
export function paragraphs(drawn) {
  const all = [];
  for (const piece of drawn) {
    if (piece.continues) all.at(-1).push(piece);
    else all.push([piece]);
  }
  return all;
}

export class Playground {
  // In a clean profile, unless `context` is that of another. `prepare` sees the page before it loads. The other options are
  // Playwright's for a context, such as the browser's `locale`.
  static async open({ prepare, context, fragment = "", site = `${host.url}site/`, ...options } = {}) {
    context ??= await browser.newContext({ ...SCREEN, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const playground = new Playground(await context.newPage());
    await prepare?.(playground.page);
    await playground.page.goto((playground.site = site) + fragment);
    return playground;
  }

  // For one test, as soon as it is drawn.
  static async drawn(t, options) {
    const playground = await Playground.open(options);
    t.after(() => playground.close());
    await playground.control("Run").waitFor();
    return playground;
  }

  // The same, with the opening example run.
  static async ready(t, options) {
    const playground = await Playground.drawn(t, options);
    await playground.page.evaluate(() => window.glassjar.ready);
    return playground;
  }

  constructor(page) {
    this.page = page;
    this.errors = [];
    this.requests = [];
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
    assert.deepEqual(this.requests.filter((url) => !url.includes(this.site) && !url.startsWith("blob:")), []);
  }

  // Through the browser's own drag and drop, so that folders arrive as they do from a file manager.
  async drop(paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 400, data });
    }
  }

  load(paths) {
    const files = paths.map((path) => [basename(path), readFileSync(path).toString("base64")]);
    return this.page.evaluate(
      (all) => window.glassjar.load(all.map(([name, text]) => new File([Uint8Array.fromBase64(text)], name))),
      files,
    );
  }

  // Replaces the text in the editor, as pasting does.
  async paste(source) {
    await this.page.locator(".cm-line").first().click();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(source);
  }

  // At the start of the file.
  async type(text) {
    await this.page.locator(".cm-line").first().click();
    await this.page.keyboard.press("Control+Home");
    await this.page.keyboard.type(text);
  }

  // The titles under Open, the latest first.
  async savedWork() {
    await this.click("Open");
    const deletes = this.control(/^Delete /);
    await deletes.first().waitFor();
    const titles = await deletes.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.slice("Delete ".length)));
    await this.page.keyboard.press("Escape");
    await deletes.first().waitFor({ state: "detached" });
    return titles;
  }

  async reopen(title, nth = 0) {
    await this.click("Open");
    await this.click(this.control(title).nth(nth));
    await this.sees("status", "not run yet");
  }

  async reload() {
    await this.page.reload();
    await this.page.evaluate(() => window.glassjar.ready);
  }

  // Lets a lesson show its run without an answer to its question.
  async reveal(label = "Show the answer") {
    await this.click(label);
    await this.control(label).waitFor({ state: "detached" });
  }

  // Each run of text that is in sight on the canvas: { text, x, y, width, isCode, isCut, continues }.
  async drawn() {
    await this.settle();
    return this.page.evaluate(() => window.glassjar.drawnText());
  }

  // All that is in sight on the canvas, a line for each label or paragraph, and then in the editor.
  async screenText() {
    const inEditor = () => {
      const editor = document.querySelector("#editor");
      const { top, bottom } = editor.getBoundingClientRect();
      const isInSight = (line) => line.getBoundingClientRect().bottom > top && line.getBoundingClientRect().top < bottom;
      const lines = [...editor.shadowRoot.querySelectorAll(".cm-line")].filter((line) => line.checkVisibility({ visibilityProperty: true }));
      return lines.filter(isInSight).map((line) => line.textContent);
    };
    const onCanvas = paragraphs(await this.drawn()).map((pieces) => pieces.map(({ text }) => text).join(""));
    return [...onCanvas, ...(await this.page.evaluate(inEditor))].join("\n");
  }

  // Waits until the editor shows a text.
  shows = (text) => this.page.locator(".cm-content", { hasText: text }).waitFor();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  link = () => this.page.evaluate(() => window.glassjar.link());
  run = () => this.page.evaluate(() => window.glassjar.run());
  trace = () => this.page.evaluate(() => window.glassjar.trace());
  // Those that the page counts, and Calls lists.
  events = async () => (await this.trace()).filter(({ event }) => !/^(site|thread|deadlock|compile|.*return)$/.test(event));
  field = (name) => this.page.getByRole("textbox", { name, exact: true });
  control = (name) => this.page.getByRole("button", { name, exact: typeof name === "string", disabled: false });
  text = (region) => this.page.locator(region === "console" ? "[role=log]" : `#${region}`).textContent();

  // The element only tells where the control is. The click lands on the canvas.
  async click(name) {
    const control = name.boundingBox ? name : this.control(name);
    if ((await control.getAttribute("data-out-of-sight")) !== null) await control.focus().then(() => this.settle());
    const { x, y, width, height } = await control.boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  // Rows count from 0, in a list that is scrolled to its top.
  async clickCall(row) {
    const tags = await this.control(/^Show or hide/).last().boundingBox();
    await this.page.mouse.click(tags.x + 20, tags.y + tags.height + 16 + 28 * row + 14);
  }

  // Waits until a region's text matches a pattern, or is a string.
  async sees(region, wanted) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
      const text = await this.text(region);
      if (typeof wanted === "string" ? text === wanted : wanted.test(text)) return text;
      if (Date.now() > deadline) {
        assert.fail(`${region} never showed ${wanted}, but:\n${text.slice(-2000)}\n${await this.text("problems")}`);
      }
    }
  }

  async hasWorkers(count) {
    for (const deadline = Date.now() + PATIENCE_MS; this.page.workers().length !== count; await sleep(50)) {
      assert.ok(Date.now() < deadline, `there are ${this.page.workers().length} workers, not ${count}`);
    }
  }

  // Waits until the browser has stored these and no others, each whole. Returns their addresses.
  async hasSnapshots(...roles) {
    const sound = async (site) => {
      const store = await caches.open(`glassjar snapshots ${site}`);
      const isSound = async (key) => {
        const bytes = (await (await store.match(key))?.bytes()) ?? new Uint8Array();
        return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.subarray(32))).toHex() === bytes.subarray(0, 32).toHex();
      };
      return Promise.all((await store.keys()).map(async (key) => ((await isSound(key)) ? key.url : "damaged")));
    };
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
      const urls = await this.page.evaluate(sound, this.site);
      if (urls.map((url) => basename(url)).sort().join() === roles.join()) return urls;
      assert.ok(Date.now() < deadline, `the snapshots are ${urls}`);
    }
  }

  // Left in build/web/screenshots, to be looked at.
  async screenshot(name) {
    await this.page.mouse.move(0, 0);
    await this.settle();
    return this.page.screenshot({ path: join(BUILD, "screenshots", `${name}.png`) });
  }

  async settle(frames = 6) {
    for (let frame = 0; frame < frames; frame++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
