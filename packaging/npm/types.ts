import type { TraceEvent } from "./events.ts";

export type * from "./events.ts";

export interface RunOptions {
  /** Classes, jars, zips, Java source and data, by path. The program sees these and no other files. */
  files: Record<string, string | Uint8Array | ArrayBuffer>;
  /** Needed only when the files have several. */
  mainClass?: string;
  args?: string[];
  /** `java`'s options for its VM, a word each: `["-ea", "-Xmx64m", "-Duser.timezone=UTC"]`. */
  options?: string[];
  /** All of standard input. */
  input?: string | Uint8Array;
  /** Whether to give `events`; true by default. */
  trace?: boolean;
  /** Packages whose calls are added to the trace. The longest match among both lists decides. */
  traceInclude?: string[];
  /** Packages whose calls are left out. */
  traceExclude?: string[];
  /** Whether to trace the calls made in jars other than the main class's. False by default. */
  traceLibraries?: boolean;
  /** Seeds the threads' turns: another whole number gives another interleaving. 0 by default. */
  schedule?: number;
  /** Of explanations and of Glassjar's own problems: "en" (the default), "zh-Hans" or "th". The program's locale stays as it is. */
  language?: string;
  /** How many events to keep: 100,000 by default, and 1,000,000 at most. */
  maxEvents?: number;
  /** Milliseconds for booting, compiling and running together. A result says how far the program came. */
  timeLimit?: number;
  /** Ends the run at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Where the package's `site/library` is, if it has moved: a URL, or under Node a folder. */
  library?: string | URL;
}

export interface RunResult {
  /** Unless the program exited, the exit code is 1 and `stderr` ends with the reason. */
  ending: "exited" | "did-not-compile" | "did-not-start" | "deadlocked" | "timed-out";
  exitCode: number;
  stdout: string;
  stderr: string;
  events: TraceEvent[];
  /** The files that the program created or changed. */
  written: Record<string, Uint8Array>;
  outputTruncated: boolean;
  traceTruncated: boolean;
}
