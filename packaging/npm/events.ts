// Version 1 of docs/trace-format.md. A class is written "pkg.Outer$Inner", and a method "zoo.Dog.feed(I)V".

export type TraceEvent = CallEvent | CallbackEvent | SiteEvent | LinkEvent | RetargetEvent;

interface OnThread {
  /** Only in the first event. */
  version?: 1;
  thread: string;
  /** How many traced methods are on the stack. */
  depth: number;
}

interface AtInstruction extends OnThread {
  caller: string;
  bci: number;
  line: number | null;
}

/** The program executed an invoke instruction. */
export interface CallEvent extends AtInstruction {
  event: "call";
  opcode: "invokestatic" | "invokespecial" | "invokevirtual" | "invokeinterface" | "invokedynamic";
  /** The method that the instruction names. */
  symbolic: string;
  resolved: string | null;
  receiver: string | null;
  /** The method that ran. */
  selected: string | null;
  binding: "static" | "dynamic" | "bootstrap" | "handle";
  error?: string;
  message?: string;
}

/** A method of the program was entered other than by a traced instruction. */
export interface CallbackEvent extends OnThread {
  event: "callback";
  selected: string;
  receiver: string | null;
  via: "library" | "lambda" | "handle" | "reflection" | "proxy" | "initializer" | "launcher";
  from: string | null;
}

/** Explains the call that follows, the first time that its instruction runs. */
export interface SiteEvent extends AtInstruction {
  event: "site";
  summary: string;
  candidates: { method: string; chosen: boolean; verdict: string; phase: 1 | 2 | 3 | null; reason: string }[];
  steps: { stage: string; rule: string; sentences: string[]; facts: { name: string; value: string }[]; handle?: Handle }[];
  traps: { kind: string; text: string }[];
  source?: { file: string; line: number; column: number; start: number; end: number };
}

/** A method handle, as a tree of the handles that it is made of. */
export interface Handle {
  role: string;
  label: string;
  type: string;
  parts: Handle[];
}

interface Target {
  callSite: string | null;
  callSiteId: number | null;
  target: string;
  handle: Handle;
}

/** An `invokedynamic` instruction or a dynamic constant was linked. */
export interface LinkEvent extends AtInstruction, Target {
  event: "link";
  bootstrap: string;
}

/** A call site was given a new target. */
export interface RetargetEvent extends OnThread, Target {
  event: "retarget";
}
