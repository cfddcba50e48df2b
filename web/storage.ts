// Saves the person's work in the browser as it changes. A tab overwrites a record only if no other has changed it
// since this one read it, and otherwise saves a new one.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Bytes, Shell } from "./shell.ts";

// Saving more than this at every key would be felt, so it waits for a pause.
const QUICK_BYTES = 500_000;
const PAUSE_MILLISECONDS = 1000;
// Chromium refuses an array of more than 127 MB. A blob takes longer to store, which a closing tab cannot wait for.
const BLOB_BYTES = 10_000_000;

interface Schema extends DBSchema {
  // Apart, so that listing reads no workspace.
  titles: { key: string; value: { id: string; title: string; time: number } };
  workspaces: { key: string; value: Bytes | Blob };
}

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
  // The record that this tab writes, and its time when the tab last wrote or read it.
  #mine: { id: string; time: number } = newRecord();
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
    this.#mine = newRecord();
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
    else if (known) this.#mine = { id, time: known.time };
    return !flaw;
  }

  async openLatest(): Promise<boolean> {
    const [latest] = await this.#titles();
    return latest !== undefined && this.open(latest.id);
  }

  async delete(id: string): Promise<void> {
    const database = await this.#database;
    await Promise.all([database.delete("titles", id), database.delete("workspaces", id)]);
    await this.list();
  }

  async #titles(): Promise<Schema["titles"]["value"][]> {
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
    const mine = this.#mine;
    this.#lastSize = bytes.length;
    const transaction = (await this.#database).transaction(["titles", "workspaces"], "readwrite");
    const known = await transaction.objectStore("titles").get(mine.id);
    // Another tab has written it since.
    if (known && known.time !== mine.time) mine.id = newRecord().id;
    mine.time = Math.max(Date.now(), mine.time + 1);
    await Promise.all([
      transaction.objectStore("titles").put({ ...mine, title }),
      transaction.objectStore("workspaces").put(bytes.length < BLOB_BYTES ? bytes : new Blob([bytes]), mine.id),
      transaction.done,
    ]);
  }
}

function newRecord(): { id: string; time: number } {
  return { id: crypto.getRandomValues(new Uint32Array(3)).join("-"), time: 0 };
}
