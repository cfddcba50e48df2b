// Saves the person's work in the browser as it changes. A tab writes only to a record of its own, and then deletes the
// one that it opened, unless another tab has changed that meanwhile.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Shell } from "./shell.ts";

// Saving more than this at every key would be felt, so it waits for a pause.
const QUICK_BYTES = 500_000;
const PAUSE_MILLISECONDS = 1000;
// Chromium refuses an array of more than 127 MB. A blob takes longer to store, which a closing tab cannot wait for.
const BLOB_BYTES = 10_000_000;

interface Title {
  id: string;
  title: string;
  time: number;
}

interface Schema extends DBSchema {
  // Apart, so that listing reads no workspace.
  titles: { key: string; value: Title };
  workspaces: { key: string; value: Bytes | Blob };
}

const STORES = ["titles", "workspaces"] as const;

type Listener = Pick<Shell, "ownWork" | "open" | "showSaved" | "notify">;

async function openDatabase(): Promise<IDBPDatabase<Schema>> {
  return await openDB<Schema>("glassjar", 1, {
    upgrade(database) {
      database.createObjectStore("titles", { keyPath: "id" });
      database.createObjectStore("workspaces");
    },
  });
}

export class SavedWork {
  readonly #shell: () => Listener;
  readonly #database = openDatabase();
  #id = newId();
  #opened: Title | undefined;
  #lastSize = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(shell: () => Listener) {
    this.#shell = shell;
    // It is reported when there is something to lose.
    this.#database.catch(() => undefined);
    for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, () => this.#flush());
  }

  changed(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), this.#lastSize < QUICK_BYTES ? 0 : PAUSE_MILLISECONDS);
  }

  setAside(): void {
    this.#flush();
    this.#id = newId();
    this.#opened = undefined;
  }

  async list(): Promise<void> {
    const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });
    const titles = await this.#titles();
    this.#shell().showSaved(titles.map(({ id, title, time }) => ({ id, title, when: when.format(time) })));
  }

  async open(id: string): Promise<boolean> {
    this.#flush();
    const database = await this.#database;
    const [known, stored] = await Promise.all([database.get("titles", id), database.get("workspaces", id)]);
    const flaw = known && stored ? this.#shell().open(await new Response(stored).bytes(), false) : "has been deleted";
    if (flaw) this.#shell().notify(`That saved work ${flaw}.`, true);
    else this.#opened = known;
    return !flaw;
  }

  async openLatest(): Promise<boolean> {
    const [latest] = await this.#titles();
    return latest !== undefined && this.open(latest.id);
  }

  async delete(id: string): Promise<void> {
    const database = await this.#database;
    await Promise.all(STORES.map((name) => database.delete(name, id)));
    await this.list();
  }

  async #titles(): Promise<Title[]> {
    const titles = await this.#database.then((database) => database.getAll("titles")).catch(() => []);
    return titles.sort((one, other) => other.time - one.time);
  }

  #flush(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#save().catch((error: unknown) => {
      const advice = "Use Share to keep it as a link or a file.";
      this.#shell().notify(`This browser could not save your work (${String(error)}). ${advice}`, true);
    });
  }

  async #save(): Promise<void> {
    const { title, bytes } = this.#shell().ownWork();
    const [id, opened] = [this.#id, this.#opened];
    this.#opened = undefined;
    this.#lastSize = bytes.length;
    const database = await this.#database;
    const writing = database.transaction(STORES, "readwrite");
    const written = Promise.all([
      writing.objectStore("titles").put({ id, title, time: Date.now() }),
      writing.objectStore("workspaces").put(bytes.length < BLOB_BYTES ? bytes : new Blob([bytes]), id),
      writing.done,
    ]);
    // A tab that is closing gets no further turn.
    writing.commit();
    await written;

    if (!opened) return;
    const tidying = database.transaction(STORES, "readwrite");
    if ((await tidying.objectStore("titles").get(opened.id))?.time !== opened.time) return;
    await Promise.all(STORES.map((name) => tidying.objectStore(name).delete(opened.id)));
  }
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
