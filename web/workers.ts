import type { Downloads } from "./downloads.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Bytes, Shell } from "./shell.ts";

type Listener = Pick<Shell, "receive" | "workerLost">;

interface Code {
  script: string;
  module: WebAssembly.Module;
}

async function fetchCode(downloads: Downloads): Promise<Code> {
  const [script, wasm] = await Promise.all([downloads.get(SITE.worker), downloads.get(SITE.vm)]);
  // The VM would ask for these one by one, and only once it has been compiled.
  for (const resource of [SITE.manifest, ...SITE.bootPieces]) void downloads.get(resource);
  // Only a worker that starts from a blob inherits the page's Content-Security-Policy.
  const blob = new Blob([script], { type: "text/javascript" });
  return { script: URL.createObjectURL(blob), module: await WebAssembly.compile(wasm) };
}

// A worker, and the number that the shell knows it by once it has been given a job.
interface Slot {
  worker: Promise<Worker>;
  id?: number;
  lastPiece?: Promise<Bytes>;
  ended: boolean;
}

// The workers that hold a VM each. A spare one boots while nothing is asked of it, and the first command for a new
// number takes it. A worker is not heard once ended.
export class Workers {
  readonly #downloads: Downloads;
  readonly #listener: () => Listener;
  readonly #code: Promise<Code>;
  readonly #live = new Map<number, Slot>();
  #spare: Slot;
  #onBooted: () => void = () => undefined;
  // Resolves when a VM has first booted, so all that this takes has been downloaded.
  readonly booted = new Promise<void>((resolve) => (this.#onBooted = resolve));

  constructor(downloads: Downloads, listener: () => Listener) {
    this.#downloads = downloads;
    this.#listener = listener;
    this.#code = fetchCode(downloads);
    this.#spare = this.#start();
  }

  post(id: number, parts: Bytes[]): void {
    const buffers = parts.map(({ buffer }) => buffer);
    this.#send(this.#live.get(id) ?? this.#takeSpare(id), { kind: "command", parts }, buffers);
  }

  end(id: number): void {
    const slot = this.#live.get(id);
    if (slot) this.#end(slot);
  }

  setDeadline(id: number, milliseconds: number): void {
    const slot = this.#live.get(id);
    if (slot) setTimeout(() => this.#lose(slot, "it did not answer in time"), milliseconds);
  }

  #takeSpare(id: number): Slot {
    const slot = this.#spare.ended ? this.#start() : this.#spare;
    slot.id = id;
    this.#live.set(id, slot);
    this.#spare = this.#start();
    return slot;
  }

  #start(): Slot {
    const worker = this.#code.then(({ script, module }) => {
      const started = new Worker(script, { type: "module" });
      started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (!slot.ended) void this.#hear(slot, data);
      };
      started.onerror = (event) => {
        this.#lose(slot, event.message || "its worker did not start");
      };
      started.postMessage({ kind: "module", module } satisfies ToWorker);
      return started;
    });
    const slot: Slot = { worker, ended: false };
    worker.catch((error: unknown) => this.#lose(slot, String(error)));
    return slot;
  }

  async #hear(slot: Slot, message: FromWorker): Promise<void> {
    if (message.kind === "crash") {
      this.#lose(slot, message.cause);
    } else if (message.kind === "booted") {
      this.#onBooted();
    } else if (message.kind === "report") {
      this.#listener().receive(message.bytes);
      this.#send(slot, { kind: "taken" });
    } else {
      const { name, size, flaw } = message;
      const resource = name === "manifest.json" ? SITE.manifest : { url: `library/${name}`, size };
      if (flaw && slot.lastPiece) this.#downloads.refuse(resource, slot.lastPiece, flaw);
      slot.lastPiece = this.#downloads.get(resource);
      this.#send(slot, { kind: "piece", name, bytes: await slot.lastPiece });
    }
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
