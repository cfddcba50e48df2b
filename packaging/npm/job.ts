// Inside a worker: gives the VM its time and the pieces of the class library.
import create from "glassjar:api";
import type { RunOptions, RunResult } from "./types.ts";

export type Request = Required<Omit<RunOptions, "files" | "signal" | "library">> & {
  files: [string, RunOptions["files"][string]][];
  library: string; // a URL that ends in "/"
};

export type RawResult = Omit<RunResult, "stdout" | "stderr" | "events" | "written"> &
  Record<"stdout" | "stderr" | "trace", Uint8Array> & { written: [string, Uint8Array][] };

export type Answer = { result: RunResult } | { failure: string };
type Reader = (url: URL) => Promise<Uint8Array<ArrayBuffer>>;

function decode({ stdout, stderr, trace, written, ...rest }: RawResult): RunResult {
  const text = (bytes: Uint8Array): string => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  const lines = text(trace).split("\n").slice(0, -1);
  const events = lines.map((line) => JSON.parse(line) as RunResult["events"][number]);
  return { ...rest, stdout: text(stdout), stderr: text(stderr), events, written: Object.fromEntries(written) };
}

async function runToEnd(request: Request, read: Reader): Promise<RunResult> {
  const module = await WebAssembly.compile(await read(new URL("./api.wasm", import.meta.url)));
  const { Job } = await create({
    locateFile: (name) => name,
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  const job = new Job(request);
  for (;;) {
    const { idle, need, result } = job.step();
    if (result) return decode(result);
    const flaw = need && job.supply(need, await read(new URL(need, request.library)));
    if (flaw) throw new Error(flaw);
    if (idle > 0) await new Promise((resolve) => setTimeout(resolve, idle));
  }
}

export async function answer(request: Request, read: Reader): Promise<Answer> {
  try {
    return { result: await runToEnd(request, read) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : `the VM failed: ${String(error)}` };
  }
}
