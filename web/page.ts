// The page's entry point, and `window.glassjar`.
import { boot } from "./boot.ts";
import { acceptDrops, type Delivery, pickFiles, readFiles } from "./files.ts";
import type { RunResult, Shell } from "./shell.ts";
import { showFatal } from "./splash.ts";

export interface Glassjar {
  // Resolves when the opening example has run.
  ready: Promise<void>;
  // Loads without running, and resolves to a sentence for each thing that was wrong.
  load(files: Iterable<File>): Promise<string[]>;
  run(mainClass?: string): Promise<RunResult>;
  stop(): Promise<void>;
  trace(): Promise<Record<string, unknown>[]>;
}

declare global {
  interface Window {
    glassjar: Glassjar;
  }
}

const awaitingEnd: ((result: RunResult) => void)[] = [];

const booted = boot({
  pickFiles: (folder) => pickFiles(folder, loadAndRun),
  finished(result) {
    for (const resolve of awaitingEnd.splice(0)) resolve(result);
  },
});
booted.then((shell) => shell.preferLight(matchMedia("(prefers-color-scheme: light)").matches)).catch(showFatal);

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

window.glassjar = {
  ready: runToEnd((shell) => shell.openFirstExample()).then(() => undefined),
  load: (files) => load(readFiles(files), false),
  run: (mainClass = "") => runToEnd((shell) => shell.run(mainClass)),
  stop: () => inTurn((shell) => shell.stop()),
  trace: () => inTurn(trace),
};
acceptDrops(loadAndRun);
