// Lists the messages that a translation lacks or has wrong, and fails if there are any: check.ts [TAG...]
import { english, translatedTags, translation } from "./catalogue.ts";

const sources = english();
const tags = process.argv.length > 2 ? process.argv.slice(2) : translatedTags();
const flaws = tags.flatMap((tag) => translation(tag, sources).flaws);
for (const flaw of flaws) console.error(flaw);
process.exitCode = flaws.length > 0 ? 1 : 0;
