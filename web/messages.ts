// What crosses between the page and a worker. Commands and reports are opaque here: see shell/worker/messages.h.
import type { Bytes, Need } from "./shell.ts";

// What a worker prepares for: to run one program, or to compile any number.
export type Role = "program" | "javac";

// A worker's first message.
export interface Start {
  role: Role;
  module: WebAssembly.Module;
  snapshot: Blob | undefined;
  translation: string; // compiled; empty for English
}

export type ToWorker =
  | { kind: "hurry" }
  | { kind: "command"; parts: Bytes[] }
  | { kind: "piece"; name: string; bytes: Bytes }
  | { kind: "taken" };

export type FromWorker =
  | { kind: "report"; bytes: Bytes }
  | { kind: "need"; name: string; size: number; flaw: string }
  | { kind: "foreseen"; needs: Need[] }
  | { kind: "prepared"; snapshot: Blob | undefined }
  | { kind: "crash"; cause: string };
