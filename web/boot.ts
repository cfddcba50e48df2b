// Downloads the shell and gives it the browser.
import createUi from "glassjar:ui";
import { lackingAbilities } from "./abilities.ts";
import { answerAtOnce, keepSharp, prepareCanvas } from "./canvas.ts";
import { copyText } from "./clipboard.ts";
import { downloads } from "./downloads.ts";
import { element } from "./element.ts";
import { saveFile } from "./files.ts";
import { drawGlyph } from "./glyphs.ts";
import { chosenLanguage, fetchTranslation } from "./language.ts";
import { linkedWorkspace } from "./links.ts";
import { keepForOffline } from "./offline.ts";
import { mirror, Overlay } from "./overlay.ts";
import { wordPage } from "./page_texts.ts";
import { locale, say, speak, spokenLanguage } from "./say.ts";
import { wordStarts } from "./segments.ts";
import type { Bytes, Page, Platform, Shell } from "./shell.ts";
import { hideSplash, onRetry, showProgress } from "./splash.ts";
import { instantiator } from "./wasm.ts";
import type { Workers } from "./workers.ts";

async function fetchAssets(): Promise<(name: string) => Bytes> {
  const entries = Object.entries(SITE.assets).map(async ([name, file]) => [name, await downloads.get(file)] as const);
  const assets = new Map(await Promise.all(entries));
  return (name) => {
    const bytes = assets.get(name);
    if (!bytes) throw new Error(`The site has no ${name}.`);
    return bytes;
  };
}

// A page may hold many embeds, of which a reader scrolls to few.
async function untilOnScreen(): Promise<void> {
  await new Promise<void>((seen) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      seen();
    });
    observer.observe(element("#splash", HTMLElement));
  });
}

// Resolves to the compiled translation, which is empty for English.
async function speakChosenLanguage(): Promise<string> {
  const compiled = await fetchTranslation();
  if (compiled) speak(compiled);
  wordPage();
  return compiled;
}

async function requireAbilities(): Promise<void> {
  const lacking = lackingAbilities();
  if (lacking.length === 0) return;
  await speakChosenLanguage();
  throw new Error(say("web-browser-lacks", { abilities: new Intl.ListFormat(locale()).format(lacking) }));
}

export async function boot(page: Page & Pick<Platform, "pickFiles" | "finished">, workers: Workers): Promise<Shell> {
  wordPage();
  await requireAbilities();
  if (window !== top) await untilOnScreen();
  const canvas = prepareCanvas();
  downloads.listen(showProgress);
  const retryDownloads = downloads.retry.bind(downloads);
  onRetry(retryDownloads);
  const pending = [speakChosenLanguage(), fetchAssets(), downloads.get(SITE.ui)] as const;
  // A lesson opens without the VM, whose download would only delay it.
  if (linkedWorkspace()) workers.prepare("program");
  const overlay = new Overlay(() => shell);
  const [translation, asset, wasm] = await Promise.all(pending);
  for (const font of ["interface", "code"]) document.fonts.add(new FontFace(font, asset(`${font}.ttf`)));

  let frameRequested = false;
  const ui = await createUi({ ...instantiator(await WebAssembly.compile(wasm)), canvas });
  const shell: Shell = new ui.Shell({
    ...page,
    asset,
    translation: () => translation,
    drawGlyph,
    wordStarts,
    mirror,
    saveFile,
    retryDownloads,
    placeControls: overlay.place.bind(overlay),
    post: workers.post.bind(workers),
    endWorker: workers.end.bind(workers),
    setDeadline: workers.setDeadline.bind(workers),
    copyText: (text) => void copyText(text).then((copied) => shell.copied(copied)),
    requestFrame() {
      if (frameRequested) return;
      frameRequested = true;
      requestAnimationFrame(() => {
        frameRequested = false;
        shell.frame();
      });
    },
  });
  downloads.listen(shell.showDownloads.bind(shell));
  canvas.addEventListener("webglcontextrestored", () => shell.restoreGraphics());
  keepSharp(canvas, shell);
  answerAtOnce(canvas, shell);
  keepForOffline(workers.booted);
  hideSplash();
  if (spokenLanguage() !== chosenLanguage) shell.notify(say("web-translation-missing"), true);
  if (window === top) canvas.focus();
  return shell;
}
