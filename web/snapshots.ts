// Keeps the snapshots that workers take of a booted VM and of a warm javac. They only save time, so every failure here is
// passed over, and they give way to saved work.
import type { Role } from "./messages.ts";
import { RELEASE, SITE_URL } from "./release.ts";

const STORE = `glassjar snapshots ${SITE_URL}`;
// A snapshot is stored only where so many of its size would fit.
const ROOM_FACTOR = 4;

const known = new Map<Role, Promise<Blob | undefined>>();
let hasGivenWay = false;

const keyOf = (role: Role): string => `${SITE_URL}${RELEASE}/${role}`;

async function read(role: Role): Promise<Blob | undefined> {
  const store = await caches.open(STORE);
  for (const { url } of await store.keys()) if (!url.startsWith(SITE_URL + RELEASE)) await store.delete(url);
  return (await store.match(keyOf(role)))?.blob();
}

async function write(role: Role, snapshot: Blob): Promise<void> {
  // Not every WebKit can estimate.
  const { quota = Infinity, usage = 0 } = await Promise.resolve().then(() => navigator.storage.estimate()).catch((): StorageEstimate => ({}));
  if (hasGivenWay || quota - usage < ROOM_FACTOR * snapshot.size) return;
  await (await caches.open(STORE)).put(keyOf(role), new Response(snapshot));
}

export function snapshotFor(role: Role): Promise<Blob | undefined> {
  const snapshot = known.get(role) ?? read(role).catch(() => undefined);
  known.set(role, snapshot);
  return snapshot;
}

export function keepSnapshot(role: Role, snapshot: Blob): void {
  known.set(role, Promise.resolve(snapshot));
  write(role, snapshot).catch(() => undefined);
}

// Frees their room, for as long as this tab is open. Resolves to whether there was any.
export async function giveWay(): Promise<boolean> {
  hasGivenWay = true;
  try {
    const store = await caches.open(STORE);
    const deleted = await Promise.all((await store.keys()).map((key) => store.delete(key)));
    return deleted.includes(true);
  } catch {
    return false;
  }
}
