// Version 1 of docs/trace-format.md. A class is written "pkg.Outer$Inner", and a method "zoo.Dog.feed(I)V".

export type TraceEvent =
  | CallEvent
  | CallbackEvent
  | SiteEvent
  | LinkEvent
  | RetargetEvent
  | InitializeEvent
  | FieldEvent
  | FailureEvent
  | ReturnEvent
  | CallbackReturnEvent
  | ThrowEvent
  | ThreadEvent
  | DeadlockEvent;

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

/** What decided an event. Each `reason` is the stable id of a sentence. */
interface Answer {
  summary: string;
  reason: string;
  also: { text: string; reason: string }[];
}

interface Explained extends Answer {
  candidates: {
    method: string;
    label: string;
    chosen: boolean;
    verdict: string;
    phase: 1 | 2 | 3 | null;
    /** A sentence, whose id is `reasonId`. */
    reason: string;
    reasonId: string;
    folded: boolean;
  }[];
  steps: {
    stage: string;
    rule: string;
    sentences: string[];
    reasons: string[];
    facts: { name: string; value: string; reason: string | null }[];
    /** It decided nothing. */
    folded: boolean;
    handle?: Handle;
  }[];
  traps: { kind: string; text: string; reason: string }[];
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
  /** The id of the sentence that explains this call. */
  reason: string;
  error?: string;
  message?: string;
}

/** A method of the program was entered other than by a traced instruction. */
export interface CallbackEvent extends OnThread, Answer {
  event: "callback";
  selected: string;
  receiver: string | null;
  via: "library" | "lambda" | "handle" | "reflection" | "proxy" | "initializer" | "launcher";
  from: string | null;
}

/** Explains the call that follows, the first time that its instruction runs. */
export interface SiteEvent extends AtInstruction, Explained {
  event: "site";
  text: string;
  /** The construct, if javac added the call. */
  added?: { text: string; reason: string };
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

/** A class of the program is initialised. */
export interface InitializeEvent extends OnThread, Explained {
  event: "initialize";
  class: string;
  cause: "new" | "static-call" | "static-read" | "static-write" | "subclass" | "main-class" | "request";
  /** These three are of the innermost traced instruction in progress, if there is one. */
  caller?: string;
  bci?: number;
  line?: number | null;
}

/** An instruction used a hidden field, or read one that is not yet assigned. */
export interface FieldEvent extends AtInstruction, Explained {
  event: "field";
  class: string;
  name: string;
}

/** The JVM refused an instruction that is no call. */
export interface FailureEvent extends AtInstruction, Explained {
  event: "failure";
  error: string;
  message: string;
}

/** A traced call returned. Its instruction and depth are those of the call. */
export interface ReturnEvent extends AtInstruction {
  event: "return";
  selected: string | null;
  /** As text: `5`, `"Rex"` or `Dog #1`. Null for void. */
  value: string | null;
}

/** A callback returned. */
export interface CallbackReturnEvent extends OnThread {
  event: "callback-return";
  selected: string;
  value: string | null;
}

interface Place {
  method: string;
  bci: number;
  line: number | null;
}

/** An exception was thrown in traced code, or came out of a traced call. */
export interface ThrowEvent extends AtInstruction, Explained {
  event: "throw";
  exception: string;
  message: string | null;
  /** Null if none takes it. `type` is null for a handler of every exception. */
  handler: (Place & { type: string | null }) | null;
  /** How many traced methods it left, and the first 16 of them. */
  framesLeft: number;
  left: Place[];
}

/** What a thread does from here on. */
export interface ThreadEvent extends OnThread {
  event: "thread";
  change:
    | "started"
    | "runs"
    | "preempted"
    | "woken"
    | "awaits-lock"
    | "awaits-signal"
    | "joins"
    | "awaits-class"
    | "sleeps"
    | "parks"
    | "reads"
    | "ended"
    | "holds"
    | "released"
    | "cut-short";
  lock?: string;
  other?: string;
  caller?: string;
  bci?: number;
  line?: number | null;
}

/** Each thread of the cycle awaits a lock that the next holds. */
export interface DeadlockEvent extends OnThread {
  event: "deadlock";
  cycle: { thread: string; lock: string; caller?: string; bci?: number; line?: number | null }[];
}
