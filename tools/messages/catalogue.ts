// Reads messages/: the English texts, and each translation of them.
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { po, type GetTextTranslation } from "gettext-parser";
import { lessonTexts } from "./lesson_texts.ts";

export interface Entry {
  id: string;
  /** Its file's name, without the extension. */
  area: string;
  forms: string[];
  /** The placeholders, in order of first appearance. A plural also takes `count`. */
  parameters: string[];
}

export interface Translation {
  tag: string;
  /** Which form each count up to 199 takes. */
  plurals: number[];
  messages: Record<string, string[]>;
}

const FOLDER = join(import.meta.dirname, "../../messages");
const PLACEHOLDER = /\{([a-z_]+)\}/g;
/** The lessons' English is in examples/. It has no placeholders, so braces there are Java's. */
export const LESSONS = "lessons";

const placeholders = (text: string): string[] => [...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name))];

function read(tag: string, folder: string): { file: string; headers: Record<string, string>; messages: GetTextTranslation[] }[] {
  return globSync(join(folder, tag, "*.po")).sort().map((file) => {
    const { headers, translations } = po.parse(readFileSync(file));
    const messages = Object.values(translations).flatMap((context) => Object.values(context));
    return { file, headers, messages: messages.filter(({ msgid }) => msgid !== "") };
  });
}

function flawIn(form: string, area: string): string | undefined {
  if (area !== LESSONS && /[{}]/.test(form.replaceAll(PLACEHOLDER, ""))) return "has a stray brace";
  return form.split("`").length % 2 === 0 ? "has a stray backtick" : undefined;
}

export function english(): Entry[] {
  const entries = read("en", FOLDER).flatMap(({ file, messages }) =>
    messages.map(({ msgctxt: id = "", msgid, msgid_plural: plural }) => ({
      id,
      area: basename(file, ".po"),
      forms: plural === undefined ? [msgid] : [msgid, plural],
      parameters: placeholders(plural === undefined ? msgid : `${msgid}${plural}{count}`),
    })),
  );
  entries.push(...lessonTexts().map(([id, text]) => ({ id, area: LESSONS, forms: [text], parameters: [] })));
  const taken = new Set<string>();
  for (const { id, area, forms } of entries) {
    if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)+$/.test(id)) throw new Error(`${area}: "${forms.join()}" needs an id-like-this`);
    if (taken.has(id)) throw new Error(`${area}: the id ${id} is taken`);
    taken.add(id);
    const flaw = forms.map((form) => flawIn(form, area)).find(Boolean);
    if (flaw) throw new Error(`${area}: ${id} ${flaw}`);
  }
  return entries;
}

export function translatedTags(): string[] {
  const tags = new Set(globSync(join(FOLDER, "*/*.po")).map((file) => basename(dirname(file))));
  return [...tags].filter((tag) => tag !== "en").sort();
}

/** A form of a plural may leave out the count, as "one call" does. */
function argumentsIn(text: string, entry: Entry): string {
  const names = entry.area === LESSONS ? [] : placeholders(text);
  return names.filter((name) => name !== "count" || entry.forms.length === 1).sort().join(", ");
}

/** It holds only the messages that can be used. `flaws` says what is wrong with the rest, and which are missing. */
export function translation(tag: string, sources: Entry[], folder = FOLDER): Translation & { flaws: string[] } {
  const files = read(tag, folder);
  const given = new Map(files.flatMap(({ messages }) => messages.map((message) => [message.msgctxt, message] as const)));
  const messages: Translation["messages"] = {};
  const flaws: string[] = [];
  for (const entry of sources) {
    const flaw = (): string | undefined => {
      const message = given.get(entry.id);
      if (!message || message.msgstr.includes("")) return "is missing";
      const isStale = message.msgid !== entry.forms[0] || message.msgid_plural !== entry.forms[1];
      if (isStale || message.comments?.flag?.includes("fuzzy")) return "translates an older text";
      const wanted = argumentsIn(entry.forms.join(), entry);
      const other = message.msgstr.map((form) => argumentsIn(form, entry)).find((names) => names !== wanted);
      if (other !== undefined) return `has the arguments (${other}), but the English has (${wanted})`;
      return message.msgstr.map((form) => flawIn(form, entry.area)).find(Boolean);
    };
    const found = flaw();
    if (found) flaws.push(`${tag}/${entry.area}.po: ${entry.id} ${found}`);
    else messages[entry.id] = given.get(entry.id)?.msgstr ?? [];
    given.delete(entry.id);
  }
  flaws.push(...[...given.keys()].map((id) => `${tag}: ${String(id)} is not an English message`));

  const rule = /plural=([^;]+)/.exec(files[0]?.headers["Plural-Forms"] ?? "")?.[1];
  if (!rule) throw new Error(`messages/${tag} needs a Plural-Forms header`);
  const plurals = Array.from({ length: 200 }, (_, n) => Number(runInNewContext(rule, { n })));
  return { tag, plurals, messages, flaws };
}
