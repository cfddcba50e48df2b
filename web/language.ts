// The page's language: the one in the address's fragment, else the remembered one, else the browser's, else English.
import { downloads } from "./downloads.ts";
import { prefer, preference } from "./preferences.ts";

const PARAMETER = "language=";

// "zh-CN" and "zh-Hans" are both "zh-Hans", and "zh-TW" is "zh-Hant".
function writtenForm(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, script].join("-");
  } catch {
    return undefined;
  }
}

function known(tag = ""): string | undefined {
  const form = writtenForm(tag);
  return ["en", ...Object.keys(SITE.translations)].find((each) => writtenForm(each) === form);
}

function browserLanguage(): string | undefined {
  // Browsers add "zh" after "zh-TW", which does not mean that its reader wants Simplified Chinese.
  const isImplied = (tag: string, index: number): boolean => navigator.languages.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`));
  return navigator.languages.map((tag, index) => (isImplied(tag, index) ? undefined : known(tag))).find(Boolean);
}

const linkedLanguage = (): string | undefined => known(new URLSearchParams(location.hash.slice(1)).get("language") ?? "");

// The rest of the fragment stays as it was written.
function inLanguage(address: string, tag: string | undefined): string {
  const [page = "", fragment = ""] = address.split(/#(.*)/s);
  const others = fragment.split("&").filter((part) => part !== "" && !part.startsWith(PARAMETER));
  const parts = tag ? [PARAMETER + tag, ...others] : others;
  return parts.length > 0 ? `${page}#${parts.join("&")}` : page;
}

export const chosenLanguage = linkedLanguage() ?? known(preference("language")) ?? browserLanguage() ?? "en";

export const linksToAnotherLanguage = (): boolean => (linkedLanguage() ?? chosenLanguage) !== chosenLanguage;

// For the address bar, so that a link's language lasts through a reload.
export const inLinkedLanguage = (address: string): string => inLanguage(address, linkedLanguage());

// It takes effect at the next reload. Where the browser remembers nothing, the address does.
export function rememberLanguage(tag: string): void {
  prefer("language", tag);
  history.replaceState(history.state, "", inLanguage(location.href, preference("language") === tag ? undefined : tag));
}

async function download(): Promise<string> {
  const resource = SITE.translations[chosenLanguage];
  return new TextDecoder().decode(resource && (await downloads.attempt(resource)));
}

let translation: Promise<string> | undefined;

// As it was compiled. Empty for English, and when the download fails.
export const fetchTranslation = (): Promise<string> => (translation ??= download());
