// The words of index.html.
import { element } from "./element.ts";
import { say, spokenLanguage } from "./say.ts";

const TEXTS = {
  "#copy-title": "web-copy-refused",
  "#copy button": "web-close",
  "#splash button": "web-retry",
  "#drop": "web-drop-hint",
  "#editor-hint": "web-editor-hint",
} as const;

const LABELS = {
  "#canvas": "web-canvas",
  "#lesson": "web-region-lesson",
  "#console": "web-region-console",
  "#stack": "web-region-objects",
  "#threads": "web-region-threads",
  "#problems": "web-region-problems",
  "#explanation": "web-region-explanation",
  "#copy textarea": "web-copy-text",
  "#splash progress": "web-download",
} as const;

export function wordPage(): void {
  document.documentElement.lang = spokenLanguage();
  element("meta[name=description]", HTMLMetaElement).content = say("web-description");
  for (const [selector, id] of Object.entries(TEXTS)) element(selector, HTMLElement).textContent = say(id);
  for (const [selector, id] of Object.entries(LABELS)) element(selector, HTMLElement).setAttribute("aria-label", say(id));
}
