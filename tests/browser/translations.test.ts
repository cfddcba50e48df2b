// The whole page in each language: all its text is from the catalogue, and all of it fits.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zstdCompressSync } from "node:zlib";
import { LESSONS, translatedTags, translation } from "../../tools/messages/catalogue.ts";
import { paragraphs, Playground, ROOT } from "./playground.ts";
import { CATALOGUE, patternOf, Tour } from "./tour.ts";

const SCREENS = {
  laptop: { viewport: { width: 1366, height: 768 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};
const messagesOf = (tag) => (tag === "en" ? {} : translation(tag, CATALOGUE).messages);

// Each flaw once, with the first stop that showed it.
async function flawsOnTour(playground, messages, find) {
  const flaws = new Map();
  await new Tour(playground, messages, async (stop, isMenu) => {
    for (const flaw of await find(stop, isMenu)) if (!flaws.has(flaw)) flaws.set(flaw, `${stop}: ${flaw}`);
  }).all();
  return [...flaws.values()];
}

// English in Cyrillic letters, so that any Latin word on the screen came from somewhere else.
function pseudoMessages() {
  const disguise = (letter) => String.fromCodePoint(letter.codePointAt(0) + (letter < "a" ? 0x410 - 0x41 : 0x430 - 0x61));
  const inDisguise = (form, area) => form.replaceAll(area === LESSONS ? /[a-z]/gi : /\{[a-z_]+\}|[a-z]/gi, (part) => (part.length > 1 ? part : disguise(part)));
  return Object.fromEntries(CATALOGUE.map(({ id, area, forms }) => [id, forms.map((form) => inDisguise(form, area))]));
}

// In place of the Thai translation, whose size the page must then not know.
async function servePseudoLanguage(page, messages) {
  const plurals = Array.from({ length: 200 }, (_, count) => Number(count !== 1));
  const body = zstdCompressSync(JSON.stringify({ tag: "th", plurals, messages }));
  await page.route(/messages-th-.*\.zst$/, (route) => route.fulfill({ body }));
  await page.route(/\/page-.*\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(/(?<=messages-th-[^"]*",size:)\d+/g, "0") });
  });
}

function textsOfElements() {
  const isOurs = (element) => !element.closest(".cm-line, .cm-gutters, [role=log], [role=option], script, style, noscript");
  const inEditor = document.querySelector("#editor").shadowRoot.querySelectorAll("*");
  return [...document.querySelectorAll("title, body *"), ...inEditor].filter(isOurs).flatMap((element) => [
    ...["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ]);
}

// Names that are the same in every language, beyond those that are shown as code.
const NAMES = ["Glassjar", "English", "JLS", "JVMS", "Broken", "DestroyJavaVM", "aload", "long"];
const wordsIn = (text) => text.match(/[a-z]{2,}/gi) ?? [];

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`no text bypasses the catalogue on a ${screen}`, async (t) => {
    const messages = pseudoMessages();
    const prepare = (page) => servePseudoLanguage(page, messages);
    const playground = await Playground.open({ ...options, locale: "th", serviceWorkers: "block", prepare });
    t.after(() => playground.close());
    const sources = globSync(join(ROOT, "examples/{static-and-dynamic,two-locks}/**/*.java")).map((file) => readFileSync(file, "utf8"));
    const inPrograms = sources.flatMap((source) => wordsIn(source.replaceAll(/\/\/.*/g, "")));

    const flaws = await flawsOnTour(playground, messages, async () => {
      const drawn = await playground.drawn();
      const inCode = drawn.filter(({ isCode }) => isCode).flatMap(({ text }) => wordsIn(text));
      const names = new Set([...NAMES, ...inPrograms, ...inCode]);
      const texts = [...drawn.filter(({ isCode }) => !isCode).map(({ text }) => text), ...(await playground.page.evaluate(textsOfElements))];
      // A qualified name or a signature is code in any font.
      const prose = texts.flatMap((text) => text.split("\n")).map((line) => line.replaceAll(/[\w$<>]+(?:[./][\w$<>]+)+(?:\(.*?\)\S*)?|\w+\(.*?\)\S*/g, "…"));
      const isShortenedName = (line) => /^[A-Z]\w+…?$/.test(line) && names.values().some((name) => name.startsWith(line.replace("…", "")));
      return prose.filter((line) => !isShortenedName(line)).flatMap((line) => wordsIn(line).filter((word) => !names.has(word)).map((word) => `"${word}" in "${line}"`));
    });
    assert.deepEqual(flaws, []);
  });
}

// When a menu is open, only its items: they lie above the rest.
function boxesOfControls(isMenu) {
  const controls = [...document.querySelectorAll("#controls > :is(button, input):not([data-out-of-sight])")];
  const shown = isMenu ? controls.filter((control) => control.hasAttribute("data-in-menu")) : controls;
  return shown.map((control) => ({ label: control.ariaLabel, ...control.getBoundingClientRect().toJSON() }));
}

function* pairs(items) {
  for (const [index, one] of items.entries()) for (const other of items.slice(index + 1)) yield [one, other];
}

function collisions(controls, width) {
  const overlap = ([one, other]) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return [
    ...pairs(controls).filter(overlap).map(([one, other]) => `"${one.label}" overlaps "${other.label}"`),
    ...controls.filter(({ left, right }) => left < 0 || right > width + 1).map(({ label }) => `"${label}" is off the screen`),
  ];
}

// A program's names may be of any length, so only the messages that hold none must fit.
function judgeOfCuts(messages) {
  const hasWords = (form) => /\p{Letter}/u.test(form.replaceAll(/\{.*?\}/g, ""));
  const forms = CATALOGUE.flatMap(({ id, forms }) => messages[id] ?? forms).filter(hasWords);
  const ours = patternOf(forms, "[\\d,.]+");
  // A picture shortens its labels before they are drawn.
  const isShortened = (text) => text.length > 3 && text.endsWith("…") && !ours.test(text) && forms.some((form) => form.startsWith(text.slice(0, -1)));
  return ({ text, isCode, isCut }) => !isCode && (isCut ? ours.test(text) : isShortened(text));
}

for (const tag of ["en", ...translatedTags()]) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    test(`nothing is cut or overlaps in ${tag} on a ${screen}`, async (t) => {
      const messages = messagesOf(tag);
      const isCut = judgeOfCuts(messages);
      const playground = await Playground.open({ ...options, locale: tag });
      t.after(() => playground.close());
      const flaws = await flawsOnTour(playground, messages, async (stop, isMenu) => {
        await playground.screenshot(`tour/${tag}-${screen}-${stop.toLowerCase().replaceAll(" ", "-")}`);
        const cut = (await playground.page.evaluate(() => window.glassjar.drawnText())).filter(isCut);
        const controls = await playground.page.evaluate(boxesOfControls, isMenu);
        return [...cut.map(({ text }) => `"${text}" is cut`), ...collisions(controls, options.viewport.width)];
      });
      assert.deepEqual(flaws, []);
    });
  }
}

// Each paragraph that is wrapped, as its lines, in the menu of lessons at several widths.
async function wrappedParagraphs(t, tag) {
  const playground = await Playground.open({ viewport: { width: 400, height: 2400 }, locale: tag });
  t.after(() => playground.close());
  await new Tour(playground, messagesOf(tag)).press("Lessons");
  const wrapped = [];
  for (const width of [300, 260, 230]) {
    await playground.page.setViewportSize({ width, height: 2400 });
    for (const pieces of paragraphs(await playground.drawn())) {
      const lines = [...Map.groupBy(pieces, ({ y }) => y).values()].map((line) => line.map(({ text }) => text).join(""));
      if (lines.length > 1) wrapped.push(lines);
    }
  }
  return wrapped;
}

test("Thai breaks between words", async (t) => {
  const words = new Intl.Segmenter("th", { granularity: "word" });
  const wholeWords = messagesOf("th")["widget-whole-words"][0].split(" ");
  let withoutSpace = 0;
  for (const lines of await wrappedParagraphs(t, "th")) {
    for (const word of wholeWords) assert.equal(lines.join("|").split(word).length, lines.join("").split(word).length, lines.join("|"));
    const segments = words.segment(lines.join(""));
    for (let line = 1; line < lines.length; line++) {
      const before = lines.slice(0, line).join("");
      if (!/\p{Script=Thai}$/u.test(before)) continue;
      assert.equal(segments.containing(before.length).index, before.length, lines.join("|"));
      withoutSpace++;
    }
  }
  assert.ok(withoutSpace >= 20, `only ${withoutSpace} lines end without a space`);
});

// The rules are those of the W3C's Requirements for Chinese Text Layout, 6.1.1.
test("Chinese breaks between characters, but keeps its punctuation with them", async (t) => {
  const wrapped = await wrappedParagraphs(t, "zh-Hans");
  for (const lines of wrapped) assert.doesNotMatch(lines.join("\n"), /\n[，。、；：！？）”》]|[（“《]\n/);
  assert.ok(wrapped.filter((lines) => /\p{Script=Han}\n\p{Script=Han}/u.test(lines.join("\n"))).length >= 20);
});
