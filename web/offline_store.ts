// The files that this browser keeps for offline use. A host may hold several copies of the site, each at its own path.

// Storage is missing on plain HTTP, and may be forbidden or full. The site then simply needs its server.
export async function withStore<T>(site: string, use: (store: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(`glassjar ${site}`));
  } catch {
    return undefined;
  }
}
