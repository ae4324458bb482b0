export const PREFIX = 'parlour:';

/** The text under a key. With storage blocked, nothing is stored. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Stores text, or removes the key for `null`. False if storage is blocked or full. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Parlour's keys that begin with `start`. Other sites on the same origin keep their own. */
export function storedKeys(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Calls back when another tab writes, and when Back restores this page, which has missed the
 * storage events in between.
 */
export function watchStorage(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  addEventListener('pageshow', onChange);
  return () => {
    removeEventListener('storage', onChange);
    removeEventListener('pageshow', onChange);
  };
}

/** Asks the browser not to clear the site's storage. Plain HTTP has no way to ask. */
export function askToPersist(): void {
  const storage: Partial<StorageManager> | undefined = navigator.storage;
  storage?.persist?.().catch(console.warn);
}
