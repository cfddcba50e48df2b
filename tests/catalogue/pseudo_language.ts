// Prints a compiled translation that shows where each word came from. A message starts with its id, as «id», and
// whatever is not a placeholder stands in ‹these marks›.
import { english, LESSONS, type Translation } from "../../tools/messages/catalogue.ts";

const marked = (form: string): string => `‹${form.replaceAll(/\{[a-z_]+\}/g, "›$&‹")}›`;

const entries = english().filter(({ area }) => area !== LESSONS);
const language: Translation = {
  tag: "qps-ploc",
  plurals: Array.from({ length: 200 }, (_, count) => Number(count !== 1)),
  messages: Object.fromEntries(entries.map(({ id, forms }) => [id, forms.map((form) => `«${id}»${marked(form)}`)])),
};
console.log(JSON.stringify(language));
