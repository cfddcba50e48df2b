// The person's choices, which this browser remembers. A sandboxed frame has no storage, and so has the defaults.
type Preference = "scheme" | "reruns" | "language" | "progress";

export function preference(name: Preference): string | undefined {
  try {
    return localStorage.getItem(`glassjar-${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

// Without a value, goes back to the default.
export function prefer(name: Preference, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`glassjar-${name}`);
    else localStorage.setItem(`glassjar-${name}`, value);
  } catch {
    // The choice then lasts until the tab is closed.
  }
}
