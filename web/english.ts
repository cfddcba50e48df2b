// The English of what TypeScript says. node web/english.ts writes its types to build/web_messages.d.ts.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { english, type Entry } from "../tools/messages/catalogue.ts";

// The shell's buttons that step_keys.ts finds by their labels.
const BUTTONS = /^(timeline-(next|back|run-back|step-over|step-into|step-out)|toolbar-(continue|pause))$/;

export function webMessages(): Entry[] {
  const entries = english().filter(({ id, area }) => area === "web" || BUTTONS.test(id));
  const plural = entries.find(({ forms }) => forms.length > 1);
  if (plural) throw new Error(`web: ${plural.id} has a plural, which web/say.ts does not choose`);
  return entries;
}

function declaration({ id, parameters }: Entry): string {
  const fields = parameters.map((name) => `${name}: string | number;`);
  return `  "${id}": [${fields.length > 0 ? `{ ${fields.join(" ")} }` : ""}];\n`;
}

if (import.meta.main) {
  const build = join(import.meta.dirname, "../build");
  mkdirSync(build, { recursive: true });
  writeFileSync(join(build, "web_messages.d.ts"), `export interface Messages {\n${webMessages().map(declaration).join("")}}\n`);
}
