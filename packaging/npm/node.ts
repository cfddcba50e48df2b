import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Answer } from "./job.ts";
import { runOn } from "./run.ts";
import type { RunOptions, RunResult } from "./types.ts";

function start(hear: (answer: Answer) => void): Worker {
  // The caller's own flags, such as --input-type, would keep the worker from starting.
  return new Worker(new URL("./node_worker.js", import.meta.url), { execArgv: [] })
    .on("message", hear)
    .on("error", (error) => hear({ failure: String(error) }));
}

export async function run(options: RunOptions): Promise<RunResult> {
  const { library = new URL("../site/library/", import.meta.url) } = options;
  return runOn(start, options, typeof library === "string" ? pathToFileURL(library) : library);
}
