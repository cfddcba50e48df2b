// The caller's side of a run, which has a worker to itself.
import type { Answer, Request } from "./job.ts";
import type { RunOptions, RunResult } from "./types.ts";

interface Thread {
  postMessage(request: Request): void;
  terminate(): unknown;
}

export async function runOn(
  start: (hear: (answer: Answer) => void) => Thread,
  options: RunOptions,
  library: URL,
): Promise<RunResult> {
  const { signal } = options;
  signal?.throwIfAborted();
  const schedule = options.schedule ?? 0;
  if (schedule !== schedule >>> 0) throw new RangeError("Glassjar: schedule must be a whole number from 0 to 4294967295");
  const request: Request = {
    files: Object.entries(options.files),
    mainClass: options.mainClass ?? "",
    args: options.args ?? [],
    options: options.options ?? [],
    input: options.input ?? "",
    trace: options.trace ?? true,
    traceInclude: options.traceInclude ?? [],
    traceExclude: options.traceExclude ?? [],
    traceLibraries: options.traceLibraries ?? false,
    schedule,
    language: options.language ?? "en",
    maxEvents: options.maxEvents ?? 100_000,
    timeLimit: options.timeLimit ?? Infinity,
    library: library.href.replace(/\/?$/, "/"),
  };
  let hear: (answer: Answer) => void = () => undefined;
  const answered = new Promise<Answer>((resolve) => (hear = resolve));
  const abort = (): void => hear({ failure: "aborted" });
  const thread = start(hear);
  signal?.addEventListener("abort", abort);
  try {
    thread.postMessage(request);
    const answer = await answered;
    signal?.throwIfAborted();
    if ("failure" in answer) throw new Error(`Glassjar: ${answer.failure}`);
    return answer.result;
  } finally {
    signal?.removeEventListener("abort", abort);
    thread.terminate();
  }
}
