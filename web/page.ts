// The page's entry point, and `window.glassjar`.
import { sha256 } from "@noble/hashes/sha2.js";
import { fromUint8Array } from "js-base64";
import { boot } from "./boot.ts";
import { downloads } from "./downloads.ts";
import { Editor } from "./editor.ts";
import { acceptDrops, type Delivery, pickFiles, readFiles } from "./files.ts";
import { linksToAnotherLanguage, rememberLanguage } from "./language.ts";
import { embedded, linkedLesson, linkedWorkspace, linkTo, linkToLesson, remember, rememberedPlace } from "./links.ts";
import { downloadEverything } from "./offline.ts";
import { prefer, preference } from "./preferences.ts";
import { recallProgress, rememberProgress } from "./progress.ts";
import { say } from "./say.ts";
import { followScheme, rememberScheme, useColors } from "./scheme.ts";
import type { Arrival, DrawnText, Shell } from "./shell.ts";
import { snapshotFor } from "./snapshots.ts";
import { showFatal } from "./splash.ts";
import { takeStepKeys } from "./step_keys.ts";
import { SavedWork } from "./storage.ts";
import { free } from "./wasm.ts";
import { Workers } from "./workers.ts";

// How long `ready` waits for a linked program that does not end.
const OPENING_RUN_MILLISECONDS = 3000;

export interface RunResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface Glassjar {
  // Resolves when the opening example or link has run, or the saved work is open.
  ready: Promise<void>;
  // Loads without running, and resolves to a sentence for each thing that was wrong.
  load(files: Iterable<File>): Promise<string[]>;
  run(mainClass?: string): Promise<RunResult>;
  stop(): Promise<void>;
  trace(): Promise<Record<string, unknown>[]>;
  // Rejects when the workspace is too large for a link.
  link(): Promise<string>;
  // What the last frame drew on the canvas.
  drawnText(): Promise<DrawnText[]>;
}

declare global {
  interface Window {
    glassjar: Glassjar;
  }
}

const awaitingEnd: ((result: RunResult) => void)[] = [];

let onStart: (() => void) | undefined;
let traced: Record<string, unknown>[] = [];

// These call the shell only once it has called them.
let started: Shell;
const workers = new Workers(downloads, () => started);
const editor = new Editor(() => started, () => workers.prepare("javac"));
const work = new SavedWork(() => started);

takeStepKeys();

const page: Parameters<typeof boot>[0] = {
  placeEditor: editor.place.bind(editor),
  openInEditor: editor.open.bind(editor),
  markInEditor: editor.mark.bind(editor),
  showBreakpoints: editor.showBreakpoints.bind(editor),
  focusEditor: editor.focus.bind(editor),
  newWorkId: work.newId.bind(work),
  hash: (bytes) => fromUint8Array(sha256(bytes), true),
  saveWork: work.save.bind(work),
  listSaved: () => void work.list(),
  openSaved: (id) => void inTurn(async (shell) => arrive(shell, { work: await work.load(id), address: "" })),
  deleteSaved(id) {
    work.delete(id).catch((error: unknown) => started.notify(say("web-work-not-deleted", { cause: String(error) }), true));
  },
  remember,
  isEmbedded: () => embedded,
  linkTo,
  linkToLesson,
  recallProgress,
  rememberProgress,
  useLanguage(tag) {
    rememberLanguage(tag);
    void inTurn(reloadOnceSaved);
  },
  useColors,
  rememberScheme,
  rememberReruns: (does) => prefer("reruns", does ? undefined : "off"),
  startJavac: workers.startJavac.bind(workers),
  openTab: (link) => void open(link, "_blank", "noopener"),
  downloadEverything() {
    downloadEverything().then(
      () => started.notify(say("web-offline-ready"), false),
      (refusal: unknown) => started.notify(refusal instanceof Error ? refusal.message : String(refusal), true),
    );
  },
  pickFiles: (folder) => pickFiles(folder, loadAndRun),
  programStarted: () => onStart?.(),
  takeTrace(lines) {
    for (const line of lines.split("\n")) if (line) traced.push(JSON.parse(line) as Record<string, unknown>);
  },
  finished({ exitCode, out, err }) {
    for (const resolve of awaitingEnd.splice(0)) resolve({ exitCode, stdout: out, stderr: err });
  },
};
const booted = boot(page, workers).then((shell) => {
  followScheme((light) => shell.useScheme(light));
  shell.useReruns(preference("reruns") !== "off");
  return (started = shell);
});
booted.catch(showFatal);

// Requests reach the shell in the order in which they were made, however long their files take to read.
let queue: Promise<unknown> = booted;
function inTurn<T>(request: (shell: Shell) => T | Promise<T>): Promise<T> {
  const result = queue.then(() => booted).then(request);
  queue = result.catch(() => undefined);
  return result;
}

function load(delivery: Promise<Delivery>, thenRun: boolean): Promise<string[]> {
  return inTurn(async (shell) => {
    const { files, unreadable } = await delivery;
    const wrong = shell.load(files, unreadable, thenRun);
    for (const { bytes } of files) free(bytes);
    return wrong;
  });
}

function loadAndRun(delivery: Promise<Delivery>): void {
  void load(delivery, true);
}

function runToEnd(start: (shell: Shell) => void): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    inTurn((shell) => {
      // A run in progress ends here, and its result is not ours.
      shell.abandon();
      awaitingEnd.push(resolve);
      start(shell);
    }).catch(reject);
  });
}

function trace(shell: Shell): Record<string, unknown>[] {
  const events = traced;
  shell.writeTrace();
  traced = [];
  return events;
}

function arrive(shell: Shell, arrival: Arrival): void {
  shell.arrive(arrival);
  for (const { bytes } of arrival.work?.files ?? []) free(bytes);
}

const currentAddress = (): Arrival => ({ place: rememberedPlace(), linked: linkedWorkspace(), lesson: linkedLesson(), address: location.href });

function goingTo(arrival: Arrival): (shell: Shell) => Promise<void> {
  const { place } = arrival;
  return async (shell) => arrive(shell, { ...arrival, work: place?.work ? await work.load(place.work, place.record) : undefined });
}

// What this tab showed before a reload, or else the link, the latest work or the first lesson.
function openFirst(): Promise<void> {
  const arrival = currentAddress();
  const isLinked = arrival.linked !== undefined || Boolean(arrival.lesson);
  return new Promise((ready, fail) => {
    inTurn(async (shell) => {
      onStart = () => {
        onStart = undefined;
        if (isLinked) setTimeout(ready, OPENING_RUN_MILLISECONDS);
      };
      if (arrival.place ?? isLinked) await goingTo(arrival)(shell);
      // An embed whose link is damaged shows only that.
      if (!shell.hasOpened() && !(embedded && isLinked)) {
        arrive(shell, { work: embedded ? undefined : await work.loadLatest(), address: "" });
      }
      if (shell.isRunning()) awaitingEnd.push(() => ready());
      else ready();
    }).catch(fail);
  });
}

// A page has one language for as long as it is open.
async function reloadOnceSaved(shell: Shell): Promise<void> {
  if (await work.isSafe()) location.reload();
  else shell.notify(say("web-language-waits"), true);
}

function link(shell: Shell): string {
  const { address, refusal } = shell.link();
  if (refusal) throw new RangeError(refusal);
  return address;
}

window.glassjar = {
  ready: openFirst(),
  load: (files) => load(readFiles(files), false),
  run: (mainClass = "") => runToEnd((shell) => shell.run(mainClass)),
  stop: () => inTurn((shell) => shell.stop()),
  trace: () => inTurn(trace),
  link: () => inTurn(link),
  drawnText: () => inTurn((shell) => shell.drawnText()),
};
// The VM loads behind the first screen.
void window.glassjar.ready.then(() => requestAnimationFrame(() => setTimeout(() => workers.prepare("program"))), () => undefined);
// Whoever has a warm javac stored has edited here before, and nothing need be downloaded.
if (window === top) {
  void snapshotFor("javac").then((snapshot) => {
    if (snapshot) for (const role of ["javac", "program"] as const) workers.prepare(role);
  });
}
acceptDrops(loadAndRun);
addEventListener("popstate", () => {
  void inTurn(goingTo(currentAddress()));
  if (linksToAnotherLanguage()) void inTurn(reloadOnceSaved);
});
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void inTurn((shell) => shell.run(""));
  },
  { capture: true },
);
