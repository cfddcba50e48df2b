// The page's entry point, and `window.glassjar`.
import { boot } from "./boot.ts";
import { Editor } from "./editor.ts";
import { acceptDrops, type Delivery, pickFiles, readFiles } from "./files.ts";
import { embedded, linkedWorkspace, linkTo, showAddress } from "./links.ts";
import { downloadEverything } from "./offline.ts";
import { followScheme, rememberScheme, useColors } from "./scheme.ts";
import type { RunResult, Shell } from "./shell.ts";
import { showFatal } from "./splash.ts";
import { takeStepKeys } from "./step_keys.ts";
import { SavedWork } from "./storage.ts";

// How long `ready` waits for a linked program that does not end.
const OPENING_RUN_MILLISECONDS = 3000;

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
}

declare global {
  interface Window {
    glassjar: Glassjar;
  }
}

const awaitingEnd: ((result: RunResult) => void)[] = [];

let onStart: (() => void) | undefined;

// These call the shell only once it has called them.
let started: Shell;
const editor = new Editor(() => started);
const work = new SavedWork(() => started);

takeStepKeys();

const booted = boot({
  editor,
  work: {
    changed() {
      // A reload must bring back the work, and not the link that it came from.
      showAddress("");
      work.changed();
    },
    setAside: () => work.setAside(),
    list: () => work.list(),
    open: (id) => work.open(id),
    delete: (id) => work.delete(id),
  },
  embedded,
  linkTo,
  showAddress,
  useColors,
  rememberScheme,
  openTab: (link) => void open(link, "_blank", "noopener"),
  downloadEverything() {
    downloadEverything().then(
      () => started.notify("Glassjar now works offline, with javac and the whole class library.", false),
      (refusal: unknown) => started.notify(refusal instanceof Error ? refusal.message : String(refusal), true),
    );
  },
  pickFiles: (folder) => pickFiles(folder, loadAndRun),
  started: () => onStart?.(),
  finished(result) {
    for (const resolve of awaitingEnd.splice(0)) resolve(result);
  },
}).then((shell) => {
  followScheme((light) => shell.preferLight(light));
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
    return shell.load(files, unreadable, thenRun);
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
  const events: Record<string, unknown>[] = [];
  shell.writeTrace((lines) => {
    for (const line of lines.split("\n")) if (line) events.push(JSON.parse(line) as Record<string, unknown>);
  });
  return events;
}

// Returns whether the address held a workspace that could be opened.
function openLink(shell: Shell): boolean {
  const workspace = linkedWorkspace();
  if (!workspace) return false;
  const link = location.href;
  const flaw = shell.open(workspace, true);
  if (flaw) shell.notify(`This link ${flaw}. Ask its sender for the whole link, or for the workspace as a file.`, true);
  else showAddress(link);
  return !flaw;
}

function openFirst(): Promise<void> {
  return new Promise((ready, fail) => {
    inTurn(async (shell) => {
      awaitingEnd.push(() => ready());
      onStart = () => {
        onStart = undefined;
        setTimeout(ready, OPENING_RUN_MILLISECONDS);
      };
      if (openLink(shell)) return;
      onStart = undefined;
      // An embed whose link is damaged shows only that.
      if (embedded ? linkedWorkspace() : await work.openLatest()) ready();
      else shell.openFirstExample();
    }).catch(fail);
  });
}

function link(shell: Shell): string {
  const made = shell.link();
  if (made instanceof Error) throw made;
  return made;
}

window.glassjar = {
  ready: openFirst(),
  load: (files) => load(readFiles(files), false),
  run: (mainClass = "") => runToEnd((shell) => shell.run(mainClass)),
  stop: () => inTurn((shell) => shell.stop()),
  trace: () => inTurn(trace),
  link: () => inTurn(link),
};
acceptDrops(loadAndRun);
addEventListener("hashchange", () => void inTurn(openLink));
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
