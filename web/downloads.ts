import type { Bytes } from "./shell.ts";

export interface Resource {
  url: string;
  size: number; // 0 when unknown
}

export type ProgressListener = (loaded: number, total: number, failure: string) => void;

interface Transfer {
  loaded: number;
  size: number;
  failure?: { message: string; retry: () => void };
}

// Every other file's name changes with its contents, so a cached copy is right whatever the host's headers say.
function cacheMode(url: string): RequestCache {
  return url.endsWith("/manifest.json") ? "no-cache" : "force-cache";
}

// Fetches each file of the site once. A download never rejects: when it fails it says why, and waits for `retry`.
export class Downloads {
  #listener: ProgressListener;
  readonly #files = new Map<string, Promise<Bytes>>();
  readonly #transfers = new Set<Transfer>();

  constructor(listener: ProgressListener) {
    this.#listener = listener;
  }

  listen(listener: ProgressListener): void {
    this.#listener = listener;
    this.#report();
  }

  get(resource: Resource): Promise<Bytes> {
    const file = this.#files.get(resource.url) ?? this.#transfer(resource, "");
    this.#files.set(resource.url, file);
    return file;
  }

  // Counts a download as failed after all. Several workers may find the same flaw in the same `file`.
  refuse(resource: Resource, file: Promise<Bytes>, flaw: string): void {
    if (this.#files.get(resource.url) === file) this.#files.set(resource.url, this.#transfer(resource, flaw));
  }

  retry(): void {
    for (const transfer of this.#transfers) transfer.failure?.retry();
  }

  async #transfer({ url, size }: Resource, flaw: string): Promise<Bytes> {
    const transfer: Transfer = { loaded: 0, size };
    this.#transfers.add(transfer);
    for (let cause = flaw; ; ) {
      if (cause) await this.#awaitRetry(transfer, `Could not download ${url}: ${cause}.`);
      try {
        const bytes = await this.#read(url, transfer, cause ? "reload" : cacheMode(url));
        this.#transfers.delete(transfer);
        this.#report();
        return bytes;
      } catch (error) {
        cause = error instanceof RangeError ? error.message : "the connection failed";
      }
    }
  }

  async #awaitRetry(transfer: Transfer, message: string): Promise<void> {
    await new Promise<void>((retry) => {
      transfer.failure = { message, retry };
      this.#report();
    });
    delete transfer.failure;
  }

  async #read(url: string, transfer: Transfer, cache: RequestCache): Promise<Bytes> {
    transfer.loaded = 0;
    this.#report();
    const response = await fetch(url, { cache });
    if (!response.ok) throw new RangeError(`the server answered ${response.status.toString()}`);
    const counter = new TransformStream<Bytes, Bytes>({
      transform: (chunk, output) => {
        transfer.loaded += chunk.length;
        this.#report();
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).bytes();
    if (transfer.size && bytes.length !== transfer.size) throw new RangeError("it is not the size that it should be");
    return bytes;
  }

  #report(): void {
    const transfers = [...this.#transfers];
    this.#listener(
      transfers.reduce((sum, { loaded }) => sum + loaded, 0),
      transfers.reduce((sum, { loaded, size }) => sum + Math.max(loaded, size), 0),
      transfers.find(({ failure }) => failure)?.failure?.message ?? "",
    );
  }
}
