// Keeps the shell's saved work in the browser. A tab writes only to entries whose locks it holds, so no tab changes what
// another has open.
import { deleteFirstReleaseWork, firstReleaseTitles, readFirstReleaseWork } from "./first_release_work.ts";
import { locale, say } from "./say.ts";
import type { Bytes, LoadedWork, Shell, StoredFile, WorkToSave } from "./shell.ts";
import { giveWay } from "./snapshots.ts";
import { CHUNK_BYTES, type ChunkStore, chunksOf, type Database, openDatabase, putChunk, putChunks, readChunks, type Title } from "./work_database.ts";

// So many chunks may be on their way to storage, which bounds the copies of a large jar.
const CHUNKS_AT_ONCE = 20;

type Listener = Pick<Shell, "showSaved" | "notify" | "hashesIn" | "readStoredFile" | "filesStored">;

export class SavedWork {
  readonly #shell: () => Listener;
  readonly #database = openDatabase();
  readonly #owned = new Set<string>();
  readonly #unstored = new Set<string>();
  readonly #seen = new Set<string>(); // the hashes that this tab has read or stored
  readonly #saving = new Set<Promise<unknown>>();
  readonly #failed = new Set<string>(); // the ids whose latest version is not whole in storage
  #storing: Promise<void> | undefined;
  #hasAskedToPersist = false;
  #latest: WorkToSave | undefined;
  #madeRoom: Promise<boolean> | undefined;

  constructor(shell: () => Listener) {
    this.#shell = shell;
    // It is reported when there is something to lose.
    this.#database.catch(() => undefined);
  }

  newId(): string {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.#owned.add(id);
    void lock(id);
    return id;
  }

  save(work: WorkToSave): void {
    this.#latest = work;
    this.#failed.delete(work.id);
    const isSecondTry = this.#madeRoom !== undefined;
    const complain = async (error: unknown): Promise<void> => {
      // Only the latest work's files can still be read, and it stands for any earlier version of itself.
      const mayRetry = !isSecondTry && (await (this.#madeRoom ??= this.#makeRoom())) && this.#latest?.id === work.id;
      if (mayRetry) return;
      this.#failed.add(work.id);
      this.#shell().notify(say("web-work-not-saved", { cause: String(error) }), true);
    };
    const watch = (writing: Promise<void>): Promise<void> => {
      const saving = writing.catch(complain).finally(() => this.#saving.delete(saving));
      this.#saving.add(saving);
      return writing.catch(() => undefined);
    };
    void watch(this.#storeSmallFiles(work.hashes));
    void watch(this.#saveRecord(work));
    for (const hash of work.hashes) this.#unstored.add(hash);
    this.#storing ??= watch(this.#storeFiles());
    // Safari deletes the storage of a site that has not been visited for seven days, unless it is persistent.
    if (!this.#hasAskedToPersist) void askStorage("persist");
    this.#hasAskedToPersist = true;
  }

  // Waits until nothing is on its way to storage, and resolves to whether all of it got there.
  async isSafe(): Promise<boolean> {
    while (this.#saving.size > 0) await Promise.allSettled(this.#saving);
    return this.#failed.size === 0;
  }

  async list(): Promise<void> {
    const when = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "medium" });
    const titles = (await this.#titles()).map(({ id, title, time }) => ({ id, title, when: when.format(time) }));
    this.#shell().showSaved(titles, !(await askStorage("persisted")));
  }

  // `remembered` is the record as this tab last had it, unless that is the one in storage.
  async load(id: string, remembered?: Bytes): Promise<LoadedWork> {
    const title = (await this.#titles()).find((each) => each.id === id)?.title ?? "";
    const work: LoadedWork = { id, title, record: new Uint8Array(), files: [], isOwned: false, flaw: "" };
    try {
      await this.#storing;
      if (!this.#owned.has(id) && (await lock(id))) this.#owned.add(id);
      const database = await this.#database;
      const stored = await readChunks(database.transaction(["records"]).objectStore("records"), id);
      const record = remembered?.length ? remembered : (stored ?? (await readFirstReleaseWork(id)));
      if (!record) return { ...work, flaw: "deleted" };
      const isOwned = this.#owned.has(id) && stored !== undefined && indexedDB.cmp(stored, record) === 0;
      return { ...work, record, isOwned, files: await this.#readFiles(database, record) };
    } catch (error) {
      return { ...work, flaw: String(error) };
    }
  }

  async loadLatest(): Promise<LoadedWork | undefined> {
    const [latest] = await this.#titles();
    return latest && this.load(latest.id);
  }

  async delete(id: string): Promise<void> {
    await deleteFirstReleaseWork(id);
    const deleting = (await this.#database).transaction(["titles", "records", "files"], "readwrite");
    const [records, files] = [deleting.objectStore("records"), deleting.objectStore("files")];
    await Promise.all([deleting.objectStore("titles").delete(id), records.delete(chunksOf(id))]);
    const used = new Set<string>();
    for (const other of await deleting.objectStore("titles").getAllKeys()) {
      for (const hash of this.#shell().hashesIn((await readChunks(records, other)) ?? new Uint8Array())) used.add(hash);
    }
    const unused = (await files.getAllKeys()).filter(([hash]) => !used.has(hash));
    await Promise.all([...unused.map((key) => files.delete(key)), deleting.done]);
    await this.list();
  }

  // Saves the latest work again, if snapshots were taking up room.
  async #makeRoom(): Promise<boolean> {
    const hasFreed = await giveWay();
    await this.#storing;
    if (hasFreed && this.#latest) this.save(this.#latest);
    return hasFreed;
  }

  async #titles(): Promise<Title[]> {
    const lists = await Promise.allSettled([this.#database.then((database) => database.getAll("titles")), firstReleaseTitles()]);
    return lists.flatMap((list) => (list.status === "fulfilled" ? list.value : [])).sort((one, other) => other.time - one.time);
  }

  // In a transaction of its own, which waits for no jar.
  async #saveRecord({ id, title, record }: WorkToSave): Promise<void> {
    const writing = (await this.#database).transaction(["titles", "records"], "readwrite");
    const records = writing.objectStore("records");
    const written = [writing.objectStore("titles").put({ id, title, time: Date.now() }), records.delete(chunksOf(id)), writing.done];
    putChunks(records, id, record);
    // A tab that is closing gets no further turn.
    writing.commit();
    await Promise.all(written);
  }

  // At once, so that they are there even if the tab is closed the moment after a drop.
  async #storeSmallFiles(hashes: string[]): Promise<void> {
    let room = CHUNKS_AT_ONCE * CHUNK_BYTES;
    const small = new Map<string, Bytes>();
    for (const hash of hashes.filter((each) => !this.#seen.has(each))) {
      this.#seen.add(hash);
      const bytes = this.#shell().readStoredFile(hash);
      if (bytes.length > room) continue;
      room -= bytes.length;
      small.set(hash, bytes.slice());
    }
    if (small.size === 0) return;
    const writing = (await this.#database).transaction("files", "readwrite");
    for (const [hash, bytes] of small) putChunks(writing.store, hash, bytes);
    writing.commit();
    await writing.done;
  }

  // What is there is looked up each time, since another tab may have deleted the entry with its files.
  async #storeFiles(): Promise<void> {
    try {
      const database = await this.#database;
      while (this.#unstored.size > 0) {
        const hashes = [...this.#unstored];
        this.#unstored.clear();
        const writing = database.transaction(["files"], "readwrite");
        await Promise.all([this.#putMissing(writing.objectStore("files"), hashes), writing.done]);
      }
    } finally {
      this.#storing = undefined;
      this.#unstored.clear();
      this.#shell().filesStored();
    }
  }

  async #putMissing(files: ChunkStore, hashes: string[]): Promise<void> {
    const present = new Set((await files.getAllKeys()).map(([hash]) => hash));
    let chunks = 0;
    for (const hash of hashes.filter((each) => !present.has(each))) {
      // The bytes lie in the shell's memory, which may have moved at each await.
      const bytes = (): Bytes => this.#shell().readStoredFile(hash);
      for (let index = 0; index * CHUNK_BYTES < bytes().length; index++) {
        const put = putChunk(files, hash, bytes(), index);
        if (++chunks % CHUNKS_AT_ONCE === 0) await put;
      }
    }
  }

  // The shell says which are missing.
  async #readFiles(database: Database, record: Bytes): Promise<StoredFile[]> {
    const files = database.transaction(["files"]).objectStore("files");
    const read = async (hash: string): Promise<StoredFile[]> => {
      const bytes = await readChunks(files, hash).catch(() => undefined);
      if (bytes) this.#seen.add(hash);
      return bytes ? [{ hash, bytes }] : [];
    };
    return (await Promise.all(this.#shell().hashesIn(record).map(read))).flat();
  }
}

// Plain HTTP has no one to ask, and nor has every build of WebKit.
async function askStorage(question: "persist" | "persisted"): Promise<boolean> {
  try {
    return await navigator.storage[question]();
  } catch {
    return false;
  }
}

// Whether this tab got the entry's lock, which it then holds until it is closed. Plain HTTP has no locks, so there a tab
// writes only to entries that it has made itself.
function lock(id: string): Promise<boolean> {
  return new Promise<boolean>((answer, refuse) => {
    const hold = (held: Lock | null): Promise<void> | undefined => {
      answer(held !== null);
      return held ? new Promise(() => undefined) : undefined;
    };
    navigator.locks.request(`glassjar work ${id}`, { ifAvailable: true }, hold).catch(refuse);
  }).catch(() => false);
}
