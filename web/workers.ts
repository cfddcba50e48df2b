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
  // Only a worker that starts from a blob inherits the page's Content-Security-Policy.
  const blob = new Blob([script], { type: "text/javascript" });
  return { script: URL.createObjectURL(blob), module: await WebAssembly.compile(wasm) };
}

// The workers that hold a VM each. One starts with the first command for its number, and is not heard once ended.
export class Workers {
  readonly #downloads: Downloads;
  readonly #listener: () => Listener;
  readonly #code: Promise<Code>;
  readonly #live = new Map<number, Promise<Worker>>();

  constructor(downloads: Downloads, listener: () => Listener) {
    this.#downloads = downloads;
    this.#listener = listener;
    this.#code = fetchCode(downloads);
  }

  post(id: number, bytes: Bytes): void {
    if (!this.#live.has(id)) this.#live.set(id, this.#start(id));
    this.#send(id, { kind: "command", bytes }, [bytes.buffer]);
  }

  end(id: number): void {
    this.#live.get(id)?.then((worker) => worker.terminate(), console.error);
    this.#live.delete(id);
  }

  setDeadline(id: number, milliseconds: number): void {
    setTimeout(() => this.#lose(id, "it did not answer in time"), milliseconds);
  }

  async #start(id: number): Promise<Worker> {
    const { script, module } = await this.#code;
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.#live.has(id)) void this.#hear(id, data);
    };
    worker.onerror = (event) => {
      this.#lose(id, event.message || "its worker did not start");
    };
    worker.postMessage({ kind: "module", module } satisfies ToWorker);
    return worker;
  }

  async #hear(id: number, message: FromWorker): Promise<void> {
    if (message.kind === "crash") {
      this.#lose(id, message.cause);
    } else if (message.kind === "report") {
      this.#listener().receive(message.bytes);
      this.#send(id, { kind: "taken" });
    } else {
      const { name, size, flaw } = message;
      const bytes = await this.#downloads.get({ url: `library/${name}`, size }, flaw);
      this.#send(id, { kind: "piece", name, bytes });
    }
  }

  #send(id: number, message: ToWorker, transfer: Transferable[] = []): void {
    this.#live.get(id)?.then(
      (worker) => worker.postMessage(message, transfer),
      (error: unknown) => this.#lose(id, String(error)),
    );
  }

  #lose(id: number, cause: string): void {
    if (!this.#live.has(id)) return;
    this.end(id);
    this.#listener().workerLost(id, cause);
  }
}
