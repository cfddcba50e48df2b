import type { Answer } from "./job.ts";
import { runOn } from "./run.ts";
import type { RunOptions, RunResult } from "./types.ts";

export type * from "./types.ts";

// Not in the form that makes a bundler look for one file.
const LIBRARY = "../site/library/";

function start(hear: (answer: Answer) => void): Worker {
  const worker = new Worker(new URL("./browser_worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Answer>) => hear(data);
  worker.onerror = (event) => hear({ failure: event.message || "its worker did not start" });
  return worker;
}

/** Runs a Java program in a worker of its own. Rejects only when Glassjar itself cannot go on, or on `signal`. */
export async function run(options: RunOptions): Promise<RunResult> {
  const library = options.library ? new URL(options.library, location.href) : new URL(LIBRARY, import.meta.url);
  return runOn(start, options, library);
}
