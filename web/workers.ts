import type { Downloads, Resource } from "./downloads.ts";
import { fetchTranslation } from "./language.ts";
import type { FromWorker, Role, Start, ToWorker } from "./messages.ts";
import { say } from "./say.ts";
import type { Bytes, Need, Shell } from "./shell.ts";
import { keepSnapshot, snapshotFor } from "./snapshots.ts";

type Listener = Pick<Shell, "receive" | "workerLost">;

// Bounds what is copied into each spare worker. Most pieces are about 100 KB.
const MOST_PIECES_AHEAD = 40;

interface Code {
  script: string;
  module: WebAssembly.Module;
}

async function fetchCode(downloads: Downloads): Promise<Code> {
  const [script, wasm] = await Promise.all([downloads.prefetch(SITE.worker), downloads.prefetch(SITE.vm)]);
  // Only a worker that starts from a blob inherits the page's Content-Security-Policy.
  const blob = new Blob([script], { type: "text/javascript" });
  return { script: URL.createObjectURL(blob), module: await WebAssembly.compile(wasm) };
}

const resourceOf = ({ name, size }: Need): Resource => (name === "manifest.json" ? SITE.manifest : { url: `library/${name}`, size });

// A worker, and the number that the shell knows it by once it has been given a job.
interface Slot {
  role: Role;
  worker: Promise<Worker>;
  id?: number;
  // What it needs while it has no job, and so nobody waits for yet.
  needs: Resource[];
  lastPiece?: Promise<Bytes>;
  // The pieces that it was sent unasked. Absent until it has prepared, so that no snapshot holds them.
  sentAhead?: Set<string>;
  // javac's commands wait here until it has warmed up.
  held?: Bytes[][] | undefined;
  // Only while it has been sent nothing of a person's is its snapshot fit for other programs.
  isPristine: boolean;
  ended: boolean;
}

// The workers that hold a VM each. A spare one prepares while nothing is asked of it, and the first command for a new
// number takes it. A worker is not heard once ended.
export class Workers {
  readonly #downloads: Downloads;
  readonly #listener: () => Listener;
  #code: Promise<Code> | undefined;
  readonly #live = new Map<number, Slot>();
  readonly #spares = new Map<Role, Slot>();
  // What the latest programs asked for, the newest last.
  readonly #recentNeeds = new Map<string, Need>();
  #onBooted: () => void = () => undefined;
  // Resolves when a VM has first booted, so all that this takes has been downloaded.
  readonly booted = new Promise<void>((resolve) => (this.#onBooted = resolve));

  constructor(downloads: Downloads, listener: () => Listener) {
    this.#downloads = downloads;
    this.#listener = listener;
  }

  // Sees to it that a worker is ready for the next job of that kind.
  prepare(role: Role): void {
    const isAtWork = role === "javac" && [...this.#live.values()].some((slot) => slot.role === role);
    if (!isAtWork) this.#spare(role);
  }

  startJavac(id: number): void {
    this.#send(this.#take("javac", id), { kind: "hurry" });
  }

  post(id: number, parts: Bytes[]): void {
    const slot = this.#live.get(id) ?? this.#take("program", id);
    if (slot.held) slot.held.push(parts);
    else this.#command(slot, parts);
    if (slot.role === "javac") this.#supplyAhead();
  }

  end(id: number): void {
    const slot = this.#live.get(id);
    if (slot) this.#end(slot);
  }

  setDeadline(id: number, milliseconds: number): void {
    const slot = this.#live.get(id);
    if (slot) setTimeout(() => this.#lose(slot, say("web-worker-late")), milliseconds);
  }

  #spare(role: Role): Slot {
    const known = this.#spares.get(role);
    const slot = known && !known.ended ? known : this.#start(role);
    this.#spares.set(role, slot);
    return slot;
  }

  #take(role: Role, id: number): Slot {
    const slot = this.#spare(role);
    this.#spares.delete(role);
    slot.id = id;
    this.#live.set(id, slot);
    for (const resource of slot.needs) void this.#downloads.get(resource);
    this.prepare("program");
    return slot;
  }

  // An edited program needs much the same pieces again, and asking for each would wait for a page that is busy drawing.
  #supplyAhead(): void {
    const spare = this.#spares.get("program");
    if (!spare?.sentAhead) return;
    for (const need of [...this.#recentNeeds.values()].slice(-MOST_PIECES_AHEAD)) {
      if (spare.sentAhead.has(need.name)) continue;
      spare.sentAhead.add(need.name);
      void this.#downloads.prefetch(resourceOf(need)).then((bytes) => this.#send(spare, { kind: "piece", name: need.name, bytes }));
    }
  }

  #fetch(slot: Slot, resource: Resource): Promise<Bytes> {
    if (slot.id !== undefined) return this.#downloads.get(resource);
    slot.needs.push(resource);
    return this.#downloads.prefetch(resource);
  }

  #start(role: Role): Slot {
    const code = (this.#code ??= fetchCode(this.#downloads));
    const worker = snapshotFor(role).then(async (snapshot) => {
      // The VM would ask for these one by one, and only once it has been compiled.
      if (!snapshot) for (const resource of SITE.pieces[role]) void this.#fetch(slot, resource);
      const [{ script, module }, translation] = await Promise.all([code, fetchTranslation()]);
      const started = new Worker(script, { type: "module" });
      started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (!slot.ended) void this.#hear(slot, data);
      };
      started.onerror = (event) => {
        this.#lose(slot, event.message || say("web-worker-not-started"));
      };
      started.postMessage({ role, module, snapshot, translation } satisfies Start);
      return started;
    });
    const held = role === "javac" ? [] : undefined;
    const slot: Slot = { role, worker, needs: [SITE.worker, SITE.vm], held, isPristine: true, ended: false };
    worker.catch((error: unknown) => this.#lose(slot, String(error)));
    return slot;
  }

  async #hear(slot: Slot, message: FromWorker): Promise<void> {
    if (message.kind === "crash") {
      this.#lose(slot, message.cause);
    } else if (message.kind === "prepared") {
      if (message.snapshot && slot.isPristine) keepSnapshot(slot.role, message.snapshot);
      const { held = [] } = slot;
      slot.held = undefined;
      for (const parts of held) this.#command(slot, parts);
      slot.sentAhead = new Set();
      this.#supplyAhead();
      this.#onBooted();
    } else if (message.kind === "report") {
      this.#listener().receive(message.bytes);
      this.#send(slot, { kind: "taken" });
    } else if (message.kind === "foreseen") {
      for (const need of message.needs) void this.#downloads.prefetch(resourceOf(need));
    } else {
      const resource = resourceOf(message);
      if (message.flaw && slot.lastPiece) this.#downloads.refuse(resource, slot.lastPiece);
      if (slot.role === "program" && slot.sentAhead && !message.flaw) {
        this.#recentNeeds.delete(message.name);
        this.#recentNeeds.set(message.name, message);
      }
      slot.lastPiece = this.#fetch(slot, resource);
      this.#send(slot, { kind: "piece", name: message.name, bytes: await slot.lastPiece });
    }
  }

  #command(slot: Slot, parts: Bytes[]): void {
    slot.isPristine = false;
    this.#send(slot, { kind: "command", parts }, parts.map(({ buffer }) => buffer));
  }

  #send(slot: Slot, message: ToWorker, transfer: Transferable[] = []): void {
    slot.worker.then((worker) => worker.postMessage(message, transfer), console.error);
  }

  #end(slot: Slot): void {
    slot.ended = true;
    slot.worker.then((worker) => worker.terminate(), console.error);
    if (slot.id !== undefined) this.#live.delete(slot.id);
  }

  #lose(slot: Slot, cause: string): void {
    if (slot.ended) return;
    this.#end(slot);
    if (slot.id !== undefined) this.#listener().workerLost(slot.id, cause);
  }
}
