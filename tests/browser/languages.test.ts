import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { BUILD } from "../../web/serve.ts";
import { Playground, saved } from "./playground.ts";

const OWN_NAMES = { en: "English", "zh-Hans": "简体中文", th: "ไทย" };
const HELLO = 'void main() { IO.println(java.util.Locale.getDefault()); }';

const words = (tag, id) => JSON.parse(readFileSync(join(BUILD, `generated/messages/${tag}.json`), "utf8")).messages[id][0];
const languageOf = ({ page }) => page.locator("html").getAttribute("lang");
const translationsAsked = ({ requests }) => requests.flatMap((url) => /^messages-(.+)-\w+\.json/.exec(basename(url))?.[1] ?? []);

async function open(t, options) {
  const playground = await Playground.open(options);
  t.after(() => playground.close());
  await playground.page.evaluate(() => window.glassjar.ready);
  return playground;
}

// In place of the program, without running it.
async function load(playground, source) {
  assert.deepEqual(await playground.load([saved("Main.java", source)]), []);
  await playground.shows(source);
}

async function choose(playground, tag) {
  const spoken = await languageOf(playground);
  await playground.click(spoken === "en" ? "Language" : words(spoken, "menu-language"));
  await playground.click(OWN_NAMES[tag]);
}

async function comesUpIn(playground, tag) {
  await playground.page.locator(`html[lang="${tag}"] #splash[hidden]`).waitFor({ state: "attached" });
  await playground.page.evaluate(() => window.glassjar.ready);
}

test("the page follows the browser's languages, and downloads only the one in use", async (t) => {
  const cases = [
    [["de", "en-US", "th"], "en"],
    [["zh"], "zh-Hans"],
    [["fr", "zh-SG", "en"], "zh-Hans"],
    [["zh-TW", "zh", "th-TH", "en"], "th"],
    [["zh-Hant-HK", "zh-Hans-HK"], "zh-Hans"],
    [["zh-HK"], "en"],
  ];
  for (const [languages, tag] of cases) {
    await t.test(languages.join(), async (t) => {
      const claim = (list) => Object.defineProperty(navigator, "languages", { value: list });
      const playground = await open(t, { prepare: (page) => page.addInitScript(claim, languages) });
      assert.equal(await languageOf(playground), tag);
      assert.deepEqual(translationsAsked(playground), tag === "en" ? [] : [tag]);
      await playground.control(tag === "en" ? "Run" : words(tag, "toolbar-run")).waitFor();
    });
  }
});

test("the menu's choice is remembered, and keeps what was just typed", async (t) => {
  const playground = await open(t, { fragment: "#language=zh-Hans" });
  await load(playground, HELLO);
  await playground.type("/* mine */");
  await choose(playground, "th");
  await comesUpIn(playground, "th");
  await playground.shows(`/* mine */${HELLO}`);
  assert.doesNotMatch(playground.page.url(), /language/);
  assert.equal(await playground.page.locator("#drop").textContent(), words("th", "web-drop-hint"));
  await playground.reload();
  assert.equal(await languageOf(playground), "th");
});

test("work that cannot be saved keeps the page from changing its language", async (t) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const playground = await open(t, { prepare: (page) => page.addInitScript(refuse) });
  await load(playground, HELLO);
  await choose(playground, "th");
  await playground.sees("problems", /^Your work is not saved, so the page has not changed its language/);
  await playground.shows(HELLO);
});

test("a link's language is for that visit only", async (t) => {
  const playground = await open(t, { locale: "zh-CN", fragment: "#lesson=hiding&language=th" });
  assert.deepEqual(translationsAsked(playground), ["th"]);
  await playground.shows("class Garage");
  await playground.reload();
  assert.equal(await languageOf(playground), "th");

  await playground.page.evaluate(() => (location.hash = "#lesson=bridges&language=en"));
  await comesUpIn(playground, "en");
  await playground.shows("class Studio");
  await playground.page.goto(playground.site);
  await comesUpIn(playground, "zh-Hans");
});

test("without its translation the page opens in English, and says so", async (t) => {
  const playground = await open(t, { locale: "th", prepare: (page) => page.route(/messages-th/, (route) => route.abort()) });
  assert.equal(await languageOf(playground), "en");
  await playground.sees("problems", /^The translation could not be downloaded/);
});

test("the page opens offline in the language in use", async (t) => {
  const playground = await open(t, { locale: "th" });
  const isKept = async (site) => (await navigator.serviceWorker.ready) && (await caches.match(site)) !== undefined;
  while (!(await playground.page.evaluate(isKept, playground.site))) await playground.settle();
  await playground.page.context().setOffline(true);
  await playground.reload();
  assert.equal(await languageOf(playground), "th");
  assert.deepEqual(translationsAsked(playground), ["th"]);
});

test("javac and the workers speak Chinese, and the program keeps its locale", async (t) => {
  const playground = await open(t, { locale: "zh-CN" });
  await load(playground, 'void main() { int size = "large"; }');
  await playground.run();
  // As javac -J-Duser.language=zh -J-Duser.country=CN says it.
  await playground.sees("problems", /不兼容的类型: String无法转换为int/);
  await playground.screenshot("chinese-error");

  await load(playground, "void main() { int size = 1；}");
  await playground.run();
  const [found, number, wanted] = ["；", "FF1B", ";"];
  const advice = words("zh-Hans", "javac-full-width").replace(/\{(\w+)\}/g, (_, name) => ({ found, number, wanted })[name]);
  assert.ok((await playground.text("problems")).includes(advice));

  await load(playground, HELLO);
  assert.equal((await playground.run()).stdout, "en\n");
});

test("the editor shows a ring and the way out to whoever comes by keyboard", async (t) => {
  const playground = await open(t, { locale: "th" });
  const { page } = playground;
  const hint = page.getByText(words("th", "web-editor-hint"));
  const ring = () => page.locator("#editor").evaluate((editor) => getComputedStyle(editor, "::after").borderTopWidth);
  await page.locator(".cm-line").first().click();
  assert.deepEqual([await hint.isVisible(), await ring()], [false, "0px"]);

  await page.keyboard.press("Escape");
  while (!(await page.evaluate(() => document.activeElement.id === "editor"))) await page.keyboard.press("Tab");
  assert.deepEqual([await hint.isVisible(), await ring()], [true, "2px"]);
  assert.equal(await page.locator(".cm-content").getAttribute("aria-description"), words("th", "web-editor-hint"));
  await playground.screenshot("editor-by-keyboard");

  await page.keyboard.press("Control+f");
  await playground.field(words("th", "web-search-find")).press("Escape");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.deepEqual([await hint.isVisible(), await ring()], [false, "0px"]);
});
