// What the check of translations finds, and that no message is left over.
import assert from "node:assert/strict";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { english, LESSONS, translation, type Entry } from "../../tools/messages/catalogue.ts";

const SOURCES: Entry[] = [
  { id: "zoo-feeds", area: "zoo", forms: ["{keeper} feeds {animal}."], parameters: ["keeper", "animal"] },
  { id: "zoo-dogs", area: "zoo", forms: ["{count} dog", "{count} dogs"], parameters: ["count"] },
];
const HEADER = String.raw`msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"`;
const FEEDS = `msgctxt "zoo-feeds"
msgid "{keeper} feeds {animal}."
msgstr "{animal} est nourri par {keeper}."`;
const DOGS = `msgctxt "zoo-dogs"
msgid "{count} dog"
msgid_plural "{count} dogs"
msgstr[0] "un chien"
msgstr[1] "{count} chiens"`;

function french(t: TestContext, ...entries: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "messages-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "fr"));
  writeFileSync(join(folder, "fr/zoo.po"), [HEADER, ...entries].join("\n\n"));
  return translation("fr", SOURCES, folder);
}

test("a translation may reorder the arguments, and leave the count out of a form", (t) => {
  const { flaws, messages, plurals } = french(t, FEEDS, DOGS);
  assert.deepEqual(flaws, []);
  assert.deepEqual(messages, { "zoo-feeds": ["{animal} est nourri par {keeper}."], "zoo-dogs": ["un chien", "{count} chiens"] });
  assert.deepEqual(plurals.slice(0, 3), [0, 0, 1]);
});

const FLAWED: [name: string, entry: string, flaw: string][] = [
  ["a missing message", "", "is missing"],
  ["an empty text", FEEDS.replace(/msgstr .*/, 'msgstr ""'), "is missing"],
  ["a lost argument", FEEDS.replace(" par {keeper}", ""), "has the arguments (animal), but the English has (animal, keeper)"],
  ["a renamed argument", FEEDS.replace("par {keeper}", "par {gardien}"), "has the arguments (animal, gardien), but the English has (animal, keeper)"],
  ["a translation of an older text", FEEDS.replace("} feeds {", "} fed {"), "translates an older text"],
  ["a fuzzy entry", `#, fuzzy\n${FEEDS}`, "translates an older text"],
  ["a stray brace", FEEDS.replace("nourri", "{nourri"), "has a stray brace"],
  ["a stray backtick", FEEDS.replace("nourri", "`nourri"), "has a stray backtick"],
];
for (const [name, entry, flaw] of FLAWED) {
  test(`${name} is reported, and left out`, (t) => {
    const { flaws, messages } = french(t, entry, DOGS);
    assert.deepEqual(flaws, [`fr/zoo.po: zoo-feeds ${flaw}`]);
    assert.deepEqual(Object.keys(messages), ["zoo-dogs"]);
  });
}

test("a message that English no longer has is reported", (t) => {
  assert.deepEqual(french(t, FEEDS, DOGS, FEEDS.replace("zoo-feeds", "zoo-gone")).flaws, ["fr: zoo-gone is not an English message"]);
});

test("some source file uses each message", () => {
  const root = join(import.meta.dirname, "../..");
  const found = (files: string, use: RegExp): string[] =>
    globSync(join(root, files)).flatMap((file) => readFileSync(file, "utf8").match(use) ?? []);
  const used = new Set([
    ...found("{core,shell}/**/*.{cpp,h}", /(?<=\bmsg::)\w+/g).map((name) => name.replaceAll("_", "-")),
    ...found("web/*.{ts,html}", /(?<=")web-[a-z0-9-]+(?=")/g),
  ]);
  const unused = english().filter(({ id, area }) => area !== LESSONS && !used.has(id));
  assert.deepEqual(unused.map(({ id }) => id), []);
});
