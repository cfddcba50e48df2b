// Lets the site work without its server. `Downloads` stores what it fetches; this stores what the browser fetched by
// itself, which offline_worker.ts hands back.
import { downloads, type Resource } from "./downloads.ts";
import { withStore } from "./offline_store.ts";
import { fetchOwnIndex, RELEASE, SITE_URL } from "./release.ts";
import { say } from "./say.ts";

const TAB_LOCK = `glassjar ${SITE_URL} runs `;

// The page's script cannot hold its own name.
const everything = (): Resource[] => [{ url: RELEASE, size: 0 }, ...SITE.files];

async function storedUrls(): Promise<Set<string>> {
  const requests = await withStore(SITE_URL, (store) => store.keys());
  return new Set(requests?.map(({ url }) => url.slice(SITE_URL.length)));
}

async function notStored(files: Resource[]): Promise<Resource[]> {
  const stored = await storedUrls();
  return files.filter(({ url }) => !stored.has(url));
}

async function storeLoaded(entries: PerformanceEntryList): Promise<void> {
  const loaded = entries.filter((entry) => (entry as PerformanceResourceTiming).initiatorType !== "fetch");
  const files = everything().filter(({ url }) => loaded.some(({ name }) => name === SITE_URL + url));
  for (const { url } of await notStored(files)) {
    await withStore(SITE_URL, (store) => store.add(new Request(url, { cache: "force-cache" })));
  }
}

// A tab on an older release may still need its files, which the server no longer has.
async function removeOtherReleases(store: Cache): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.some(({ name }) => name?.startsWith(TAB_LOCK) && name !== TAB_LOCK + RELEASE)) return;
  const own = new Set(["", ...everything().map(({ url }) => url)]);
  for (const url of await storedUrls()) if (!own.has(url)) await store.delete(url);
}

// Until this release has all that it needs to start, the one before it opens offline.
async function storePage(): Promise<void> {
  await withStore(SITE_URL, async (store) => {
    await navigator.serviceWorker.register("offline.js");
    await storeLoaded(performance.getEntriesByType("resource"));
    const index = await fetchOwnIndex();
    if (!index) return;
    await store.put(SITE_URL, index);
    await removeOtherReleases(store);
  });
}

// `started` resolves once the page has what it needs to run a program.
export function keepForOffline(started: Promise<unknown>): void {
  void withStore(SITE_URL, () =>
    navigator.locks.request(TAB_LOCK + RELEASE, { mode: "shared" }, () => new Promise(() => undefined)),
  );
  new PerformanceObserver((list) => void storeLoaded(list.getEntries())).observe({ type: "resource" });
  void started.then(storePage);
}

export async function hasEverything(): Promise<boolean> {
  return (await notStored([{ url: "", size: 0 }, ...everything()])).length === 0;
}

// Rejects, with a sentence for the person, when the browser does not keep the files.
export async function downloadEverything(): Promise<void> {
  const refusal = new Error(say("web-offline-refused"));
  if (!(await withStore(SITE_URL, () => navigator.serviceWorker.register("offline.js")))) throw refusal;
  await downloads.store(await notStored(everything()));
  await storePage();
  if (!(await hasEverything())) throw refusal;
}
