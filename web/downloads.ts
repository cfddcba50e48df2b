import { decompress } from "fzstd";
import { withStore } from "./offline_store.ts";
import { fetchOwnIndex, SITE_URL } from "./release.ts";
import { say } from "./say.ts";
import type { Bytes, Downloads as Progress } from "./shell.ts";

export interface Resource {
  url: string;
  size: number; // 0 when unknown
}

export type ProgressListener = (progress: Progress) => void;

interface Transfer {
  url?: string;
  loaded: number;
  size: number;
  failure?: { message: string; isOffline: boolean; retry: () => void };
}

const DOWNLOADS_AT_ONCE = 4;
// Each report costs a frame.
const PROGRESS_MILLISECONDS = 250;
// A connection that sends nothing for so long counts as failed.
const SILENCE_MILLISECONDS = 20_000;

// A RangeError holds the sentence about a server that answered, but not with the file.
async function explain(url: string, error: unknown): Promise<string> {
  if (!(error instanceof RangeError)) return say("web-download-no-connection", { url });
  const isReplaced = await fetchOwnIndex().then((index) => !index, () => false);
  return isReplaced ? say("web-updated") : error.message;
}

function unpacked(url: string, bytes: Bytes): Bytes {
  try {
    return url.endsWith(".zst") ? (decompress(bytes) as Bytes) : bytes;
  } catch {
    throw new RangeError(say("web-download-damaged", { url }));
  }
}

const readStored = (url: string): Promise<Bytes | undefined> => withStore(SITE_URL, async (store) => (await store.match(url))?.bytes());

// Fetches each file of the site once, and stores it, unpacked, for offline use. A download never rejects: when it fails it
// says why, and waits for `retry`.
export class Downloads {
  #listener: ProgressListener = () => undefined;
  #last = { time: 0, state: "" };
  readonly #files = new Map<string, Promise<Bytes>>();
  // The files that nobody waits for yet. Their progress and their failures are not shown.
  readonly #early = new Set<string>();
  readonly #transfers = new Set<Transfer>();

  listen(listener: ProgressListener): void {
    this.#listener = listener;
    this.#last.state = "";
    this.#report();
  }

  get(resource: Resource): Promise<Bytes> {
    if (this.#early.delete(resource.url)) {
      for (const { url, failure } of this.#transfers) if (url === resource.url) failure?.retry();
      queueMicrotask(() => this.#report());
    }
    return this.#file(resource);
  }

  prefetch(resource: Resource): Promise<Bytes> {
    if (!this.#files.has(resource.url)) this.#early.add(resource.url);
    return this.#file(resource);
  }

  // For a file that the page can do without: a failure gives nothing, and waits for no retry.
  async attempt({ url, size }: Resource): Promise<Bytes | undefined> {
    const read = (cache: RequestCache): Promise<Bytes> => this.#read(url, { loaded: 0, size }, cache);
    // The browser's cache may hold a damaged copy.
    const readAgain = (error: unknown): Promise<Bytes> | undefined => (error instanceof RangeError ? read("reload") : undefined);
    return (await readStored(url)) ?? read("force-cache").catch(readAgain).catch(() => undefined);
  }

  #file(resource: Resource): Promise<Bytes> {
    const file = this.#files.get(resource.url) ?? this.#transfer(resource, "");
    this.#files.set(resource.url, file);
    return file;
  }

  // Downloads files without holding them in memory.
  async store(resources: Resource[]): Promise<void> {
    // Stands for the files that are done or still to come, so that progress is that of the whole.
    const others: Transfer = { loaded: 0, size: resources.reduce((sum, { size }) => sum + size, 0) };
    const queue = resources.values();
    const work = async (): Promise<void> => {
      for (const resource of queue) {
        others.size -= resource.size;
        if (this.#early.has(resource.url)) void this.get(resource);
        await this.#transfer(resource, "", () => {
          others.size += resource.size;
          others.loaded += resource.size;
        });
      }
    };
    this.#transfers.add(others);
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    this.#transfers.delete(others);
    this.#report();
  }

  // Counts a download as failed after all. Several workers may find the same flaw in the same `file`.
  refuse(resource: Resource, file: Promise<Bytes>): void {
    if (this.#files.get(resource.url) !== file) return;
    this.#files.set(resource.url, this.#transfer(resource, say("web-download-damaged", { url: resource.url })));
  }

  retry(): void {
    for (const transfer of this.#transfers) transfer.failure?.retry();
  }

  async #transfer({ url, size }: Resource, flaw: string, done?: () => void): Promise<Bytes> {
    const stored = flaw || done ? undefined : await readStored(url);
    if (stored) return stored;

    const transfer: Transfer = { url, loaded: 0, size };
    this.#transfers.add(transfer);
    for (let failure = flaw, isOffline = false; ; ) {
      if (failure) await this.#awaitRetry(transfer, failure, isOffline);
      try {
        // A name changes with its contents, so a cached copy is right whatever the host's headers say.
        const bytes = await this.#read(url, transfer, failure ? "reload" : "force-cache");
        this.#transfers.delete(transfer);
        done?.();
        this.#report();
        return bytes;
      } catch (error) {
        isOffline = !(error instanceof RangeError);
        failure = await explain(url, error);
      }
    }
  }

  async #awaitRetry(transfer: Transfer, message: string, isOffline: boolean): Promise<void> {
    await new Promise<void>((retry) => {
      transfer.failure = { message, isOffline, retry };
      this.#report();
    });
    delete transfer.failure;
  }

  async #read(url: string, transfer: Transfer, cache: RequestCache): Promise<Bytes> {
    transfer.loaded = 0;
    this.#report();
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
    const response = await fetch(url, { cache, signal: silence.signal });
    if (!response.ok) throw new RangeError(say("web-download-refused", { url, status: response.status }));
    const counter = new TransformStream<Bytes, Bytes>({
      transform: (chunk, output) => {
        clearTimeout(timer);
        timer = setTimeout(() => silence.abort(), SILENCE_MILLISECONDS);
        transfer.loaded += chunk.length;
        this.#report();
        output.enqueue(chunk);
      },
    });
    const sent = await new Response(response.body?.pipeThrough(counter)).bytes();
    clearTimeout(timer);
    if (transfer.size && sent.length !== transfer.size) throw new RangeError(say("web-download-wrong-size", { url }));
    const bytes = unpacked(url, sent);
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await withStore(SITE_URL, (store) => store.put(url, new Response(bytes, { headers })));
    return bytes;
  }

  #report(): void {
    const transfers = [...this.#transfers].filter(({ url = "" }) => !this.#early.has(url));
    const { message: failure = "", isOffline = false } = transfers.find((transfer) => transfer.failure)?.failure ?? {};
    const now = { time: performance.now(), state: transfers.length > 0 ? `busy ${failure}` : "done" };
    if (now.state === this.#last.state && now.time < this.#last.time + PROGRESS_MILLISECONDS) return;
    this.#last = now;
    this.#listener({
      loaded: transfers.reduce((sum, { loaded }) => sum + loaded, 0),
      total: transfers.reduce((sum, { loaded, size }) => sum + Math.max(loaded, size), 0),
      failure,
      isOffline,
    });
  }
}

export const downloads = new Downloads();
