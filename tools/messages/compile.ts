// Usage: compile.ts OUTPUT
// Makes C++ of the English catalogue: for each file a header with a function for each message, and one table of texts.
// Each translation becomes TAG.json. A message that it lacks, or has wrong, is left out: tests/catalogue finds those.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { english, LESSONS, translatedTags, translation, type Entry } from "./catalogue.ts";

function declaration({ id, parameters }: Entry): string {
  const name = id.replaceAll("-", "_");
  if (parameters.length === 0) return `inline Message ${name}() { return Message("${id}", {}); }\n`;
  const pairs = parameters.map((parameter) => `{"${parameter}", given.${parameter}}`);
  return (
    `struct ${name}_arguments { Argument ${parameters.join(", ")}; };\n` +
    `inline Message ${name}(const ${name}_arguments& given) { return Message("${id}", {${pairs.join(", ")}}); }\n`
  );
}

function header(entries: Entry[]): string {
  const declarations = entries.map(declaration).join("");
  return `#pragma once\n#include "text/message.h"\nnamespace glassjar::msg {\n${declarations}}\n`;
}

const table = (rows: string[][]): string => rows.map((row) => `{${row.map((text) => JSON.stringify(text)).join(", ")}},\n`).join("");

const [output = ""] = process.argv.slice(2);

/** Leaves an unchanged file alone, so that a new wording compiles only the table again. */
function update(name: string, text: string): void {
  const file = join(output, name);
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

mkdirSync(output, { recursive: true });
const sources = english();
// The lessons and the TypeScript bring their own English.
const builtIn = sources.filter(({ area }) => area !== LESSONS && area !== "web");
for (const area of new Set(builtIn.map((entry) => entry.area))) {
  update(`${area}.h`, header(builtIn.filter((entry) => entry.area === area)));
}
update("english.inc", table(builtIn.sort((one, other) => (one.id < other.id ? -1 : 1)).map(({ id, forms }) => [id, ...forms])));

const tags = translatedTags();
const compiled = tags.map((tag) => {
  const { plurals, messages } = translation(tag, sources);
  return [tag, JSON.stringify({ tag, plurals, messages })] as const;
});
for (const [tag, text] of compiled) update(`${tag}.json`, text);
update("translations.inc", table(compiled.map((row) => [...row])));
const ownName = (tag: string): string => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
update("language_names.inc", table(["en", ...tags].map((tag) => [tag, ownName(tag)])));
